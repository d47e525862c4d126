# Written by `dialog-runtime train` (6c53a3fc). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# Share of turns: 36.7%
# Keywords: everything, more, nothing, set, today, what
#
# Typical turns:
#   so that is everything
#   well, that is everything
#   that is everything
#   so nothing more today
#
# Best logged replies:
#   Thank you, goodbye!
#   Have a nice day!
#   Which street are you on?
#   The shop closes at {time}.
#
# Needs data: no. Most logged replies were questions or good manners, which the bot may repeat.
#
# What the bot says for now:
#   Thank you, goodbye!
#   Have a nice day!
#   Which street are you on?
#   Where are you now?

category: everything_more_nothing
retrieval:  # or template, decoder, database or hook
