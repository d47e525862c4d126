# Written by `dialog-runtime train` (a339d936). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# Share of turns: 1.9%
# Keywords: more, no, right, try, wait, last, sorry, dont, nice, places
#
# Typical turns:
#   {value}
#   no {value} it
#   {value} mind, {value} that
#   {value} it to {time}
#
# Best logged replies:
#   {slot.name} for {number} on {day} at {time}. Shall I book it?
#   {slot.name} for {slot.people} on {day} at {time}. Shall I book it?
#   {slot.name} for {slot.people} tomorrow at {time}. Shall I book it?
#   {slot.name} for {number} tonight at {time}. Shall I book it?
#
# Needs data: yes. 88% of the logged replies gave facts or reported actions, which the bot never
# repeats. It falls back until you replace `retrieval:` with a template, a database query or a hook.

category: more_no_right
retrieval:  # or template, decoder, database or hook
