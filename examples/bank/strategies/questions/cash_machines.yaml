category: cash_machines
examples:
  - where is the nearest cash machine
  - find me an ATM
  - which ATMs can I use
  - where can I get cash
  - is there a cashpoint nearby
  - I need an ATM
template: You can use any cash machine with the Link sign.
