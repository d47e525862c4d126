category: forgot_pin
examples:
  - I forgot my PIN
  - I can't remember my PIN
  - how do I get a PIN reminder
  - reset my PIN
  - where can I see my PIN
  - my PIN is locked
template: You can see your card's PIN in the app, under Cards.
