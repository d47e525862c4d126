# Written by `dialog-runtime train` (25c49786). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# Share of turns: 2.3%
# Keywords: last, up, really, no, place, happy, not, too, great, restaurant
#
# Typical turns:
#   {value} you {value} me
#   You {value} me the {value}
#   The last place you {value} me to was {value}
#   {value} me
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
#   I'm sorry about that. Shall I try another area?
#   I'm sorry about that. Which restaurant was it?

category: last_up_really
retrieval:  # or template, decoder, database or hook
