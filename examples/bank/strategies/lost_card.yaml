category: lost_card
examples:
  - I lost my card
  - my card has been stolen
  - block my [debit](card) card
  - I can't find my [credit](card) card
  - someone took my wallet
  - please freeze my card
  - my card is missing
  - I need to report a lost card
  - stop my card
  - I left my card on the bus
label: a lost card
steps:
  - need: [customer, card]
  - confirm: Block your {{ card }} card?
    hook: block_card
    template: It is blocked, and nobody can use it now.
  - ask: Shall I send you a new one?
    yes: [{hook: order_card, template: "A new {{ card }} card will reach you within five working days."}]
    no: [{template: All right. Ask me for one at any time.}]
