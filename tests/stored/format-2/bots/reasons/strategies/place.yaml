# Written by `dialog-runtime train` (a1b83627). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# The reason for contact in 47 conversations
# Share of turns: 10.5%
# Keywords: centre, south, east, north, west, food, cheap, meal, fine, pls
#
# Typical turns:
#   In the centre
#   the centre
#   in the south
#   centre
#
# Best logged replies:
#   {name} serves {name} food in the {direction}.
#   The {name} serves {name} food in the {direction}.
#   {name} serves cheap {name} food in the {direction}.
#   The {name} serves cheap {name} food in the {direction}.
#
# Needs data: yes. 98% of the logged replies gave facts or reported actions, which the bot never
# repeats. It falls back until you replace `retrieval:` with a template, a database query or a hook.

category: place
retrieval:  # or template, decoder, database or hook
