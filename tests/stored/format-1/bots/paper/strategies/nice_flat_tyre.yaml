# Written by `dialog-runtime train` (04b46364). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# Share of turns: 12.8%
# Keywords: nice, flat, tyre, weather, well, burst, lovely, today
#
# Typical turns:
#   well, the weather is nice
#   well, my tyre is flat
#   the weather is nice
#   my tyre is flat
#
# Best logged replies:
#   Which street are you on?
#   Where are you now?
#   How are you today?
#   How has your day been?
#
# Needs data: no. Most logged replies were questions or good manners, which the bot may repeat.
#
# What the bot says for now:
#   Which street are you on?
#   Where are you now?
#   How are you today?
#   How has your day been?

category: nice_flat_tyre
retrieval:  # or template, decoder, database or hook
