category: ask_phone
examples:
  - what's their phone number?
  - how do I call them
  - phone please
  - do you have a number for them?
  - can I ring them
  - what's the number for it
  - telephone number
  - how can I reach them
  - contact details please
  - have you got the number for Jade Heron
need: [place]
template: "You can call {{ place.name }} on {{ place.phone }}."
