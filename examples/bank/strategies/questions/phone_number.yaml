category: phone_number
examples:
  - what is your phone number
  - how can I call you
  - is there a number I can ring
  - telephone number for the bank
  - can I phone you
  - contact number
template: You can call us on 01632 960100, day and night.
