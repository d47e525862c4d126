category: another
examples:
  - anything else?
  - is there another one
  - show me a different place
  - got any other suggestions?
  - not that one
  - what else have you got?
  - somewhere else, please
  - any other ones?
  - something else please
  - a different one
  - what else have you got
control: another
