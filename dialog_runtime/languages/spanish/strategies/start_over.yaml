category: start_over
examples:
  - empezar de nuevo
  - volver a empezar
  - reiniciar
  - empecemos desde el principio
  - podemos empezar de cero
  - empieza otra vez
control: start_over
