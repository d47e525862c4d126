format: 1
category: find_bike
examples: [I want to hire a bike, do you rent touring bikes, any electric bikes at the station, looking for a bike, a folding bike please]
need: [kind]
database:
  query: SELECT name, price, lock FROM bikes WHERE kind = :kind [[AND branch = :branch]] ORDER BY price
  remember: bike
  fills: {model: name}
  found: "I have {{ count }}. The {{ bike.name }} costs {{ row.price }}."
  empty: I have no such bike.
