# Written by `dialog-runtime train` (e1600084). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# Share of turns: 3.2%
# Keywords: {area}, curry, {food}, no, light, wait, fine, sorry, town, lunch
#
# Typical turns:
#   {area}
#   want {value} in the {area}
#   {value}, {area} not {area}
#   {area} then
#
# Best logged replies:
#   {name} serves {slot.food} food in the {slot.area}.
#   {name} serves {food} food in the {slot.area}.
#   {name} serves {slot.price} {food} food in the {slot.area}.
#   No problem. {name} serves {slot.food} food in the {slot.area}.
#
# Needs data: yes. 100% of the logged replies gave facts or reported actions, which the bot never
# repeats. It falls back until you replace `retrieval:` with a template, a database query or a hook.

category: curry_no_light
retrieval:  # or template, decoder, database or hook
