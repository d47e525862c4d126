category: withdrawal_limit
examples:
  - how much can I withdraw a day
  - what is my daily cash limit
  - is there a maximum withdrawal
  - what is the most I can take out
  - withdrawal limit
  - can I raise my cash limit
template: You can take out up to £300 a day.
