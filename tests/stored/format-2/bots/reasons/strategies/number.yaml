# Written by `dialog-runtime train` (ecbaffbe). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# The reason for contact in 10 conversations
# Share of turns: 3.2%
# Keywords: number, phone, got, whats, reach, bamboo, call, pls, how, want
#
# Typical turns:
#   phone number?
#   their number?
#   what's their phone number
#   Do you have a number for them?
#
# Best logged replies:
#   Their number is {phone}.
#   Sure, it's {phone}.
#   Yes, it's {phone}.
#   You can reach them on {phone}.
#
# Needs data: yes. 100% of the logged replies gave facts or reported actions, which the bot never
# repeats. It falls back until you replace `retrieval:` with a template, a database query or a hook.

category: number
retrieval:  # or template, decoder, database or hook
