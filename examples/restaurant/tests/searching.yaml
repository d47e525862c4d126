- name: moving among results
  turns:
    - {user: I'm looking for a restaurant, asked: food}
    - {user: japanese, asked: area}
    - {user: downtown, contains: Maple Ramen}
    - {user: another one, contains: Tsukimi Garden}
    - {user: another one, bot: That's all I found.}
    - {user: not japanese, strategy: database, lacks: japanese}

- name: a restaurant by name, and a hook
  now: 2026-03-02 15:00
  turns:
    - {user: tell me about Silk Carp, contains: chinese food in the centre}
    - {user: is it open now, strategy: hook, calls: [opening_hours], contains: closed right now}

- name: buttons
  turns:
    - {user: "what can you do?", strategy: template, buttons: [Find a restaurant, Book a table]}
    - {user: Find a restaurant, asked: food}
    - {user: never mind, strategy: cancel}

- name: replies learned from the logs
  turns:
    - {user: I can't decide, strategy: decoder}
    - {user: nothing else for now, strategy: retrieval}

- name: a person takes over
  turns:
    - {user: I want to talk to a person, strategy: handoff}
    - {user: hello, bot: ""}
