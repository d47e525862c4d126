category: goodbye
examples:
  - adiós
  - hasta luego
  - hasta pronto
  - hasta la próxima
  - chao
  - nos vemos
  - gracias, adiós
  - que tenga un buen día
  - me tengo que ir
control: cancel
template: ¡Hasta luego!
