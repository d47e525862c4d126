version: "3.1"
intents: [greet, order_bike, inform, faq, check_order, opening, about, affirm, deny, delete-account, out_of_scope]
entities: [size, order_id, number, city]
slots:
  size:
    type: categorical
    values: [small, large]
    mappings: [{type: from_entity, entity: size}]
  count:
    type: float
    mappings: [{type: from_entity, entity: number}]
  order-ref:
    type: text
    mappings: [{type: from_entity, entity: order_id}]
  origin:
    type: text
    mappings: [{type: from_entity, entity: city, role: from}]
  destination:
    type: text
    mappings: [{type: from_entity, entity: city, role: to}]
  helmet:
    type: bool
    mappings:
      - {type: from_intent, intent: affirm, value: true, conditions: [{active_loop: bike_form, requested_slot: helmet}]}
      - {type: from_intent, intent: deny, value: false, conditions: [{active_loop: bike_form, requested_slot: helmet}]}
forms:
  bike_form:
    required_slots: [size, destination, helmet]
actions: [action_check_order, action_delete, action_unused]
responses:
  utter_greet:
    - text: Hello!
      buttons:
        - {title: A big bike, payload: '/order_bike{{"size": "large"}}'}
        - {title: Who are you?, payload: /about}
    - text: Hello, Slack!
      channel: slack
  utter_offer:
    - text: "We rent bikes: 18:30 {{sharp}} #1."
  utter_about:
    - text: A bike shop.
      image: https://example.com/shop.png
  utter_ask_size:
    - text: Which size?
  utter_ask_bike_form_destination:
    - text: Where to?
  utter_ask_helmet:
    - text: With a helmet?
  utter_booked:
    - text: A {size} bike to {destination}, with a helmet.
      condition: [{type: slot, name: helmet, value: true}]
    - text: A {size} bike to {destination}.
  utter_faq/price:
    - text: Ten a day.
  utter_faq/age:
    - text: From twelve years on.
  utter_opening:
    - text: We open at nine.
  utter_opening_there:
    - text: In {destination} we open at ten.
  utter_default:
    - text: Pardon?
  utter_sure:
    - text: Sure?
  utter_kept:
    - text: It stays.
  utter_spare:
    - text: Never said.
session_config:
  session_expiration_time: 30
