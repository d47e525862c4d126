# Written by `dialog-runtime train` (994da068). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# Share of turns: 1.7%
# Keywords: good, which, route
#
# Typical turns:
#   so which route is good?
#
# Best logged replies:
#   Would you like hills or a flat ride?
#   How far would you like to ride?
#
# Needs data: no. Most logged replies were questions or good manners, which the bot may repeat.
#
# What the bot says for now:
#   Would you like hills or a flat ride?
#   How far would you like to ride?

category: good_which_route
retrieval:  # or template, decoder, database or hook
