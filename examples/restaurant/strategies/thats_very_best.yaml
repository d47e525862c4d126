# Written by `dialog-runtime train` (64b882ed). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# Share of turns: 2.0%
# Keywords: thats, very, best, kind, bye, done, think, been, well, im
#
# Typical turns:
#   you're {value}
#   {value} you
#   You're really {value}
#   you're very good at this
#
# Best logged replies:
#   That's kind of you, thank you!
#   Thank you, that's kind!
#   Thank you, that's lovely to hear!
#   Enjoy your meal. Goodbye!
#
# Needs data: no. Most logged replies were questions or good manners, which the bot may repeat.
#
# What the bot says for now:
#   Thank you, that's lovely to hear!
#   Enjoy your meal. Goodbye!
#   All right. Goodbye!
#   Have a lovely day. Goodbye!

category: thats_very_best
retrieval:  # or template, decoder, database or hook
