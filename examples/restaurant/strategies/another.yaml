category: another
examples:
  - anything else?
  - is there another one
  - show me a different place
  - got any other suggestions?
  - not that one
control: another
