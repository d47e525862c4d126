# Written by `dialog-runtime train` (674a476a). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# Share of turns: 12.2%
# Keywords: route, which, ride, where, good, suggest, well
#
# Typical turns:
#   so which route is good?
#   which route is good?
#   well, which route is good?
#   well, where should we ride?
#
# Best logged replies:
#   How far would you like to ride?
#   Would you like hills or a flat ride?
#
# Needs data: no. Most logged replies were questions or good manners, which the bot may repeat.
#
# What the bot says for now:
#   How far would you like to ride?
#   Would you like hills or a flat ride?

category: route_which_ride
retrieval:  # or template, decoder, database or hook
