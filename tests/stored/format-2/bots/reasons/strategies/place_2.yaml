# Written by `dialog-runtime train` (aea0e363). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# The reason for contact in 6 conversations
# Share of turns: 0.7%
# Keywords: great, place, happy, too, time, not, want, food, thanks
#
# Typical turns:
#   Thanks for {value}, it was great
#   The {value} you {value} me to was {value}
#   I want to {value}, {value} was {value}
#   not {value} with that {value}
#
# Best logged replies:
#   I'm sorry to hear that. Shall I find you somewhere else?
#   Thank you, that's lovely to hear!
#   I'm sorry to hear that. Would you like the {value}?
#   I'm so {value} to {value} it!
#
# Needs data: no. Most logged replies were questions or good manners, which the bot may repeat.
#
# What the bot says for now:
#   I'm sorry to hear that. Shall I find you somewhere else?
#   Thank you, that's lovely to hear!

category: place_2
retrieval:  # or template, decoder, database or hook
