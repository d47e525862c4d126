category: cancel
examples:
  - annuler
  - annulez ça
  - stop
  - arrêtez
  - laisse tomber
  - laissez tomber
  - oubliez ça
  - j'ai changé d'avis
  - ce n'est plus la peine
control: cancel
