category: start_over
examples:
  - von vorn anfangen
  - noch mal von vorne
  - neu starten
  - Neustart
  - alles zurücksetzen
  - fangen wir neu an
control: start_over
