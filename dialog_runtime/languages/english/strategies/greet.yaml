category: greet
examples:
  - hello
  - hi
  - hey
  - hiya
  - hello there
  - hi there
  - hey there
  - good morning
  - good afternoon
  - good evening
  - greetings
  - Hello!
  - Hi!
template: Hello! How can I help you?
