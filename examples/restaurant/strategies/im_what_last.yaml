# Written by `dialog-runtime train` (9e45e83a). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# Share of turns: 3.1%
# Keywords: im, what, last, want, dont, dinner, anything, really, place, happy
#
# Typical turns:
#   not sure what im in the {value} for
#   dont know, what do you {value}
#   Can't {value} of anything I want
#   Thanks for {value}, it was great
#
# Best logged replies:
#   Let's {value} that. What kind of food would you like?
#   I'm sorry about that. What would you like me to {value}?
#   I'm sorry to hear that. Shall I find you somewhere else?
#   Lovely. What kind of food would you like?
#
# Needs data: yes. 59% of the logged replies gave facts or reported actions, which the bot never
# repeats. It only asks the logs' questions until you replace `retrieval:` with a template, a database
# query or a hook.
#
# What the bot says for now:
#   Lovely. What kind of food would you like?
#   What kind of food would you like?
#   Of course. Which restaurant?

category: im_what_last
retrieval:  # or template, decoder, database or hook
