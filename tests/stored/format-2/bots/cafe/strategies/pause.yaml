category: pause
examples: [pause my coffee subscription, suspend the subscription, stop my subscription for a while]
steps:
  - need: [away, reason]
  - cases:
      - when: reason == "illness"
        steps: [{template: Get well soon.}]
      - steps: [{set: {length: 2 hours}}, {template: "Paused for {{ reason }}."}]
  - run: opening_hours
