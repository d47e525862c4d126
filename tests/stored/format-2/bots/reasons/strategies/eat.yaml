# Written by `dialog-runtime train` (837d7a60). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# The reason for contact in 33 conversations
# Share of turns: 3.7%
# Keywords: eat, what, want, dont, know, need, tonight, food, no, dinner
#
# Typical turns:
#   I'm not sure what I want
#   I have no {value} where to go
#   we dont {value} what we want
#   I really have no {value}
#
# Best logged replies:
#   What kind of food would you like?
#   Of course. What kind of food would you like?
#   No problem. What kind of food do you usually enjoy?
#   Let's {value} that. What kind of food would you like?
#
# Below is a draft, made from the questions that agents usually asked. The bot uses none of it until
# you delete the line `draft: true`. Check each slot's type and values, and replace each `todo`.
#
# What the bot says for now:
#   What kind of food would you like?
#   Of course. What kind of food would you like?
#   No problem. What kind of food do you usually enjoy?
#   Of course. What kind of food do you usually enjoy?

category: eat
draft: true  # Delete this line to take the draft up.
slots:
  food: {type: text, ask: 'What kind of food would you like?'}
steps:
  - need: [food]
  - todo: Put your query or hook here, with what to say about its result.
