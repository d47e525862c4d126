name: menu
template: [What would you like?, Pick one of these.]
buttons:
  - {label: Electric bikes, run: find_bike, set: {kind: electric}}
  - I want a guided tour
