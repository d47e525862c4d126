# Written by `dialog-runtime train` (918a1851). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# Share of turns: 4.0%
# Keywords: {time}, {number}, friday, wednesday, people, sunday, {reference}, saturday, two, book
#
# Typical turns:
#   {number} at {time}
#   {time}
#   friday at {time}
#   {value} Friday, {time}
#
# Best logged replies:
#   Booked for {number} on {day} at {time}. Your reference is {reference}.
#   Booked for {slot.people} on {day} at {time}. Your reference is {reference}.
#   Booked for {number} on {day} at {slot.time}. Your reference is {reference}.
#   Booked for {number} on {day} at {value}. Your reference is {reference}.
#
# Needs data: yes. 100% of the logged replies gave facts or reported actions, which the bot never
# repeats. It falls back until you replace `retrieval:` with a template, a database query or a hook.

category: friday_wednesday_people
retrieval:  # or template, decoder, database or hook
