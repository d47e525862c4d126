# Written by `dialog-runtime train` (666af292). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# Share of turns: 3.2%
# Keywords: {number}, four, sunday, tomorrow, two, thursday, day, great, evening, people
#
# Typical turns:
#   {number}
#   for {number}
#   Just me
#   just one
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

category: four_sunday_tomorrow
retrieval:  # or template, decoder, database or hook
