category: closing
examples:
  - that is all I need
  - nothing else for now
  - no, that's everything
  - that's all, thank you
  - I'm all set
  - that will be all
  - that's all I need, bye
  - nothing more, thanks
  - that's it for today
  - all done here
cases:
  - when: act == "thank_you"
    template: You're welcome. Enjoy your meal!
  - retrieval:
