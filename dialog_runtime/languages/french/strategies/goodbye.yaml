category: goodbye
examples:
  - au revoir
  - à bientôt
  - à plus tard
  - à la prochaine
  - bonne journée
  - bonne soirée
  - bonne nuit
  - merci, au revoir
  - je dois y aller
control: cancel
template: Au revoir !
