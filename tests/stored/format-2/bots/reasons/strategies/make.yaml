# Written by `dialog-runtime train` (fac355f2). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# The reason for contact in 4 conversations
# Share of turns: 0.6%
# Keywords: make, want
#
# Typical turns:
#   i want to make a {value}
#   Can I make a {value}?
#   can you make {value}?
#   make a {value}
#
# Best logged replies:
#   Of course. Which restaurant?
#   Yes, I can book a table at any restaurant in the guide.
#   For how many people?
#
# Needs data: no. Most logged replies were questions or good manners, which the bot may repeat.
#
# What the bot says for now:
#   Of course. Which restaurant?
#   For how many people?

category: make
retrieval:  # or template, decoder, database or hook
