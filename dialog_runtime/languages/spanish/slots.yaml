# How Spanish counts, negates, waives and answers. docs/languages.md explains the keys.

refusals:
  between: Lo siento, tiene que estar entre {low} y {high}.
  at_least: Lo siento, el mínimo es {low}.
  at_most: Lo siento, el máximo es {high}.
  not_before: "Lo siento, lo más pronto posible es: {low}."
  not_after: "Lo siento, lo más tarde posible es: {high}."
  whole: Lo siento, tiene que ser un número entero.
  weekday: El {date} es {weekday}.
  currency: Lo siento, tiene que ser en {currency}.
  length: Lo siento, tienen que ser {length} dígitos.
  phone: Lo siento, no parece un número de teléfono completo.

cues:
  people:
    names: personas, comensales
    called: cuántas personas, personas
    before: mesa para, somos
    after: personas, persona, comensales
  adults: {names: adultos, after: "adulto, adultos"}
  children: {names: niños, after: "niño, niños, niña, niñas"}
  nights: {names: noches, after: "noche, noches"}
  origin: {names: origen, called: origen, before: "de, desde"}
  destination: {names: destino, called: destino, before: "a, hasta, hacia"}
  area: {names: "zona, barrio", called: "zona, barrio, parte de la ciudad"}
  food: {names: "comida, cocina", called: "comida, cocina"}
  price: {names: precio, called: "precio, presupuesto"}
  date: {names: "día, fecha", called: "día, fecha"}
  time: {names: hora, called: hora}

everyday: sí, no, ni, nada, todo, todos, otro, otra, más, menos, mismo, el, la, los, las, un, una, uno, y, o, pero, para,
  por, con, sin, de, del, al, en, que, como, cuando, donde, este, esta, eso, quiero, puedo, puede, tengo, tiene, hay,
  muy, bien, bueno, vale, claro, hola, gracias, favor, mejor, solo, también, ahora, algo, antes, mi, su, es, son
articles: el, la, los, las
conjunction: y
plural: s
people: personas, comensales, huéspedes, pasajeros, viajeros, asistentes
measures:
  mile: milla, millas
  kilometre: kilómetro, kilómetros
  metre: metro, metros
  centimetre: centímetro, centímetros
  kilogram: kilogramo, kilogramos
  gram: gramo, gramos
  litre: litro, litros
sums: importe, monto, precio, coste, presupuesto
ends: hasta, fin, vuelta, regreso
how_many: cuántos, cuántas, número de

# Numbers
number_before: para, somos, seremos, son, es, sean, mejor, solo, no, perdón
bare_after: por favor, gracias, en, a, al, el, la, para, por, y, o, pero, si, es, son, esta, este, sería, va, me, nos,
  que, con, desde, hasta, mejor, entonces, hoy, mañana, sino
measure_after: minuto, minutos, hora, horas, día, días, noche, noches, semana, semanas, mes, meses, año, años
pronoun: un, una

# Ruling out and leaving open
negation: no, ni, sin, nada de, excepto, salvo, todo menos, cosa menos, cualquiera menos, tampoco, odio, en vez de,
  en vez del, en lugar de, en lugar del
no_negation_after: por qué
before_value: quiero, queremos, me, nos, gusta, gustan, apetece, puedo, podemos, sea, comer, ir, comida, cocina,
  restaurante, nada, el, la, los, las, un, una, en, a, al, de, del, para
negation_after: no $, no me gusta $, no me apetece $, no quiero $, no puedo $, tampoco $
alternative: o, u, ni
indifference: da igual, da lo mismo, no me importa, no importa, es igual, es indiferente, cualquiera $, lo que sea $,
  donde sea, cuando sea, sin preferencia, no tengo preferencia*
any: cualquier, cualquier tipo de
same: mismo, misma
clause_break: pero, aunque, siempre que, mientras

# Answers
takes_offer: ^ sí, ^ vale, ^ perfecto, ^ de acuerdo, reserv*
declines_offer: no, otro, otra
correction: no, mejor, perdón, espera, espere, cambi*, en realidad
no_answer: no sé, no lo sé, ni idea, no me acuerdo, no recuerdo, gracias, hola, espera, un momento, por qué
lead_in: me llamo, mi nombre es, a nombre de, soy, es
please: por favor, gracias

# Picking a row
ordinals:
  1: primero, primera, primer
  2: segundo, segunda
  3: tercero, tercera, tercer
  4: cuarto, cuarta
  5: quinto, quinta
  6: sexto, sexta
  7: séptimo, séptima
  8: octavo, octava
  9: noveno, novena
  10: décimo, décima
  -1: último, última
before_ordinal: el, la, del, al
after_ordinal: opción, resultado, sitio, por favor, para, entonces, me, está, suena
option: opción, resultado, ^ número, el número, la número
