# Written by `dialog-runtime train` (fd0281bb). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# Share of turns: 3.5%
# Keywords: im, really, what, tonight, eat, here, dont, spicy, dinner, mind
#
# Typical turns:
#   {value}
#   im {value}
#   no {value}
#   we {value}
#
# Best logged replies:
#   Let's narrow it down. Something spicy or something mild?
#   Let's narrow it down. Something light or something hearty?
#   Let's narrow it down. What did you last eat that you really enjoyed?
#   Let's {value} that. What kind of food would you like?
#
# Needs data: yes. 52% of the logged replies gave facts or reported actions, which the bot never
# repeats. It only asks the logs' questions until you replace `retrieval:` with a template, a database
# query or a hook.
#
# What the bot says for now:
#   Hello! What are you looking for?
#   Hi! What are you looking for?
#   Hi there! What are you looking for?
#   Hello! What can I do for you?

category: im_really_what
retrieval:  # or template, decoder, database or hook
