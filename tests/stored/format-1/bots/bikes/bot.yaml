format: 1
language: en
timezone: Europe/London
database: {url: shop.sql, timeout_s: 2, max_rows: 3}
acts: exports/acts
include: [greet, thanks, goodbye, repeat, cancel, start_over, handoff]
slots:
  kind:
    query: SELECT DISTINCT kind FROM bikes
    values: {electric: [battery]}
    refresh_s: 60
    everyday: [road]
    identifier: false
    called: [sort of bike]
    ask: What sort of bike?
  branch:
    values: [harbour depot, station depot]
    droppable: [depot]
    typos: false
    buttons: true
    take_offers: true
    ask: From which branch?
  people: {type: number, min: 1, max: 6, ask: "For how many?"}
  hours: {type: number, decimals: true, min: 0.5, max: 8, after: [hours, hour]}
  day: {type: date, min: 0, max: 90, ask: "Which day?"}
  time: {type: time, min: "05:00", max: "18:00", clock: 24h, ask: "What time?"}
  helmets: {type: yes/no}
  ticket: {pattern: 'TK-(\d{4})', ask: "What is your ticket?"}
  customer: {type: text, before: [my name is, put it ... under]}
  model: {query: SELECT name FROM bikes}
  tour.town: {values: [Ashby, Birchford], group_words: [excursion], ask: "Which town?"}
  van.town: {same_as: [tour.town], ask: "Where to?"}
  van.meeting: {type: text, same_as: {tour.town: [where it starts]}}
fallback:
  examples: [who won the match, tell me a joke]
  cases:
    - when: '"match" in turn.text'
      run: menu
  template: I only know about bikes.
phrases:
  fallback: Come again?
  not_wired: Ask at the counter.
  error: Something slipped.
  missing: I don't know that.
  ask: "Your {slot}?"
  empty: Nothing found.
  no_more: That was the last.
  too_many: Narrow it down.
  no_search: Look for a bike first.
  be_definite: Name one.
  noted: Noted.
  changed: "The {slot} is now {value}."
  yes_or_no: Yes or no?
  declined: Left as it is.
  cancelled: Dropped.
  nothing_to_cancel: Nothing is under way.
  started_over: From the top.
  not_an_answer: Pardon?
  gave_up: Let's leave that.
  found: "There is {row}."
  done: Done.
  yes: Do it
  no: Leave it
sessions: {idle_s: 1800, handoff_idle_s: 86400, max: 500, lease_s: 10, namespace: bikes}
