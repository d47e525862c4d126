# Written by `dialog-runtime train` (6b93a075). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# Share of turns: 5.1%
# Keywords: {food}, curry, find, maybe, usually, restaurants, mild, think, spicy, {price}
#
# Typical turns:
#   {value}
#   {food} food
#   maybe {food}
#   a {value} curry
#
# Best logged replies:
#   Which part of town?
#   {food}, then. Which part of town?
#   Hello! How can I help?
#   Hello! What can I do for you?
#
# Needs data: no. Most logged replies were questions or good manners, which the bot may repeat.
#
# What the bot says for now:
#   Which part of town?
#   Hello! How can I help?
#   Hello! What can I do for you?
#   Hello! What are you looking for?

category: curry_find_maybe
retrieval:  # or template, decoder, database or hook
