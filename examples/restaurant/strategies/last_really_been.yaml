# Written by `dialog-runtime train` (6a7bfbf5). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# Share of turns: 4.0%
# Keywords: last, really, been, well, up, great, very, best, happy, place
#
# Typical turns:
#   you're very good at this
#   that was no help at all
#   You're not {value} me
#   I'm {value} up with this
#
# Best logged replies:
#   I'm sorry about that. Could you tell me again what you need?
#   I'm sorry about that. Tell me what you need and I'll do my best.
#   I'm sorry to hear that. Shall I find you somewhere else?
#   I'm sorry about that. What would you like me to {value}?
#
# Needs data: no. Most logged replies were questions or good manners, which the bot may repeat.
#
# What the bot says for now:
#   I'm sorry about that. Could you tell me again what you need?
#   I'm sorry to hear that. Shall I find you somewhere else?
#   Thank you, that's lovely to hear!

category: last_really_been
retrieval:  # or template, decoder, database or hook
