category: book_table
examples:
  - book it
  - can you reserve a table
  - I'd like to make a reservation
  - book a table for 4 tomorrow at 7pm
  - get us a table there on Friday
  - yes, please book that one
  - table for two tonight
need: [place, people, day, time]
confirm: "Book {{ place.name }} for {{ people }} on {{ day | date }} at {{ time }}?"
database:
  query: >
    INSERT INTO bookings (reference, restaurant, people, day, time)
    VALUES (upper(substr(:write_key, 1, 8)), :place_name, :people, :day, :time)
    RETURNING reference
  done: "Booked. Your reference is {{ row.reference }}."
