name: book_restaurant
need: [eatery, restaurant.people, restaurant.day, restaurant.time]
keep: [restaurant.people, restaurant.day, restaurant.time]  # For "the same day" and "the same people".
confirm: >-
  Book {{ eatery.name | title }} for {{ restaurant.people }} on {{ restaurant.day | title }} at {{ restaurant.time }}?
database:
  query: >
    INSERT INTO booking (reference, kind, name, people, day, time)
    VALUES (upper(substr(:write_key, 1, 8)), 'restaurant', :eatery_name,
    :restaurant_people, :restaurant_day, :restaurant_time)
    RETURNING *
  remember: receipt
  done: Booked. Your reference is {{ receipt.reference }}.
