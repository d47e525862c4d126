stories:
- story: Rent, and then leave
  steps:
  - user: can I hire a [small](size) bike
    intent: order_bike
  - action: bike_form
  - active_loop: bike_form
  - user: what is the price
    intent: faq/price
  - action: utter_faq
  - action: bike_form
  - active_loop: null
  - action: utter_booked
  - user: delete my account
    intent: delete-account
  - action: utter_sure
  - intent: affirm
  - action: action_delete
