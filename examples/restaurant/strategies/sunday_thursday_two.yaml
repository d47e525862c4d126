# Written by `dialog-runtime train` (8dc118b0). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# Share of turns: 3.1%
# Keywords: {number}, sunday, thursday, two, four, day, monday, great, saturday, tomorrow
#
# Typical turns:
#   {number} {value}
#   for {number}
#   a {value} of {number}
#   me and {number} {value}
#
# Best logged replies:
#   Which day?
#   What time?
#   Booked for {number} tonight at {time}. Your reference is {reference}.
#   Booked for {number} tomorrow at {time}. Your reference is {reference}.
#
# Needs data: no. Most logged replies were questions or good manners, which the bot may repeat.
#
# What the bot says for now:
#   Which day?
#   What time?

category: sunday_thursday_two
retrieval:  # or template, decoder, database or hook
