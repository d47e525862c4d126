name: details
cases:
  - when: turn.mentioned | select('in', ['restaurant.people', 'hotel.people', 'hotel.stay', 'train.people']) | list
    run: book
  - {when: turn.group == 'restaurant', run: about_restaurant}
  - {when: turn.group == 'hotel', run: about_hotel}
  - {when: turn.group == 'attraction', run: about_attraction}
  - {when: turn.group == 'train', run: about_train}
  - {when: turn.group == 'taxi' and ride and not turn.mentioned, run: about_taxi}
run: search
