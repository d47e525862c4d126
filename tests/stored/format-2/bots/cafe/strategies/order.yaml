category: order
examples: [I want a latte, two mochas please, get me a large tea, a coffee to take away]
clear: [drinks, cakes]
steps:
  - need: [drinks]
  - ask: Anything to eat?
    buttons:
      - {label: Cake, steps: [{need: [cakes]}]}
      - {label: Nothing, steps: [{forget: [cakes]}]}
  - confirm: "{% for line in drinks %}{{ line.count }} {{ line.size }} {{ line.item }}, {% endfor %}right?"
  - {hook: send, template: "Order {{ number }} is placed."}
