# Written by `dialog-runtime train` (367b6921). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# Share of turns: 1.2%
# Keywords: last, place, happy, try, too, places, up, great, more, really
#
# Typical turns:
#   we {value} there last {value}, any {value}
#   The last place you {value} me to was {value}
#   That place was {value} too {value}, {value}
#   Thanks for {value}, it was great
#
# Best logged replies:
#   I'm sorry to hear that. Shall I find you somewhere else?
#   I'm sorry about that. Shall I try another area?
#   There's also {name}.
#   I'm sorry about that. Which restaurant was it?
#
# Needs data: no. Most logged replies were questions or good manners, which the bot may repeat.
#
# What the bot says for now:
#   I'm sorry to hear that. Shall I find you somewhere else?
#   I'm sorry about that. Shall I try another area?
#   I'm sorry about that. Which restaurant was it?
#   I'm so glad to hear it!

category: last_place_happy
retrieval:  # or template, decoder, database or hook
