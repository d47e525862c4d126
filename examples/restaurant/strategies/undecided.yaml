category: undecided
examples:
  - no idea what I fancy
  - I can't decide
  - not sure what I want
  - I don't know what to eat
  - help me choose
  - I can't make my mind up
  - dunno really
  - no clue what to have
  - surprise me
decoder:
