name: book_hotel
need: [lodging, hotel.people, hotel.day, hotel.stay]
keep: [hotel.people, hotel.day]  # For "the same day" and "the same people".
confirm: >-
  Book {{ lodging.name | title }} for {{ hotel.people }} from {{ hotel.day | title }},
  for {{ hotel.stay }} night{{ '' if hotel.stay == 1 else 's' }}?
database:
  query: >
    INSERT INTO booking (reference, kind, name, people, day, nights)
    VALUES (upper(substr(:write_key, 1, 8)), 'hotel', :lodging_name, :hotel_people, :hotel_day, :hotel_stay)
    RETURNING *
  remember: receipt
  done: Booked. Your reference is {{ receipt.reference }}.
