# Written by `dialog-runtime train` (1a8c3a62). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# Share of turns: 3.2%
# Keywords: {number}, sunday, thursday, four, day, monday, saturday, tomorrow, book
#
# Typical turns:
#   {number} {value}
#   for {number}
#   book {name} for {number}
#   a {value} of {number}
#
# Best logged replies:
#   Which day?
#   What time?
#   Booked for {number} tomorrow at {time}. Your reference is {reference}.
#   Booked for {number} tonight at {time}. Your reference is {reference}.
#
# Needs data: no. Most logged replies were questions or good manners, which the bot may repeat.
#
# What the bot says for now:
#   Which day?
#   What time?
#   For how many people?

category: sunday_thursday_four
retrieval:  # or template, decoder, database or hook
