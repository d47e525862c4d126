# Written by `dialog-runtime train` (4254bec0). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# Share of turns: 3.6%
# Keywords: how, been, today, well, up, no, guide, lovely, town, nice
#
# Typical turns:
#   How are you today?
#   are you well?
#   how have you been
#   how's your day been
#
# Best logged replies:
#   I'm well, thank you. How can I help?
#   Very well, thanks for asking. How can I help?
#   I {value}, thank you! How can I help?
#   {value} too {value}, thanks. How can I help?
#
# Needs data: yes. 69% of the logged replies gave facts or reported actions, which the bot never
# repeats. It only asks the logs' questions until you replace `retrieval:` with a template, a database
# query or a hook.
#
# What the bot says for now:
#   I'm sorry about that. Could you tell me again what you need?

category: how_been_today
retrieval:  # or template, decoder, database or hook
