# Written by `dialog-runtime train` (8ff9bcea). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# Share of turns: 14.4%
# Keywords: everything, more, nothing, today, set
#
# Typical turns:
#   that is everything
#   nothing more today
#   we are all set
#
# Best logged replies:
#   Thank you, goodbye!
#   Have a nice day!
#
# Needs data: no. Most logged replies were questions or good manners, which the bot may repeat.
#
# What the bot says for now:
#   Thank you, goodbye!
#   Have a nice day!

category: everything_more_nothing
retrieval:  # or template, decoder, database or hook
