- name: hiring a bike
  now: 2026-03-02 12:00
  timezone: Asia/Tokyo
  context: {user: robin}
  turns:
    - {user: I want to hire a bike, category: find_bike, asked: kind, strategy: ask, act: question}
    - {user: touring, contains: Curlew, lacks: Dunlin, slots: {kind: touring, people: none}}
    - {user: "book it for 2 tomorrow at 10:00", buttons: [Do it, Leave it], slots: {day: 2026-03-03}}
    - {user: yes, bot: "Booking 1: Curlew for 2, 2026-03-03 at 10:00, for robin."}
- name: asking about a repair
  context: {user: robin}
  hooks: {repair_status: {stage: on the stand}}
  turns:
    - {user: status of repair TK-4711, calls: [repair_status], bot: "Repair 4711 is on the stand, robin."}
