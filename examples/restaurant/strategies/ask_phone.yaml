category: ask_phone
examples:
  - what's their phone number?
  - how do I call them
  - phone please
  - do you have a number for them?
  - can I ring them
need: [place]
template: "You can call {{ place.name }} on {{ place.phone }}."
