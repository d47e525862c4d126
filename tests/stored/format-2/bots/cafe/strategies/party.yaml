category: party
examples: [book a birthday party, I'd like to hold a party here, "a party for [six](guests) guests on Friday"]
need: [guests, day, extras]
optional: [note]
confirm: "A party for {{ guests }} on {{ day }}?"
database:
  query: INSERT INTO parties (guests, day) VALUES (:guests, :day) RETURNING id
  done: Party {{ row.id }} is booked.
change: move_party
cancel: cancel_party
