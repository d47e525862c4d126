# Written by `dialog-runtime train` (a28bc1fb). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# Share of turns: 1.9%
# Keywords: more, no, thats, right, try, wait, last, sorry, dont, nice
#
# Typical turns:
#   That's more like it
#   any more
#   no dont
#   That's right.
#
# Best logged replies:
#   {slot.name} for {number} on {day} at {time}. Shall I book it?
#   {slot.name} for {slot.people} on {day} at {time}. Shall I book it?
#   {slot.name} for {slot.people} tomorrow at {time}. Shall I book it?
#   {slot.name} for {number} tonight at {time}. Shall I book it?
#
# Needs data: yes. 88% of the logged replies gave facts or reported actions, which the bot never
# repeats. It falls back until you replace `retrieval:` with a template, a database query or a hook.

category: more_no_thats
retrieval:  # or template, decoder, database or hook
