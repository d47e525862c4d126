name: book_taxi
need: [taxi.departure, taxi.destination, taxi.leaveat or taxi.arriveby]
confirm: >-
  Book a taxi from {{ taxi.departure | title }} to {{ taxi.destination | title }},
  {{ 'leaving at ' ~ taxi.leaveat if taxi.leaveat else 'arriving by ' ~ taxi.arriveby }}?
database:
  query:
    - >
      INSERT INTO booking (reference, kind, name, time)
      VALUES (upper(substr(:write_key, 1, 8)), 'taxi', :taxi_departure || ' to ' || :taxi_destination,
      coalesce(:taxi_leaveat, :taxi_arriveby))
    - SELECT car, phone FROM taxi ORDER BY random() LIMIT 1
  remember: ride
  done: Booked. Look out for a {{ ride.car }}. The driver's number is {{ ride.phone }}.
