language: en
timezone: Europe/London
include: [greet, thanks, goodbye, repeat, cancel, start_over, handoff]
slots:
  customer_number: {type: digits, length: 8, ask: "What is your eight-digit customer number?"}
  pin: {type: digits, length: 4, sensitive: true, tries: 3, ask: "And your four-digit phone PIN?"}
  accounts: {values: {current: [checking], savings: [saver]}, many: true}
  payee: {values: [landlord, gym, plumber], buttons: true, ask: "Who is it for?"}
  amount: {type: money, currency: GBP, min: 0.01, max: 5000, validate: check_amount, ask: "How much?"}
  reference: {type: text, ask: "Any reference for the payment?"}
  card: {values: [debit, credit], buttons: true, ask: "Which card is it?"}
  address: {type: address, ask: "What is the new address?"}
fallback:
  template: Sorry, I didn't follow that. I can give a balance, make a payment, block a card or change your address.
