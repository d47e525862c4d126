name: cancel_booking
need: [booking]
confirm: "Cancel your booking at {{ place.name }} for {{ people }} on {{ day | date }}?"
database:
  query: DELETE FROM bookings WHERE reference = :booking_reference
  done: Your booking is cancelled.
