category: cancel
examples:
  - cancel
  - cancel that
  - never mind
  - forget it
  - forget about it
  - stop
  - scrap that
  - I changed my mind
  - leave it, thanks
control: cancel
