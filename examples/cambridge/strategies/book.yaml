name: book
cases:
  - {when: turn.group == 'restaurant', run: book_restaurant}
  - {when: turn.group == 'hotel', run: book_hotel}
  - {when: turn.group == 'attraction', run: about_attraction}
  - {when: turn.group == 'train', run: book_train}
  - {when: turn.group == 'taxi', run: book_taxi}
template: I can book a table, a room, a train or a taxi. Which do you need?
