# Written by `dialog-runtime train` (26c5610b). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# Share of turns: 3.1%
# Keywords: thanks, ok, more, again, time, kind, try, good, last, nice
#
# Typical turns:
#   any more
#   ok got it thanks
#   thanks again
#   no thanks
#
# Best logged replies:
#   There's also {name}.
#   My pleasure.
#   It's at {address}.
#   Glad you like it!
#
# Needs data: yes. 63% of the logged replies gave facts or reported actions, which the bot never
# repeats. It falls back until you replace `retrieval:` with a template, a database query or a hook.

category: thanks_ok_more
retrieval:  # or template, decoder, database or hook
