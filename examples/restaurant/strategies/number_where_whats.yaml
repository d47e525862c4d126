# Written by `dialog-runtime train` (c720e169). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# Share of turns: 2.5%
# Keywords: number, where, whats, friday, make, address, down, put, tell, how
#
# Typical turns:
#   Could you give me the {value} number of {name}, please?
#   whats the {value} at {name}
#   {value} number for {name} please
#   I need the address of {name}
#
# Best logged replies:
#   It's at {address}.
#   Certainly, it's {phone}.
#   Certainly, it's at {address}.
#   Sure, it's {phone}.
#
# Needs data: yes. 73% of the logged replies gave facts or reported actions, which the bot never
# repeats. It only asks the logs' questions until you replace `retrieval:` with a template, a database
# query or a hook.
#
# What the bot says for now:
#   For how many people?
#   Of course. Which restaurant?

category: number_where_whats
retrieval:  # or template, decoder, database or hook
