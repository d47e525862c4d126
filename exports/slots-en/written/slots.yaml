# Model-written. For each part that a slot plays in values.txt, the ways in which an author might define it.
thing:
  - food: {values: [korean, mexican, sushi, seafood, tapas, french, indian, vegan, noodles], ask: "What kind of food?"}
  - colour: {values: [purple, yellow, beige, navy, silver, orange]}
  - topping: {values: [mushrooms, anchovies, onions, peppers, pineapple, bacon], ask: "Which topping?"}
  - plan: {values: [basic, premium, platinum, starter, unlimited], ask: "Which plan would you like?"}
  - genre: {values: [horror, jazz, romance, comedy, fantasy, biography]}
  - product: {values: [Kindle, Roomba, Walkman, Aeropress, table, chair], identifier: true}
  - brand: {values: [Volvo, Samsung, Toyota, Nikon, Lenovo]}
place:
  - area: {values: [eastside, harbour, suburbs, old town, riverside], ask: "Which part of town?"}
  - branch: {values: [Soho, Camden, Brooklyn, Midtown]}
  - location: {values: [Oslo, Madrid, Denver, Lyon], ask: "Where?"}
window:
  - window: {values: [morning, afternoon, evening, night]}
feature:
  - balcony: {type: yes/no}
  - breakfast: {type: yes/no, ask: "Would you like breakfast?"}
  - has_garden: {type: yes/no}
  - add_insurance: {type: yes/no}
  - needs_receipt: {type: yes/no}
  - smoking_allowed: {type: yes/no}
  - wheelchair_access: {type: yes/no}
  - extra_luggage: {type: yes/no}
people:
  - people: {type: number}
  - people: {type: number, ask: "For how many people?"}
  - guests: {type: number}
  - party_size: {type: number}
  - passengers: {type: number, ask: "How many are travelling?"}
  - attendees: {type: number, ask: "How many people are coming?"}
  - covers: {type: number, after: [people], ask: "How many of you?"}
count:
  - quantity: {type: number}
  - how_many: {type: number, ask: "How many?"}
  - units: {type: number, ask: "How many would you like?"}
  - copies: {type: number}
  - value: {type: number, decimals: true}
measure:
  - score: {type: number, decimals: true}
  - size: {type: number}
  - weight: {type: number, decimals: true}
  - age: {type: number, ask: "How old are you?"}
  - level: {type: number}
  - floor: {type: number}
tickets:
  - tickets: {type: number}
  - number_of_tickets: {type: number, after: [ticket, tickets]}
  - places: {type: number, after: [tickets, people]}
amount:
  - value: {type: number, decimals: true}
sum:
  - deposit: {type: money}
  - total: {type: money, ask: "How much?"}
day:
  - day: {type: date}
  - date: {type: date, ask: "Which day?"}
  - when: {type: date}
time:
  - time: {type: time}
  - hour: {type: time, ask: "What time?"}
code:
  - ticket: {pattern: 'TK-\d{3}'}
origin destination:
  - {origin: &cities {values: [Bristol, Glasgow, Dover, Austin, Milan, Porto]}, destination: *cities}
  - {from: *cities, to: *cities}
  - {departure: *cities, destination: *cities}
  - {from_city: *cities, to_city: *cities}
  - {departure_station: *cities, arrival_station: *cities}
  - {source: *cities, target: *cities}
  - {start: *cities, end: *cities}
  - {pickup: *cities, dropoff: *cities}
start end:
  - {start_date: &date {type: date}, end_date: *date}
  - {check_in: *date, check_out: *date}
  - {first_day: *date, last_day: *date}
  - {from_date: *date, to_date: *date}
  - {begins: *date, ends: *date}
  - {since: *date, until: *date}
out back:
  - {departure_date: *date, return_date: *date}
  - {leaving: *date, returning: *date}
  - {outbound_date: *date, inbound_date: *date}
in out:
  - {check_in_date: *date, check_out_date: *date}
  - {checkin: *date, checkout: *date}
  - {arrival_day: *date, last_day: *date}
old new:
  - {current_tier: &tiers {values: [bronze, copper, diamond, emerald]}, new_tier: *tiers}
  - {old_tier: *tiers, new_tier: *tiers}
  - {from_account: *tiers, to_account: *tiers}
  - {source_account: *tiers, target_account: *tiers}
