category: cancel
examples:
  - abbrechen
  - bitte abbrechen
  - stopp
  - vergiss es
  - vergessen Sie es
  - lassen wir das
  - hat sich erledigt
  - ich habe es mir anders überlegt
control: cancel
