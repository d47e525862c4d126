name: book_train
need: [journey, train.people]
keep: [train.people]  # For "the same day" and "the same people".
confirm: >-
  Book {{ journey.trainid }} on {{ journey.day | title }} at {{ journey.leaveat }} for {{ train.people }}?
database:
  query: >
    INSERT INTO booking (reference, kind, name, people, day, time)
    VALUES (upper(substr(:write_key, 1, 8)), 'train', :journey_trainid, :train_people,
    :journey_day, :journey_leaveat)
    RETURNING *
  remember: receipt
  done: Booked. Your reference is {{ receipt.reference }}.
