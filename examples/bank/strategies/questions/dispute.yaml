category: dispute
examples:
  - I don't recognise a payment
  - I want to dispute a charge
  - I was charged twice
  - there is a wrong transaction on my account
  - how do I get a chargeback
  - a shop took too much money
template: Open the payment in the app and choose Dispute. We answer within three days.
