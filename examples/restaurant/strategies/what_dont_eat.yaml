# Written by `dialog-runtime train` (fa8bb4fa). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# Share of turns: 3.7%
# Keywords: what, dont, eat, dinner, im, want, lunch, anything, know, place
#
# Typical turns:
#   we dont know what we want
#   Find me something {price}
#   no {value} what i {price}
#   dont know, what do you {value}
#
# Best logged replies:
#   What kind of food would you like?
#   Lovely. What kind of food would you like?
#   Of course. What kind of food would you like?
#   Let's {value} that. What kind of food would you like?
#
# Needs data: no. Most logged replies were questions or good manners, which the bot may repeat.
#
# What the bot says for now:
#   What kind of food would you like?
#   Lovely. What kind of food would you like?
#   Of course. What kind of food would you like?
#   No problem. What kind of food do you usually enjoy?

category: what_dont_eat
retrieval:  # or template, decoder, database or hook
