category: change_address
examples:
  - I need to change my address
  - I have moved house
  - update my address
  - my address is out of date
  - we are moving next week
  - please send my post to a new address
  - you have my old address
  - change the address on my account
  - I live somewhere else now
  - new address
label: a change of address
need: [customer, address]
confirm: Change your address to {{ address }}?
hook: change_address
template: Your address is changed.
