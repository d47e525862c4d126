category: close_account
examples:
  - how do I close my account
  - I want to leave the bank
  - shut my account
  - I no longer want this account
  - closing an account
  - I am switching to another bank
template: To close an account, visit a branch with proof of who you are.
