# Written by `dialog-runtime train` (5b2e7976). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# Share of turns: 3.4%
# Keywords: {time}, {number}, wednesday, {reference}, friday, saturday, sunday, two, again, today
#
# Typical turns:
#   {number} at {time}
#   {time}
#   today at {time}
#   {number} on {value} at {time}
#
# Best logged replies:
#   Booked for {number} on {day} at {time}. Your reference is {reference}.
#   Booked for {number} on {day} at {slot.time}. Your reference is {reference}.
#   Booked for {slot.people} on {day} at {time}. Your reference is {reference}.
#   Booked for {number} on {day} at {value}. Your reference is {reference}.
#
# Needs data: yes. 97% of the logged replies gave facts or reported actions, which the bot never
# repeats. It falls back until you replace `retrieval:` with a template, a database query or a hook.

category: wednesday_friday_saturday
retrieval:  # or template, decoder, database or hook
