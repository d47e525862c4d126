# Written by `dialog-runtime train` (a6f275bf). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# Share of turns: 2.8%
# Keywords: {number}, {time}, yes, no, monday, saturday, people, reserve, right, wait
#
# Typical turns:
#   At {time}, please.
#   sorry, {number} people
#   yes thats it
#   yes
#
# Best logged replies:
#   {slot.name} for {slot.people} on {day} at {time}. Shall I book it?
#   {slot.name} for {number} on {day} at {time}. Shall I book it?
#   {slot.name} for {slot.people} on {day} at {slot.time}. Shall I book it?
#   {slot.name} for {slot.people} tomorrow at {time}. Shall I book it?
#
# Needs data: yes. 96% of the logged replies gave facts or reported actions, which the bot never
# repeats. It falls back until you replace `retrieval:` with a template, a database query or a hook.

category: yes_no_monday
retrieval:  # or template, decoder, database or hook
