# Written by `dialog-runtime train` (15f15d3d). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# Share of turns: 3.3%
# Keywords: {area}, {food}, pls, town, thats
#
# Typical turns:
#   {area}
#   {food}, and I'm in the {area}
#   {area} pls
#   {value}, {food} in the {area}
#
# Best logged replies:
#   Try {name}, a {slot.food} place in the {slot.area}.
#   Try {name}, an {slot.food} place in the {slot.area}.
#   How about {name}? It's a {slot.food} place in the {slot.area}.
#   How about {name}? It's a {slot.food} place in the {area}.
#
# Needs data: yes. 86% of the logged replies gave facts or reported actions, which the bot never
# repeats. It falls back until you replace `retrieval:` with a template, a database query or a hook.

category: pls_town_thats
retrieval:  # or template, decoder, database or hook
