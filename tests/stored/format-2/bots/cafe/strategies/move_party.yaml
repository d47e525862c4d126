name: move_party
need: [guests, day]
confirm: "Make it {{ guests }} on {{ day }}?"
database:
  query: UPDATE parties SET guests = :guests, day = :day WHERE id = :previous_id
  done: It was for {{ previous.guests }}, and is changed.
