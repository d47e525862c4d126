category: repeat
examples:
  - repita, por favor
  - puede repetirlo
  - repite eso
  - cómo dice
  - qué ha dicho
  - dígalo otra vez
  - perdón, no lo he oído
control: repeat
