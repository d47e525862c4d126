# Written by `dialog-runtime train` (847ddfd0). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# The reason for contact in 9 conversations
# Share of turns: 3.2%
# Keywords: open, when, hours, what, time, lunch, afternoon, now, how
#
# Typical turns:
#   when are they open
#   and when is it open
#   when do they open
#   are they open now
#
# Best logged replies:
#   They're open {time} to {time}.
#   Yes, they're open {time} to {time}.
#
# Needs data: yes. 100% of the logged replies gave facts or reported actions, which the bot never
# repeats. It falls back until you replace `retrieval:` with a template, a database query or a hook.

category: hours
retrieval:  # or template, decoder, database or hook
