category: overdraft
examples:
  - can I have an overdraft
  - how do I go overdrawn
  - increase my overdraft
  - what does an overdraft cost
  - I need to borrow a little until payday
  - overdraft limit
template: You can apply for an overdraft of up to £1,000 in the app.
