# Written by `dialog-runtime train` (5344071f). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# Share of turns: 15.0%
# Keywords: weather, day, lovely, nice, sunny, what, well, today
#
# Typical turns:
#   well, lovely weather today
#   well, the weather is nice
#   lovely weather today
#   the weather is nice
#
# Best logged replies:
#   How are you today?
#   How has your day been?
#
# Needs data: no. Most logged replies were questions or good manners, which the bot may repeat.
#
# What the bot says for now:
#   How are you today?
#   How has your day been?

category: weather_day_lovely
retrieval:  # or template, decoder, database or hook
