# Written by `dialog-runtime train` (fdce4572). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# Share of turns: 2.1%
# Keywords: really, im, nothing, what, here, no, dont, spicy, dinner, goodbye
#
# Typical turns:
#   anything really, you {value}
#   im {value}
#   no {value}
#   nothing really {value} tonight
#
# Best logged replies:
#   Let's narrow it down. Something spicy or something mild?
#   Let's narrow it down. What kind of food do you usually enjoy?
#   Let's narrow it down. What did you last eat that you really enjoyed?
#   Let's narrow it down. Something light or something hearty?
#
# Needs data: yes. 74% of the logged replies gave facts or reported actions, which the bot never
# repeats. It only asks the logs' questions until you replace `retrieval:` with a template, a database
# query or a hook.
#
# What the bot says for now:
#   Of course. What kind of food would you like?
#   What kind of food would you like?
#   Happy to. What kind of food do you usually enjoy?

category: really_im_nothing
retrieval:  # or template, decoder, database or hook
