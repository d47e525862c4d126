# Written by `dialog-runtime train` (96855d50). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# Share of turns: 3.2%
# Keywords: goodbye, thats, later, thanks, bye, good, really, very, know, best
#
# Typical turns:
#   Thank you, goodbye.
#   you're very good at this
#   thats it, bye
#   no. goodbye
#
# Best logged replies:
#   That's kind of you, thank you!
#   Enjoy your meal. Goodbye!
#   Any time. Goodbye!
#   You're welcome. Goodbye!
#
# Needs data: no. Most logged replies were questions or good manners, which the bot may repeat.
#
# What the bot says for now:
#   Enjoy your meal. Goodbye!
#   You're welcome. Goodbye!
#   All right. Goodbye!
#   Thank you, that's lovely to hear!

category: goodbye_thats_later
retrieval:  # or template, decoder, database or hook
