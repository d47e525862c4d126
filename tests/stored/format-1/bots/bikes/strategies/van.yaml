category: van
examples: [I need a van, send a van to Birchford, can a van carry the luggage, order a van to the tour]
need: [van.town]
hook: order_van
