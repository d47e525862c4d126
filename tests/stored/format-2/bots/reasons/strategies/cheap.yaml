# Written by `dialog-runtime train` (88edd40c). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# The reason for contact in 19 conversations
# Share of turns: 7.1%
# Keywords: west, east, north, cheap, somewhere, something, place, eat, south, restaurants
#
# Typical turns:
#   The east
#   west
#   the north please
#   east
#
# Best logged replies:
#   {name} serves {name} food in the {direction}.
#   {name} serves cheap {name} food in the {direction}.
#   {name} and {name} serves {name} food in the {direction}.
#   No problem. {name} serves {name} food in the {direction}.
#
# Below is a draft, made from the questions that agents usually asked. The bot uses none of it until
# you delete the line `draft: true`. Check each slot's type and values, and replace each `todo`.
#
# What the bot says for now:
#   What kind of food would you like?
#   Which part of town?

category: cheap
draft: true  # Delete this line to take the draft up.
slots:
  food: {type: text, ask: 'What kind of food would you like?'}
steps:
  - need: [food]
  - todo: Put your query or hook here, with what to say about its result.
