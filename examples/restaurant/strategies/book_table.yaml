category: book_table
examples:
  - book it
  - can you reserve a table
  - I'd like to make a reservation
  - book a table for 4 tomorrow at 7pm
  - get us a table there on Friday
  - yes, please book that one
  - table for two tonight
  - ok, book that one
  - reserve it for me
  - let's go with that, book us in
  - book it for 6 people on Saturday
  - could you get me a table at 8?
  - four people on Thursday at 19:30
  - two of us, Monday
  - I want to make a booking
  - reserve it please
need: [place, people, day, time]
confirm: "Book {{ place.name }} for {{ people }} on {{ day | date }} at {{ time }}?"
database:
  query: >
    INSERT INTO bookings (reference, restaurant, people, day, time)
    VALUES (upper(substr(:write_key, 1, 8)), :place_name, :people, :day, :time)
    RETURNING reference
  remember: booking
  done: "Booked. Your reference is {{ row.reference }}."
change: change_booking
cancel: cancel_booking
