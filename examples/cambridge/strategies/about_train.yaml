name: about_train
need: [journey]
template: >-
  {{ journey.trainid }} runs from {{ journey.leaveat }} to {{ journey.arriveby }}, takes {{ journey.duration }}
  and costs {{ journey.price }}.
