# Written by `dialog-runtime train` (f5cba90d). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# Share of turns: 1.5%
# Keywords: no, thanks, right, wait, good, sorry, dont, goodbye, later, {number}
#
# Typical turns:
#   no thanks
#   {value}
#   no wait, {number}
#   {value} mind, {value} that
#
# Best logged replies:
#   {slot.name} for {number} on {day} at {time}. Shall I book it?
#   {slot.name} for {slot.people} on {day} at {time}. Shall I book it?
#   {slot.name} for {slot.people} tomorrow at {time}. Shall I book it?
#   {slot.name} for {number} tonight at {time}. Shall I book it?
#
# Needs data: yes. 69% of the logged replies gave facts or reported actions, which the bot never
# repeats. It falls back until you replace `retrieval:` with a template, a database query or a hook.

category: no_thanks_right
retrieval:  # or template, decoder, database or hook
