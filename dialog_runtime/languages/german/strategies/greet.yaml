category: greet
examples:
  - hallo
  - hi
  - guten Tag
  - guten Morgen
  - guten Abend
  - moin
  - servus
  - grüß Gott
  - hallo zusammen
  - Hallo!
template: Hallo! Wie kann ich Ihnen helfen?
