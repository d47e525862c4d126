# Written by `dialog-runtime train` (e2b90936). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# Share of turns: 3.7%
# Keywords: thats, no, nothing, bye, need, think, goodbye, im, later, know
#
# Typical turns:
#   no thats all
#   no thats it
#   thats all
#   thats it, bye
#
# Best logged replies:
#   Enjoy your meal. Goodbye!
#   All right. Goodbye!
#   Any time. Goodbye!
#   You too. Goodbye!
#
# Needs data: no. Most logged replies were questions or good manners, which the bot may repeat.
#
# What the bot says for now:
#   Enjoy your meal. Goodbye!
#   All right. Goodbye!
#   No problem. Goodbye!
#   Have a lovely day. Goodbye!

category: thats_no_nothing
retrieval:  # or template, decoder, database or hook
