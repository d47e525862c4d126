# Written by `dialog-runtime train` (fc5e8958). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# Share of turns: 13.9%
# Keywords: everything, more, nothing, today, well, good, which, route
#
# Typical turns:
#   so that is everything
#   well, that is everything
#   well, nothing more today
#   so nothing more today
#
# Best logged replies:
#   Have a nice day!
#   Thank you, goodbye!
#   Would you like hills or a flat ride?
#
# Needs data: no. Most logged replies were questions or good manners, which the bot may repeat.
#
# What the bot says for now:
#   Have a nice day!
#   Thank you, goodbye!
#   Would you like hills or a flat ride?

category: everything_more_nothing_today
retrieval:  # or template, decoder, database or hook
