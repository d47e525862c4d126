category: start_over
examples:
  - recommencer
  - on recommence
  - reprenons depuis le début
  - repartir de zéro
  - réinitialiser
  - tout reprendre
control: start_over
