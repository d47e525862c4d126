# Written by `dialog-runtime train` (f53a0bda). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# Share of turns: 18.3%
# Keywords: open, when, set, suggest, late, day, sunny, what, route, well
#
# Typical turns:
#   well, we are all set
#   so we are all set
#   well, when do you open?
#   so when do you open?
#
# Best logged replies:
#   We open at {time} and close at {time}.
#   The shop closes at {time}.
#   Have a nice day!
#   Thank you, goodbye!
#
# Needs data: no. Most logged replies were questions or good manners, which the bot may repeat.
#
# What the bot says for now:
#   Have a nice day!
#   Thank you, goodbye!
#   How far would you like to ride?
#   How has your day been?

category: open_when_set
retrieval:  # or template, decoder, database or hook
