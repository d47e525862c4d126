category: goodbye
examples:
  - tschüss
  - auf Wiedersehen
  - bis bald
  - bis später
  - ciao
  - gute Nacht
  - danke, tschüss
  - schönen Tag noch
  - ich muss los
control: cancel
template: Auf Wiedersehen!
