# Written by `dialog-runtime train` (5250e0e0). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# Share of turns: 9.4%
# Keywords: tyre, burst, flat, well
#
# Typical turns:
#   the tyre burst
#   well, the tyre burst
#   so the tyre burst
#   my tyre is flat
#
# Best logged replies:
#   Which street are you on?
#   Where are you now?
#
# Needs data: no. Most logged replies were questions or good manners, which the bot may repeat.
#
# What the bot says for now:
#   Which street are you on?
#   Where are you now?

category: tyre_burst_flat
retrieval:  # or template, decoder, database or hook
