version: "3.1"
rules:
- rule: Greet
  steps:
  - intent: greet
  - action: utter_greet
  - action: utter_offer
- rule: About
  steps:
  - intent: about
  - action: utter_about
- rule: Questions
  steps:
  - intent: faq
  - action: utter_faq
- rule: Start the form
  steps:
  - intent: order_bike
  - action: bike_form
  - active_loop: bike_form
- rule: Submit the form
  condition:
  - active_loop: bike_form
  steps:
  - action: bike_form
  - active_loop: null
  - slot_was_set:
    - requested_slot: null
  - action: utter_booked
- rule: Opening there
  condition:
  - slot_was_set:
    - destination
  steps:
  - intent: opening
  - action: utter_opening_there
- rule: Opening
  steps:
  - intent: opening
  - action: utter_opening
stories:
- story: Check an order
  steps:
  - intent: check_order
  - action: action_check_order
- story: Delete
  steps:
  - intent: delete-account
  - action: utter_sure
  - intent: affirm
  - action: action_delete
- story: Keep
  steps:
  - intent: delete-account
  - action: utter_sure
  - intent: deny
  - action: utter_kept
