- name: a booking is changed, and then cancelled
  now: 2026-03-02 12:00
  turns:
    - {user: thai in the north please, contains: Lemongrass Lane}
    - {user: book it for 4 on friday at 7pm, strategy: confirm}
    - {user: "yes", contains: Booked}
    - {user: make it 6, bot: "Change your booking at Lemongrass Lane to 6 on Friday 6 March at 19:00?"}
    - {user: "yes", contains: Changed}
    - {user: I need to change my booking, bot: "What would you like to change?"}
    - {user: the day, asked: day}
    - {user: saturday, contains: 6 on Saturday 7 March}
    - {user: "yes", contains: Changed}
    - {user: cancel the booking for 6 on saturday, contains: Cancel your booking at Lemongrass Lane}
    - {user: "yes, cancel it", bot: Your booking is cancelled.}

- name: two questions at once, and a remark that leaves no value
  now: 2026-03-02 12:00
  turns:
    - {user: thai in the north please, contains: Lemongrass Lane}
    - {user: "what's the address and phone number?", contains: [44 Larch Street, 01632 960341]}
    - {user: whats cheaper, lacks: how many}
    - {user: list them all, lacks: Goodbye}
    - {user: will it rain tomorrow, strategy: fallback}
    - {user: book it for 2, asked: day}
