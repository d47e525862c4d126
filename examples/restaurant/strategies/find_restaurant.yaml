category: find_restaurant
examples:
  - somewhere cheap to eat
  - any thai places in the north
  - I'm looking for a restaurant
  - can you recommend an italian in the centre?
  - I fancy chinese
  - find me an expensive french restaurant
  - I'm hungry, where can I get dinner?
  - what about the south
  - cheap indian in the east?
  - tell me about Paper Crane
  - I want to eat something
  - something not too expensive
  - a moderately priced japanese meal in the west
  - make it mexican instead
  - we'd like british food
  - anything cheaper?
  - know a good spot for lunch?
  - recommend somewhere for dinner
  - we need somewhere to eat this evening
  - I'm starving, what's around
  - any decent curry places
  - I could murder a pizza
  - where should we eat
  - a nice meal out
  - thai
  - italian please
  - north
need: [food or name, area or name]
cases:
  - when: "'name' in turn.mentioned"
    database:
      query: SELECT * FROM restaurants WHERE name = :name
      remember: place
      fills: {food: food, area: area}
      found: "{{ place.name }} serves {{ place.food }} food in the {{ place.area }}."
  - database:
      query: >
        SELECT * FROM restaurants
        WHERE food = :food AND area = :area [[AND price = :price]]
        ORDER BY name
      remember: place
      fills: {name: name}
      found: "{{ place.name }} serves {{ place.food }} food in the {{ place.area }}."
      empty:
        - "I know no {{ price }} {{ food }} place in the {{ area }}."
        - "I know no {{ food }} place in the {{ area }}."
