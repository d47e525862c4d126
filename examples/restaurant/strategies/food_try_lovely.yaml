# Written by `dialog-runtime train` (20afb0e2). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# Share of turns: 4.1%
# Keywords: {area}, {food}, food, try, lovely, instead, pls, town, find, hi
#
# Typical turns:
#   {food}, {area}
#   hi, {food} food in the {area} please
#   {food} food
#   {area} then
#
# Best logged replies:
#   {name} serves {slot.price} {slot.food} food in the {slot.area}.
#   {name} serves {slot.food} food in the {slot.area}.
#   {name} serves {slot.food} food in the {area}.
#   {name} is a {slot.price} {slot.food} place in the {slot.area}.
#
# Needs data: yes. 94% of the logged replies gave facts or reported actions, which the bot never
# repeats. It falls back until you replace `retrieval:` with a template, a database query or a hook.

category: food_try_lovely
retrieval:  # or template, decoder, database or hook
