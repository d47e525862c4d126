category: ask_lock
examples: [does it come with a lock, what lock does it have, is a lock included, which lock do I get]
need: [bike]
template:
  - "The {{ bike.name }} has a {{ bike.lock }} lock."
  - "The {{ bike.name }} has no lock."
data: {bike: "{{ bike.name }}", tags: [lock]}
