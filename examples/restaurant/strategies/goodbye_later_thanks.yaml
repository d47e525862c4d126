# Written by `dialog-runtime train` (c06ab0a3). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# Share of turns: 2.8%
# Keywords: goodbye, later, thanks, good, very, know, time, best, thats, kind
#
# Typical turns:
#   {value}
#   you're {value}
#   You're really {value}
#   Good to know, I'll {value} later
#
# Best logged replies:
#   That's kind of you, thank you!
#   Thank you, that's lovely to hear!
#   Any time. Goodbye!
#   You're welcome. Goodbye!
#
# Needs data: no. Most logged replies were questions or good manners, which the bot may repeat.
#
# What the bot says for now:
#   Thank you, that's lovely to hear!
#   You're welcome. Goodbye!
#   Enjoy your meal. Goodbye!
#   All right. Goodbye!

category: goodbye_later_thanks
retrieval:  # or template, decoder, database or hook
