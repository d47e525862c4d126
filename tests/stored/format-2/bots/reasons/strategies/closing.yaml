# Written by `dialog-runtime train` (281c0817). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# Share of turns: 12.3%
# Keywords: thanks, bye, thank, thats, ok, goodbye, no, much, now, nothing
#
# Typical turns:
#   thanks, bye
#   ok thanks bye
#   thanks
#   thanks then, bye
#
# Best logged replies:
#   You're welcome. Goodbye!
#   Enjoy your meal. Goodbye!
#   You're welcome!
#   You're welcome. Enjoy your meal!
#
# Needs data: no. Most logged replies were questions or good manners, which the bot may repeat.
#
# What the bot says for now:
#   You're welcome. Goodbye!
#   Enjoy your meal. Goodbye!
#   You're welcome!
#   You're welcome. Enjoy your meal!

category: closing
retrieval:  # or template, decoder, database or hook
