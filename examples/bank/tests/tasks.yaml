- name: identification, then a balance and a payment
  turns:
    - {user: "how much have I got in savings?", asked: customer_number}
    - {user: "12345678", asked: pin}
    - {user: "1111", contains: don't match, asked: customer_number}
    - {user: "it's 12345678, and the pin is 2468", bot: "Thank you, Robin. Your savings account has £3200.00."}
    - {user: "please pay the gym 40 pounds", asked: reference}
    - {user: go back, asked: amount}
    - {user: "45.555", contains: whole pence, asked: amount}
    - {user: "45.50", asked: reference}
    - {user: skip, bot: "Send £45.50 to the gym?"}
    - {user: "yes", calls: [transfer], contains: £795.00 left}
    - {user: make it 50, contains: stands, calls: []}

- name: three wrong tries end it for the session
  turns:
    - {user: tell me my balance, asked: customer_number}
    - {user: 12345678 pin 1111, contains: don't match}
    - {user: 12345678 pin 2222, contains: don't match}
    - {user: 12345678 pin 3333, contains: too many tries, strategy: handoff}

- name: two requests, a follow-up and a digression
  turns:
    - {user: I have lost my debit card and need to update my address, asked: customer_number}
    - {user: 12345678 pin 2468, contains: "Block your debit card?"}
    - {user: "yes", calls: [block_card], contains: "a new one?"}
    - {user: "is there a fee if I withdraw 300?", contains: [free in the UK, "a new one?"], slots: {amount: none}}
    - {user: yes please, calls: [order_card], asked: address}
    - {user: 12 Elm Street, bot: "Change your address to 12 Elm Street?"}
    - {user: "yes, and also what's my balance", calls: [change_address, balances], contains: [is changed, £840.50]}

- name: a task that confirms interrupts another
  turns:
    - {user: I want to pay the landlord, asked: customer_number}
    - {user: 12345678 pin 2468, asked: amount}
    - {user: "oh, my credit card was stolen", bot: "Block your credit card?"}
    - {user: "yes", calls: [block_card]}
    - {user: nope, contains: back to your other request, asked: amount}
    - {user: "900", asked: reference}
    - {user: March rent, bot: "Send £900 to the landlord, marked March rent?"}
    - {user: "yes", contains: sent nothing}

- name: two payments in one message
  turns:
    - {user: send 50 to the gym and 30 to the plumber, asked: customer_number}
    - {user: 12345678 pin 2468, asked: reference}
    - {user: "no", bot: "Send £50 to the gym?"}
    - {user: "yes", calls: [transfer, check_amount], asked: reference}
    - {user: nothing, bot: "Send £30 to the plumber?"}

- name: questions
  turns:
    - {user: "when are you open, and what number can I call?", contains: [9 to 5, 01632 960100]}
    - {user: "will my card work overseas?", category: abroad}
