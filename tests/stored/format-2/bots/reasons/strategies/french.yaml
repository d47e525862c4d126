# Written by `dialog-runtime train` (baaab657). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# The reason for contact in 8 conversations
# Share of turns: 3.3%
# Keywords: french, south, east, restaurants, places, yes, find, food, west, centre
#
# Typical turns:
#   French
#   south
#   French please
#   I'd {value} in the {value}
#
# Best logged replies:
#   The {name} serves {name} food in the {direction}.
#   {name} serves {name} food in the {direction}.
#   Which part of town?
#   Sorry, I have no {name} restaurants in the {direction}. Would another area do?
#
# Needs data: yes. 67% of the logged replies gave facts or reported actions, which the bot never
# repeats. It only asks the logs' questions until you replace `retrieval:` with a template, a database
# query or a hook.
#
# What the bot says for now:
#   Which part of town?

category: french
retrieval:  # or template, decoder, database or hook
