# Written by `dialog-runtime train` (889ac8c4). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# Share of turns: 1.4%
# Keywords: {area}, curry, town, lunch, up, food, want, {price}
#
# Typical turns:
#   {area}
#   just a {value} in the {area}
#   want {value} in the {area}
#   a {value} in the {area}
#
# Best logged replies:
#   {name} serves {food} food in the {slot.area}.
#   {name} serves {slot.food} food in the {slot.area}.
#   {name} serves {slot.price} {food} food in the {slot.area}.
#   I'd suggest {name}, an {slot.food} restaurant in the {slot.area}.
#
# Needs data: yes. 100% of the logged replies gave facts or reported actions, which the bot never
# repeats. It falls back until you replace `retrieval:` with a template, a database query or a hook.

category: curry_town_lunch
retrieval:  # or template, decoder, database or hook
