name: change_booking
need: [booking, people, day, time]
confirm: "Change your booking at {{ place.name }} to {{ people }} on {{ day | date }} at {{ time }}?"
database:
  query: UPDATE bookings SET people = :people, day = :day, time = :time WHERE reference = :booking_reference
  done: "Changed. Your reference is still {{ booking.reference }}."
