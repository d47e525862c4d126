category: cancel
examples:
  - cancelar
  - cancela eso
  - déjalo
  - olvídalo
  - olvídelo
  - basta
  - ya no hace falta
  - he cambiado de idea
  - mejor lo dejamos
control: cancel
