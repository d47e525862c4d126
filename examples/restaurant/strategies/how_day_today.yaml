# Written by `dialog-runtime train` (818424c8). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# Share of turns: 3.2%
# Keywords: how, day, today, hello, been, well, good, guide, hi, lovely
#
# Typical turns:
#   How are you today?
#   hello how are you
#   are you well?
#   what are you for
#
# Best logged replies:
#   I {value}, thanks for asking. How can I help?
#   Very well, thanks for asking. How can I help?
#   I {value}, thank you! How can I help?
#   I'm well, thank you. How can I help?
#
# Needs data: yes. 82% of the logged replies gave facts or reported actions, which the bot never
# repeats. It falls back until you replace `retrieval:` with a template, a database query or a hook.

category: how_day_today
retrieval:  # or template, decoder, database or hook
