intents: [card_lost]
slots:
  amount: {type: float}
  account: {type: categorical, values: [savings, checking]}
  has_funds: {type: bool, mappings: [{type: controlled}]}
  is_known: {type: bool, initial_value: false, mappings: [{type: controlled}]}
  sure: {type: bool}
  more: {type: bool}
actions: [check_funds, send_money]
responses:
  utter_ask_amount: [{text: How much?}]
  utter_ask_account:
    - text: From where?
      buttons: [{title: My nest egg, payload: /SetSlots(account=savings)}]
  utter_ask_sure: [{text: "Send {amount} from {account}?"}]
  utter_ask_again: [{text: Another?}]
  utter_positive: [{text: More than nothing.}]
  utter_no_funds: [{text: Not enough.}]
  utter_fee: [{text: There is a fee.}]
  utter_stopped: [{text: Stopped.}]
  utter_bye: [{text: Bye.}]
flows:
  transfer:
    description: Send money to somebody.
    persisted_slots: [account]
    steps:
      - call: pick_account
      - id: ask
        collect: amount
        rejections:
          - {if: slots.amount <= 0, utter: utter_positive}
      - action: check_funds
        next:
          - if: not slots.has_funds
            then:
              - action: utter_no_funds
              - set_slots: [amount: null]
                next: ask
          - if: slots.account = "savings" and (slots.amount > 50)
            then:
              - action: utter_fee
                next: confirm
          - else: confirm
      - id: confirm
        collect: sure
        ask_before_filling: true
        next:
          - if: slots.sure is false
            then:
              - action: utter_stopped
                next: END
          - else: send
      - id: send
        action: send_money
      - link: farewell
  pick_account:
    if: false
    steps:
      - collect: account
  farewell:
    if: slots.is_known
    description: Say goodbye.
    steps:
      - collect: more
        utter: utter_ask_again
      - action: utter_bye
  block_card:
    nlu_trigger: [intent: card_lost]
    steps:
      - noop: true
        next:
          - if: slots.account matches "sav.*"
            then:
              - action: send_money
          - else: END
  pattern_completed:
    steps:
      - action: utter_bye
