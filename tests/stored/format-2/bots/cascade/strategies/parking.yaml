category: parking
examples: [where can I park, is there a car park, do you have parking, parking near you]
template: About parking.
