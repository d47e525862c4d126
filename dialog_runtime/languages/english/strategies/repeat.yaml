category: repeat
examples:
  - say that again
  - can you repeat that
  - repeat please
  - pardon
  - come again
  - what did you say
  - sorry, I missed that
  - once more please
control: repeat
