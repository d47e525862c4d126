category: transfer
examples:
  - I want to make a payment
  - send [50](amount) pounds to the [gym](payee)
  - pay my [landlord](payee)
  - transfer some money
  - can you move [200](amount) to the [plumber](payee)
  - I need to send money to someone
  - make a transfer
  - pay a bill
  - I owe the [plumber](payee) [80](amount), please pay it
  - I would like to transfer money
label: a payment
need: [customer, payee, amount]
optional: [reference]
confirm: "Send {{ amount | money('GBP') }} to the {{ payee }}{% if reference %}, marked {{ reference }}{% endif %}?"
hook: transfer
found: Sent. You have £{{ row.left }} left in your current account.
empty: There is too little in your current account, so I have sent nothing.
