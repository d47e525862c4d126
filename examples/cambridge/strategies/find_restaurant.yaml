name: find_restaurant
need:
  - restaurant.food or restaurant.area or restaurant.pricerange or restaurant.name
cases:
  - when: "'restaurant.name' in turn.mentioned"
    database:
      query: SELECT * FROM restaurant WHERE name = :restaurant_name
      remember: eatery
      found: &found >-
        {{ eatery.name | title }} serves {{ eatery.food }} food in the {{ eatery.area }},
        at {{ eatery.pricerange }} prices.
  - database:
      query: >
        SELECT * FROM restaurant WHERE 1 = 1
        [[AND food = :restaurant_food]] [[AND area = :restaurant_area]] [[AND pricerange = :restaurant_pricerange]]
      remember: eatery
      found: *found
      empty: I know no such restaurant. Would another kind of food, area or price do?
