# Written by `dialog-runtime train` (f81878f4). Once you edit this file, training leaves it alone.
#
# Share of turns: 43.4%
# Keywords: {food}, {time}, {number}, up, {area}, been, really, four, food, im
#
# Typical turns:
#   {value}
#   {food} I {value}
#   {food}, {area} of the {value}
#   {value} you
#
# Best logged replies:
#   {name} serves {slot.food} food in the {slot.area}.
#   {name} serves {food} food in the {slot.area}.
#   {name} serves {slot.food} food in the {area}.
#   {name} serves {slot.price} {slot.food} food in the {slot.area}.
#
# Needs data: yes. 65% of the logged replies gave facts or reported actions, which the bot never
# repeats. It only asks the logs' questions until you replace `retrieval:` with a template, a database
# query or a hook.
#
# What the bot says for now:
#   Which part of town?
#   Which day?
#   I'm sorry about that. What can I do to put it right?
#   What time?

category: up_been
retrieval:  # or one of template, decoder, database and hook
