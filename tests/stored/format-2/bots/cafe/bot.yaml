format: 1
language: en
timezone: Europe/London
database: shop.sql
hook_timeout_s: 5
include: [greet, thanks, goodbye, handoff]
sessions: {namespace: cafe, retry_s: 600}
slots:
  pin: {type: digits, length: 4, sensitive: true, tries: 3, ask: "Your PIN?"}
  drinks: {values: [latte, mocha, tea], options: [size], ask: "Which drinks?"}
  size: {values: [small, large], ask: "What size?"}
  cakes: {values: [scone, brownie], counted: true, ask: "Which cakes?"}
  extras: {values: [candles, flowers, balloons], many: true, ask: "Which extras?"}
  guests: {type: number, validate: check_guests, ask: "How many guests?"}
  day: {type: date, ask: "Which day?"}
  note: {type: text, only_if_asked: true, interruptions: [opening_hours], ask: "Any note?"}
  amount: {type: money, currency: GBP, ask: "How much?"}
  who: {type: name, ask: "Who is it for?"}
  street: {type: address, ask: "Which address?"}
  email: {type: email, ask: "Your email?"}
  phone: {type: phone, region: GB, ask: "Your phone?"}
  length: {type: duration, ask: "For how long?"}
  away: {type: period, ask: "Which days?"}
  reason: {values: [holiday, illness], open: true, ask: "Why?"}
phrases: {resuming: Back to it.}
