# Written by `dialog-runtime train` (67a7f8b5). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# Share of turns: 8.3%
# Keywords: deposit, refund, return, back, want
#
# Typical turns:
#   refund the deposit
#   return my deposit
#   so refund the deposit
#   so return my deposit
#
# Best logged replies:
#   I have refunded the deposit.
#   Your deposit was refunded to your card.
#
# Needs data: yes. 100% of the logged replies gave facts or reported actions, which the bot never
# repeats. It falls back until you replace `retrieval:` with a template, a database query or a hook.

category: deposit_refund_return
retrieval:  # or template, decoder, database or hook
