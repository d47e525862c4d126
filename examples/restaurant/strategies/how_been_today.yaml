# Written by `dialog-runtime train` (59e19d46). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# Share of turns: 2.6%
# Keywords: how, been, today, guide, hello, well, lovely, town, nice, day
#
# Typical turns:
#   how are you {value}
#   {value} you are {value}
#   {value} are you
#   are you a {value}
#
# Best logged replies:
#   Very well, thanks for asking. How can I help?
#   I'm well, thank you. How can I help?
#   I'm fine, thanks for asking. How can I help?
#   Very good, thanks for asking. How can I help?
#
# Needs data: yes. 87% of the logged replies gave facts or reported actions, which the bot never
# repeats. It falls back until you replace `retrieval:` with a template, a database query or a hook.

category: how_been_today
retrieval:  # or template, decoder, database or hook
