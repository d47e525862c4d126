language: en
timezone: Europe/London
database: restaurants.sql   # A script gives a throwaway database. A real bot has a URL here.
include: [greet, thanks, goodbye, repeat, cancel, start_over, handoff]
slots:
  name: {query: SELECT name FROM restaurants}
  area:
    values: {north: [], south: [], east: [], west: [], centre: [center, downtown]}
    ask: Which part of town?
  food: {query: SELECT DISTINCT food FROM restaurants, ask: "What kind of food?"}
  price:
    values: {cheap: [inexpensive, budget], moderate: [mid-range], expensive: [fancy, upmarket]}
  people: {type: number, min: 1, max: 12, ask: "For how many?"}
  day: {type: date, min: 0, ask: "Which day?"}
  time: {type: time, min: "11:00", max: "22:30", ask: "What time?"}
fallback:
  template: Sorry, I didn't follow that. I can find a restaurant, and book a table there.
  examples:   # Turns to reject
    - will it rain tomorrow
    - how hot is it outside
    - call me a cab
    - when is the next bus
    - book me a flight
    - I need a hotel room
    - tell me a story
    - sing me a song
    - what is the capital of Peru
    - who is the prime minister
    - what's the football score
    - how do I change my email
    - my laptop won't start
    - what is seven times eight
    - set an alarm
    - what's on television
    - translate this into French
    - how tall is Everest
    - where is my parcel
    - what is my bank balance
    - turn on the lights
    - do you know any riddles
    - what's in the news
    - how do I fix a puncture
