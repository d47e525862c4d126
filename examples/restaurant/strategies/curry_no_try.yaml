# Written by `dialog-runtime train` (405f587b). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# Share of turns: 9.6%
# Keywords: {area}, {food}, curry, no, try, wait, lovely, food, fine, instead
#
# Typical turns:
#   {food} {area}
#   Yes, {food}, in the {area}
#   A {food} place in the {area}
#   ok, {food} in the {area} then
#
# Best logged replies:
#   {name} serves {slot.food} food in the {slot.area}.
#   {name} serves {food} food in the {slot.area}.
#   {name} serves {slot.price} {slot.food} food in the {slot.area}.
#   {name} serves {slot.price} {food} food in the {slot.area}.
#
# Needs data: yes. 85% of the logged replies gave facts or reported actions, which the bot never
# repeats. It falls back until you replace `retrieval:` with a template, a database query or a hook.

category: curry_no_try
retrieval:  # or template, decoder, database or hook
