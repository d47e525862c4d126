category: top_up
label: top up my card
examples: [top up my loyalty card, "put [£10](amount) on my card", add credit to the card, I want to top up]
steps:
  - need: [member]
  - {hook: find_card, once: true, remember: card, found: "You have {{ card.balance }}."}
  - need: [amount]
    questions: {amount: "How much shall I add?"}
  - confirm: "Add {{ amount | money }} to {{ card.balance }}?"
  - {hook: send, template: "Added, as payment {{ number }}."}
  - ask: Would you like a receipt?
    yes: [{need: [email], template: "Sent to {{ email }}."}]
    no: [{template: No receipt.}]
