category: goodbye
examples:
  - bye
  - goodbye
  - bye bye
  - bye for now
  - see you
  - see you later
  - good night
  - have a nice day
  - thanks, bye
  - talk to you later
  - I have to go
control: cancel
template: Goodbye!
