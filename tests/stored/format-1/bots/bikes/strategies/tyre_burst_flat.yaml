# Written by `dialog-runtime train` (99bc2d07). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# Share of turns: 10.6%
# Keywords: tyre, burst, flat, well
#
# Typical turns:
#   well, the tyre burst
#   the tyre burst
#   well, my tyre is flat
#   so the tyre burst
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
