category: book_bike
examples: [book it, reserve that one, book it for 2 tomorrow at 10:00, I will take it, can you reserve it for 3 on Friday]
need: [bike, people, day, time or hours]
confirm: "Book the {{ bike.name }} for {{ people }} on {{ day | date }}?"
keep: [people]
database:
  query:
    - UPDATE bikes SET free = free - :people WHERE name = :bike_name AND free >= :people
    - INSERT INTO bookings VALUES (NULL, :bike_name, :people, :day, :time, :context_user, :write_key) RETURNING *
  done: "Booking {{ row.id }}: {{ row.bike }} for {{ row.people }}, {{ row.day }} at {{ row.time }}, for {{ row.customer }}."
  empty: Too few are free.
