category: open_account
examples:
  - how do I open an account
  - I want to become a customer
  - can I set up a new account
  - what do I need to join
  - sign me up for an account
  - open a joint account
template: You can open an account in the app. Have your passport ready.
