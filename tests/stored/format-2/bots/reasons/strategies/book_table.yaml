# Written by `dialog-runtime train` (5c8439d5). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# The reason for contact in 17 conversations
# Share of turns: 4.8%
# Keywords: table, book, {number}, reserve, {time}, people, tomorrow, tonight, thursday, two
#
# Typical turns:
#   book {number} for tonight at {number}
#   book for {number} people
#   book us a table
#   book it
#
# Best logged replies:
#   For how many people?
#   {name} for {number} on {day} at {time}. Shall I book it?
#   Booked for {number} on {day} at {time}. Your reference is {reference}.
#   {name} for {number} tomorrow at {time}. Shall I book it?
#
# Below is a draft, made from the questions that agents usually asked. The bot uses none of it until
# you delete the line `draft: true`. Check each slot's type and values, and replace each `todo`.
#
# What the bot says for now:
#   For how many people?
#   Of course. Which restaurant?
#   What time?
#   Which day?

category: book_table
draft: true  # Delete this line to take the draft up.
slots:
  people: {type: number, ask: 'For how many people?'}
  date: {type: date, ask: 'Which day?'}
  time: {type: time, ask: 'What time?'}
steps:
  - need: [people]
  - need: [date]
  - need: [time]
  - confirm: 'Shall I book it?'
  - todo: Put your query or hook here, with what to say about its result.
