# Written by `dialog-runtime train` (80ca42c0). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# Share of turns: 3.7%
# Keywords: {food}, find, maybe, curry, usually, restaurants, think, food, {price}, ok
#
# Typical turns:
#   {food}
#   {food} food
#   any {food} restaurants
#   Then {value} me a {food} one
#
# Best logged replies:
#   Which part of town?
#   {food}, then. Which part of town?
#   For how many people?
#
# Needs data: no. Most logged replies were questions or good manners, which the bot may repeat.
#
# What the bot says for now:
#   Which part of town?
#   For how many people?

category: find_maybe_curry
retrieval:  # or template, decoder, database or hook
