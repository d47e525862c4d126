category: repeat
examples:
  - bitte wiederholen
  - können Sie das wiederholen
  - wie bitte
  - was haben Sie gesagt
  - sag das noch mal
  - noch einmal bitte
  - das habe ich nicht mitbekommen
control: repeat
