# Written by `dialog-runtime train` (a386757e). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# The reason for contact in 35 conversations
# Share of turns: 4.1%
# Keywords: how, today, service, been, well, good, no, guide, lovely, nice
#
# Typical turns:
#   How are you today?
#   are you well?
#   you're very good at this
#   how have you been
#
# Best logged replies:
#   I'm well, thank you. How can I help?
#   I'm sorry about that. Could you tell me again what you need?
#   I'm well, thank you. What can I do for you?
#   I {value}, thank you! How can I help?
#
# Below is a draft, made from the questions that agents usually asked. The bot uses none of it until
# you delete the line `draft: true`. Check each slot's type and values, and replace each `todo`.
#
# What the bot says for now:
#   I'm sorry about that. Could you tell me again what you need?

category: other
draft: true  # Delete this line to take the draft up.
slots:
  could_need: {type: text, ask: 'Could you tell me again what you need?'}
steps:
  - need: [could_need]
  - todo: Put your query or hook here, with what to say about its result.
