category: undecided
examples:
  - no idea what I fancy
  - I can't decide
  - not sure what I want
  - I don't know what to eat
  - help me choose
decoder:
