# Written by `dialog-runtime train` (6e0bffa5). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# Share of turns: 3.6%
# Keywords: {number}, sunday, thursday, four, day, monday, great, friday, saturday, tomorrow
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
#   For how many people?
#   {slot.name} for {number} on {day} at {time}. Shall I book it?
#
# Needs data: no. Most logged replies were questions or good manners, which the bot may repeat.
#
# What the bot says for now:
#   Which day?
#   What time?
#   For how many people?
#   What kind of food would you like?

category: sunday_thursday_four
retrieval:  # or template, decoder, database or hook
