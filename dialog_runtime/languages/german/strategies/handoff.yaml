category: handoff
examples:
  - ich möchte mit einem Menschen sprechen
  - verbinden Sie mich mit einem Mitarbeiter
  - kann ich mit jemandem reden
  - ich will eine echte Person
  - einen Mitarbeiter bitte
  - Kundendienst
  - ist da auch ein Mensch
control: handoff
template: Ich gebe Sie an jemanden aus dem Team weiter. Die Antwort kommt hier.
