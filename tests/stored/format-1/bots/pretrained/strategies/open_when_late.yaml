# Written by `dialog-runtime train` (be65eabb). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# Share of turns: 6.7%
# Keywords: open, when, late
#
# Typical turns:
#   when do you open?
#   so when do you open?
#   well, when do you open?
#   so are you open late?
#
# Best logged replies:
#   We open at {time} and close at {time}.
#   The shop closes at {time}.
#
# Needs data: yes. 100% of the logged replies gave facts or reported actions, which the bot never
# repeats. It falls back until you replace `retrieval:` with a template, a database query or a hook.

category: open_when_late
retrieval:  # or template, decoder, database or hook
