category: ask_hours
examples:
  - what are the opening hours?
  - when do they close
  - what time does it open?
  - is it open now
  - are they open late?
  - opening times please
  - are they open on Monday
  - what time do they shut
need: [place]
hook: opening_hours
