# Written by `dialog-runtime train` (d5401f3a). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# Share of turns: 7.8%
# Keywords: {area}, {food}, town, food, curry, light, wait, hearty, lovely, mild
#
# Typical turns:
#   {area} {value}
#   {value} food {area}
#   {value}, {area} not {area}
#   mild, {food}, {area}
#
# Best logged replies:
#   {name} serves {slot.food} food in the {slot.area}.
#   {name} serves {slot.food} food in the {area}.
#   {name} serves {food} food in the {slot.area}.
#   {name} serves {slot.price} {slot.food} food in the {slot.area}.
#
# Needs data: yes. 94% of the logged replies gave facts or reported actions, which the bot never
# repeats. It falls back until you replace `retrieval:` with a template, a database query or a hook.

category: town_food_curry
retrieval:  # or template, decoder, database or hook
