category: opening_hours
examples:
  - what are your opening hours
  - when do you open
  - are you open on Saturday
  - what time do branches close
  - are the branches open today
  - opening times
template: Branches open from 9 to 5 on weekdays, and until noon on Saturdays.
