# build.py sends the discovered categories to search, book, details or farewell.
# A category tells what the user wants done, and the slots' group tells what it is about.
name: search
cases:
  - when: turn.mentioned | select('in', ['restaurant.people', 'hotel.people', 'hotel.stay', 'train.people']) | list
    run: book
  # With no new terms, or with a name, the user wants to hear about a place and not to find one.
  - when: turn.group and turn.group != 'taxi' and (not turn.mentioned or turn.group ~ '.name' in turn.mentioned)
    run: details
  - {when: turn.group == 'restaurant', run: find_restaurant}
  - {when: turn.group == 'hotel', run: find_hotel}
  - {when: turn.group == 'attraction', run: find_attraction}
  - {when: turn.group == 'train', run: find_train}
  - {when: turn.group == 'taxi', run: book_taxi}
template: I can help with restaurants, hotels, attractions, trains and taxis in Cambridge. What do you need?
