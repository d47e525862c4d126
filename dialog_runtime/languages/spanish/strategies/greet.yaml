category: greet
examples:
  - hola
  - buenas
  - buenos días
  - buenas tardes
  - buenas noches
  - hola, buenas
  - hola, qué tal
  - saludos
  - ¡Hola!
template: ¡Hola! ¿En qué puedo ayudarle?
