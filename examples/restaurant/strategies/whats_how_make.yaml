# Written by `dialog-runtime train` (1cfec407). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# Share of turns: 2.5%
# Keywords: whats, how, make, put, table, number, tell, where, four, meal
#
# Typical turns:
#   how {price} is that one
#   number for that one
#   how {price}
#   Could you tell me where {name} is?
#
# Best logged replies:
#   It's at {address}.
#   Yes, it's at {address}.
#   It's in the {price} range.
#   It's moderately priced.
#
# Needs data: yes. 73% of the logged replies gave facts or reported actions, which the bot never
# repeats. It only asks the logs' questions until you replace `retrieval:` with a template, a database
# query or a hook.
#
# What the bot says for now:
#   For how many people?
#   Which day?

category: whats_how_make
retrieval:  # or template, decoder, database or hook
