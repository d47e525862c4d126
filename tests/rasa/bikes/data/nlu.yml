version: "3.1"
nlu:
- intent: greet
  examples: |
    - hello
    - hi
    - hey there
    - good morning
- intent: order_bike
  examples: |
    - I want to rent a bike
    - can I hire a [big]{"entity": "size", "value": "large"} bike
    - rent me a [small](size) bike
    - a bike from [Leeds]{"entity": "city", "role": "from"} to [York]{"entity": "city", "role": "to"}
    - I need a bicycle
- intent: inform
  examples: |
    - [small](size)
    - to [York](city)
    - [Leeds](city) please
- intent: deny
  examples: |
    - no
    - nope
    - not really
- intent: affirm
  examples: |
    - yes
    - ok
    - sure
    - absolutely right
- intent: delete-account
  examples: |
    - delete my account
    - remove my profile
    - I want my account closed
- intent: faq/price
  examples: |
    - how much does it cost
    - what is the price
    - is it expensive
- intent: faq/age
  examples: |
    - how old must I be
    - is there an age limit
    - can children ride
- intent: check_order
  examples: |
    - where is my order [B123](order_id)
    - check my order
    - order status
- intent: opening
  examples: |
    - when do you open
    - what are your opening hours
    - are you open today
- intent: out_of_scope
  examples: |
    - sing me a song
    - who won the match
- synonym: small
  examples: |
    - tiny
- lookup: city
  examples: |
    - Hull
- regex: order_id
  examples: |
    - ^(B|C)\d{3}$
