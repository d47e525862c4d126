# Written by `dialog-runtime train` (4957b5bb). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# Share of turns: 3.1%
# Keywords: {food}, curry, find, maybe, usually, restaurants, mild, think, spicy, {price}
#
# Typical turns:
#   {food}
#   {food} I {value}
#   {food} food
#   maybe {food}
#
# Best logged replies:
#   Which part of town?
#   {food}, then. Which part of town?
#
# Needs data: no. Most logged replies were questions or good manners, which the bot may repeat.
#
# What the bot says for now:
#   Which part of town?

category: curry_find_maybe
retrieval:  # or template, decoder, database or hook
