# Written by `dialog-runtime train` (86875001). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# Share of turns: 5.9%
# Keywords: {area}, {food}, mild, priced, restaurant, light, try, hearty, lovely, fine
#
# Typical turns:
#   {area}
#   fine {value} {food} in the {area}
#   Find me a {value} {food} in the {area}
#   mild, {food}, {area}
#
# Best logged replies:
#   {name} is a {slot.price} {slot.food} place in the {slot.area}.
#   {name} is a {slot.price} {food} place in the {slot.area}.
#   {name} is a {price} {slot.food} place in the {slot.area}.
#   {name} is a {food} place in the {slot.area}.
#
# Needs data: yes. 98% of the logged replies gave facts or reported actions, which the bot never
# repeats. It falls back until you replace `retrieval:` with a template, a database query or a hook.

category: mild_priced_restaurant
retrieval:  # or template, decoder, database or hook
