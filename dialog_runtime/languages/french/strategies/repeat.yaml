category: repeat
examples:
  - répétez, s'il vous plaît
  - pouvez-vous répéter
  - pardon
  - qu'avez-vous dit
  - vous disiez
  - encore une fois
  - je n'ai pas entendu
control: repeat
