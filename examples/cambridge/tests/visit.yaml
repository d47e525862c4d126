- name: a table, a sight, and a taxi between them
  turns:
    - {user: I'd like a cheap Italian restaurant in the north, slots: {restaurant.food: italian}, strategy: database}
    - {user: "Could I have their address and postcode?", contains: The address is}
    - {user: Please book a table for 3 on Friday, asked: restaurant.time}
    - {user: "19:00", strategy: confirm}
    - {user: yes, contains: Your reference is}
    - {user: I'd also like to visit a museum in the west, slots: {attraction.type: museum}, strategy: database}
    - {user: I need a taxi from the museum to the restaurant, asked: taxi.leaveat}
    - {user: It should arrive by 18:45, contains: arriving by 18:45}
    - {user: go ahead, contains: The driver's number}

- name: a train
  turns:
    - {user: I need a train to Ely on Monday, asked: train.departure}
    - {user: Cambridge, asked: train.leaveat}
    - {user: after 10:00, contains: reaches Ely}
    - {user: Please book 2 tickets, strategy: confirm, slots: {train.people: 2}}
    - {user: no, strategy: cancel}
