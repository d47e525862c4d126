category: ask_address
examples:
  - what's the address?
  - where is it
  - which street is it on
  - how do I get there
  - where exactly are they?
  - which road?
  - what's the location
  - whereabouts is that
  - where is Jade Heron
  - address please
  - how would I find the place
need: [place]
template:
  - "{{ place.name }} is at {{ place.address }}."
  - "You will find {{ place.name }} at {{ place.address }}."
