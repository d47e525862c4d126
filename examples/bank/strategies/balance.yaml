category: balance
examples:
  - what is my balance
  - how much money do I have
  - check my balance
  - how much is in my [savings](accounts)
  - show me my [current](accounts) account balance
  - can you tell me my balance
  - what have I got left in my account
  - I want to know my balance
  - balance please
  - am I in credit
label: a balance
need: [customer]
hook: balances
found: "{% for one in rows %}Your {{ one.account }} account has £{{ one.balance }}. {% endfor %}"
