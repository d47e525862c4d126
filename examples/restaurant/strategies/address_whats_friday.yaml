# Written by `dialog-runtime train` (60ff87a7). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# Share of turns: 2.9%
# Keywords: address, whats, friday, when, time, make, tell, where, four, how
#
# Typical turns:
#   whats the {value} at {name}
#   Do you know the address of {name}?
#   {value} time at {name}
#   and for {name}
#
# Best logged replies:
#   It's at {address}.
#   Certainly, it's at {address}.
#   Certainly, it's {phone}.
#   Yes, it's at {address}.
#
# Needs data: yes. 73% of the logged replies gave facts or reported actions, which the bot never
# repeats. It only asks the logs' questions until you replace `retrieval:` with a template, a database
# query or a hook.
#
# What the bot says for now:
#   For how many people?
#   Which day?
#   Of course. Which restaurant?

category: address_whats_friday
retrieval:  # or template, decoder, database or hook
