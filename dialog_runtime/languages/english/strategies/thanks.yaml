category: thanks
examples:
  - thanks
  - thank you
  - thanks a lot
  - thank you very much
  - many thanks
  - cheers
  - much appreciated
  - great, thanks
  - perfect, thank you
  - thanks for your help
  - ta
  - thx
  - ok ty
template: You're welcome.
