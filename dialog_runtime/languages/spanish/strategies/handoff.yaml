category: handoff
examples:
  - quiero hablar con una persona
  - páseme con un agente
  - puedo hablar con alguien
  - necesito a una persona de verdad
  - un humano, por favor
  - operador
  - póngame con atención al cliente
control: handoff
template: Le paso con una persona del equipo, que le responderá aquí.
