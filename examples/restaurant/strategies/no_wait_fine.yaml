# Written by `dialog-runtime train` (663af4a8). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# Share of turns: 4.1%
# Keywords: {area}, {food}, no, wait, fine, sorry, town, more, got, people
#
# Typical turns:
#   {food} {area}
#   one more, {food} in the {area}
#   Got a {food} one in the {area}?
#   {food} then
#
# Best logged replies:
#   {name} serves {slot.food} food in the {slot.area}.
#   No problem. {name} serves {slot.food} food in the {slot.area}.
#   No problem. {name} serves {food} food in the {slot.area}.
#   Sorry about that. {name} serves {slot.food} food in the {slot.area}.
#
# Needs data: yes. 97% of the logged replies gave facts or reported actions, which the bot never
# repeats. It falls back until you replace `retrieval:` with a template, a database query or a hook.

category: no_wait_fine
retrieval:  # or template, decoder, database or hook
