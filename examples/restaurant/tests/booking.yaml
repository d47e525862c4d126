- name: search, ask and book
  now: 2026-03-02 12:00
  turns:
    - {user: "cheap thai in the north?", category: find_restaurant, bot: Lemongrass Lane serves thai food in the north.}
    - {user: "what's their phone number?", contains: 01632 960341}
    - {user: book it, asked: people}
    - {user: "4", category: book_table, asked: day}
    - {user: "what's the address?", contains: [44 Larch Street, "Which day?"]}
    - user: tomorrow at 7
      bot: Book Lemongrass Lane for 4 on Tuesday 3 March at 19:00?
      buttons: [Yes, No]
    - {user: "yes, but make it 8", strategy: confirm, slots: {people: 8}}
    - {user: yep, contains: Your reference is, slots: {people: none}}

- name: a correction books the new restaurant
  now: 2026-03-02 12:00
  turns:
    - {user: any thai places in the north, contains: Lemongrass Lane}
    - {user: book a table for 4 tomorrow at 7pm, strategy: confirm}
    - {user: actually make it chinese, contains: Book Jade Heron for 4}
    - {user: make it 30, strategy: refusal, slots: {people: 4}}
    - {user: no, strategy: cancel, lacks: reference}

- name: a short request in the examples' own words, and one that has another word
  turns:
    - {user: can I book a massage, strategy: fallback}
    - {user: any thai places in the north, contains: Lemongrass Lane}
    - {user: can I book, asked: people}
