category: handoff
examples:
  - je veux parler à quelqu'un
  - passez-moi un conseiller
  - puis-je parler à un agent
  - je veux une vraie personne
  - un humain, s'il vous plaît
  - opérateur
  - mettez-moi en relation avec le service client
control: handoff
template: Je vous passe une personne de l'équipe, qui vous répondra ici.
