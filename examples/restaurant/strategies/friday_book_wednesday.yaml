# Written by `dialog-runtime train` (6fdbd6cb). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# Share of turns: 4.2%
# Keywords: {time}, {number}, friday, book, wednesday, people, sunday, {reference}, saturday, two
#
# Typical turns:
#   {number} at {time}
#   {time}
#   today at {time}
#   book that one, {number} people thursday {time}
#
# Best logged replies:
#   Booked for {number} on {day} at {time}. Your reference is {reference}.
#   Booked for {slot.people} on {day} at {time}. Your reference is {reference}.
#   Booked for {number} on {day} at {slot.time}. Your reference is {reference}.
#   Booked for {slot.people} on {day} at {slot.time}. Your reference is {reference}.
#
# Needs data: yes. 97% of the logged replies gave facts or reported actions, which the bot never
# repeats. It falls back until you replace `retrieval:` with a template, a database query or a hook.

category: friday_book_wednesday
retrieval:  # or template, decoder, database or hook
