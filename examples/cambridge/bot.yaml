# A guide to Cambridge over the MultiWOZ database. The slots are named as in that corpus's dialogue state.
language: en
timezone: Europe/London
database: sqlite:///cambridge.db
include: [greet, thanks, goodbye]
fallback:
  cases:
    - {when: turn.mentioned, run: search}
  template: Sorry, I didn't follow that. I can help with restaurants, hotels, attractions, trains and taxis.

slots:
  restaurant.name:
    query: SELECT name FROM restaurant
    values:
      restaurant two two: [restaurant 22, restaurant 2 2]
      restaurant one seven: [restaurant 17, restaurant 1 7]
      the good luck chinese food takeaway: [good luck chinese]
    droppable: [restaurant, cambridge, and bar, and grill, and coffee bar, and wine shop, kitchen and bar]
    take_offers: true
    group_words: [eat, dine, dining, food, table, dinner, lunch, meal, cuisine, serves, serving, hungry]
    ask: Which restaurant?
  restaurant.food:
    query: SELECT DISTINCT food FROM restaurant
    # Cuisines that Cambridge lacks are listed too, so that the bot can say so.
    values:
      [
        afghan, afternoon tea, american, australian, austrian, barbecue, basque, belgian, brazilian, cantonese,
        caribbean, catalan, christmas, corsican, cuban, danish, eastern european, english, eritrean, fusion, german,
        greek, halal, hungarian, indonesian, irish, jamaican, kosher, latin american, light bites, malaysian,
        middle eastern, modern american, modern english, molecular gastronomy, moroccan, new zealand, north african,
        north indian, northern european, pan asian, persian, polish, polynesian, romanian, russian, scandinavian,
        scottish, singaporean, south african, south indian, sri lankan, steakhouse, swedish, swiss, traditional,
        tuscan, vegan, vegetarian, venetian, welsh,
      ]
    called: [type of restaurant, kind of restaurant]
    ask: What kind of food?
  restaurant.area:
    values:
      centre: [center, central, downtown]
      north: [northern, northside]
      south: [southern, southside]
      east: [eastern, eastside]
      west: [western, westside]
    ask: Which part of town?
  restaurant.pricerange:
    values:
      cheap: [inexpensive, cheaply, cheaper, cheapest, low cost, low priced, on a budget, affordable]
      moderate: [moderately, mid range, mid priced, medium price, medium priced, reasonably priced]
      expensive: [expensively, upscale, high end, pricey, luxury, fancy, fine dining]
    ask: Cheap, moderate or expensive?
  restaurant.people: {type: number, min: 1, max: 20, ask: "For how many people?"}
  restaurant.day:
    values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]
    ask: Which day?
  restaurant.time: {type: time, min: "10:00", max: "23:30", ask: "What time?"}

  hotel.name:
    query: SELECT name FROM hotel
    values:
      a and b guest house: [a and b, a&b guest house]
      express by holiday inn cambridge: [holiday inn]
      huntingdon marriott hotel: [marriott]
    droppable: [hotel, guest house, guesthouse, lodge guest house, lodge guesthouse, bed and breakfast, b and b]
    take_offers: true
    group_words:
      [
        place to stay, places to stay, somewhere to stay, room, rooms, lodging, accommodation, accommodations,
        guesthouse, guesthouses, nights,
      ]
    ask: Which hotel?
  hotel.type:
    values:
      guesthouse: [guesthouses, guest houses]
      hotel: []
    everyday: [hotel, hotels]  # "I need a hotel" mostly means any place to stay.
    before: [type of, be a, be in a, is a, prefer a, actual, regular]
    called: [guesthouse]
    ask: A hotel or a guesthouse?
  hotel.area:
    values:
      centre: [center, central, downtown]
      north: [northern, northside]
      south: [southern, southside]
      east: [eastern, eastside]
      west: [western, westside]
    ask: Which part of town?
  hotel.pricerange:
    values:
      cheap: [inexpensive, cheaply, cheaper, cheapest, low cost, low priced, on a budget, affordable]
      moderate: [moderately, mid range, mid priced, medium price, medium priced, reasonably priced]
      expensive: [expensively, upscale, high end, pricey, luxury, fancy, fine dining]
    ask: Cheap, moderate or expensive?
  hotel.stars:
    type: number
    min: 0
    max: 5
    after: [star, stars]
    before: [star of, rating of, stars of]
    called: [star, stars, rating]
    ask: How many stars?
  hotel.internet:
    values:
      yes: [internet, wifi]
      no: []
    called: [internet, wifi]
    ask: Do you need wifi?
  hotel.parking:
    values:
      yes: [parking]
      no: []
    ask: Do you need parking?
  hotel.people: {type: number, min: 1, max: 20, ask: "For how many people?"}
  hotel.day:
    values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]
    ask: Which day do you arrive?
  hotel.stay:
    type: number
    min: 1
    max: 30
    after: [night, nights, day, days]
    called: [nights, days, how long]
    ask: For how many nights?

  attraction.name:
    query: SELECT name FROM attraction
    droppable:
      [
        nightclub, cinema, gallery, co, and astroturf pitch, of the history of science, at girton college,
        fen causeway,
      ]
    take_offers: true
    group_words:
      [
        places to go, to see, to do in, place to go, things to do, something to do, to visit, sightseeing,
        worth seeing, something fun, museum, college, park, theatre, church, club, nightclub, pool, cinema, gallery,
      ]
    everyday: [the place]
    ask: Which attraction?
  attraction.type:
    query: SELECT DISTINCT type FROM attraction
    values:
      architecture: [architectural]
      boat: [boating]
      cinema: [movie theater, movie theatre, movies]
      entertainment: [entertaining]
      multiple sports: [sports, sport]
      nightclub: [night clubs]
      swimming pool: [pool, pools, swimming, swim]
      theatre: [theater, theaters]
    called: [type, kind of attraction]
    ask: What kind of attraction?
  attraction.area:
    values:
      centre: [center, central, downtown]
      north: [northern, northside]
      south: [southern, southside]
      east: [eastern, eastside]
      west: [western, westside]
    ask: Which part of town?

  train.departure:
    query: SELECT DISTINCT departure FROM train
    values:
      birmingham new street: [birmingham]
      london kings cross: [kings cross]
      london liverpool street: [liverpool street, london liverpool, liverpool]
      stansted airport: [stansted, airport]
    group_words: [ticket, tickets, travel time, train id]
    ask: Where are you leaving from?
  train.destination:
    query: SELECT DISTINCT destination FROM train
    values:
      birmingham new street: [birmingham]
      london kings cross: [kings cross]
      london liverpool street: [liverpool street, london liverpool, liverpool]
      stansted airport: [stansted, airport]
    ask: Where are you going?
  train.day:
    values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]
    ask: Which day?
  train.leaveat:
    type: time
    clock: 24h
    before: [leave, leaves, leaving, depart, departs, departing, departure, after, leave ... by, leaving ... by]
    called: [leave, depart, departure time]
    ask: When do you want to leave?
  train.arriveby:
    type: time
    clock: 24h
    before:
      [
        arrive, arrives, arriving, arrival, by, before, get there, be there, arrive ... by, arrives ... by,
        arriving ... by, get ... by, gets ... by,
      ]
    called: [arrive, arrival]
    ask: When do you need to arrive?
  train.people:
    type: number
    min: 1
    max: 20
    after: [ticket, tickets, seat, train tickets, round trip tickets]
    ask: How many tickets?

  taxi.departure:
    same_as: [restaurant.name, hotel.name, attraction.name]
    before: [pick ... up, picked up, between]
    group_words: [cab, commute]
    ask: Where should the taxi pick you up?
  taxi.destination:
    same_as: [restaurant.name, hotel.name, attraction.name]
    ask: Where is the taxi going?
  taxi.leaveat:
    type: time
    clock: 24h
    before:
      [
        leave, leaves, leaving, depart, departs, departing, after, pick ... up, picked up, picked up by,
        pick ... up by, leave ... by, leaving ... by,
      ]
    called: [leave, depart, picked up, departure time]
    ask: When do you want to leave?
  taxi.arriveby:
    type: time
    clock: 24h
    before:
      [
        arrive, arrives, arriving, arrival, by, before, get there, be there, arrive ... by, arrives ... by,
        arriving ... by, get ... by, gets ... by,
      ]
    called: [arrive, arrival]
    same_as:
      restaurant.time:
        [
          reservation time, booked time, booking time, in time, on time, by my reservation, for my reservation,
          for the reservation, by the reservation, before my reservation, before the reservation,
          time of my reservation, time of the reservation,
        ]
    ask: When do you need to arrive?
