category: tour
examples: [I want a guided tour, is there a tour of Ashby, any excursion with a guide, join a tour]
need: [tour.town]
cases:
  - when: people > 4
    template: "A private tour of {{ tour.town }} suits {{ people }}."
  - when: act == "question"
    template: "Yes, there is a tour of {{ tour.town }}."
template: "The tour of {{ tour.town }} leaves at noon."
