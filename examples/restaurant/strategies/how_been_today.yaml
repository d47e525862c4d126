# Written by `dialog-runtime train` (30c3e5ca). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# Share of turns: 3.6%
# Keywords: how, been, today, hello, well, guide, lovely, last, town, im
#
# Typical turns:
#   {value} you are {value}
#   {value} are you
#   how are you {value}
#   are you a {value}
#
# Best logged replies:
#   I'm well, thank you. How can I help?
#   I'm sorry about the wait. How can I help?
#   I'm fine, thanks for asking. How can I help?
#   I'm very well, thanks for asking. How can I help?
#
# Needs data: yes. 66% of the logged replies gave facts or reported actions, which the bot never
# repeats. It only asks the logs' questions until you replace `retrieval:` with a template, a database
# query or a hook.
#
# What the bot says for now:
#   I'm sorry about that. Could you tell me again what you need?
#   I'm sorry about that. What can I do to put it right?
#   Hello! What are you looking for?

category: how_been_today
retrieval:  # or template, decoder, database or hook
