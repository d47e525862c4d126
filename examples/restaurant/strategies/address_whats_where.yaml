# Written by `dialog-runtime train` (5e4160ec). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# Share of turns: 1.6%
# Keywords: address, whats, where, what, tell, how, {price}, know, again, need
#
# Typical turns:
#   Could I have the address?
#   how {price} is that one
#   how {price}
#   Could you tell me where {name} is?
#
# Best logged replies:
#   It's at {address}.
#   Yes, it's at {address}.
#   It's in the {price} range.
#   It's moderately priced.
#
# Needs data: yes. 100% of the logged replies gave facts or reported actions, which the bot never
# repeats. It falls back until you replace `retrieval:` with a template, a database query or a hook.

category: address_whats_where
retrieval:  # or template, decoder, database or hook
