# What the bot says and recognises by itself in Spanish. docs/languages.md explains the keys.

phrases:
  fallback: Lo siento, no le he entendido. ¿Puede decirlo de otra manera?
  not_wired: Lo siento, todavía no puedo ayudarle con eso.
  error: Lo siento, algo ha fallado por mi parte. Inténtelo de nuevo, por favor.
  unknown: Lo siento, algo ha fallado y no sé si se ha completado. Puede intentarlo de nuevo sin riesgo.
  missing: Lo siento, no tengo esa información.
  ask: ¿Qué anoto para {slot}?
  empty: Lo siento, no he encontrado nada que coincida.
  no_more: Eso es todo lo que he encontrado.
  too_many: Hay más, pero no puedo mostrarlo todo. ¿Puede concretar un poco?
  no_search: ¿Qué quiere que busque?
  be_definite: Lo siento, para eso necesito una respuesta concreta.
  noted: De acuerdo.
  changed: He cambiado {slot} a {value}.
  yes_or_no: Responda sí o no, por favor.
  declined: De acuerdo, no lo haré.
  cancelled: De acuerdo, no sigo adelante con eso.
  left_alone: De acuerdo, lo dejo todo como está.
  nothing_to_cancel: No hay nada en curso que pueda detener.
  started_over: De acuerdo, empecemos de nuevo.
  not_an_answer: Lo siento, no le he entendido.
  gave_up: Lo siento, no consigo entenderle, así que lo dejamos por ahora.
  found: He encontrado {row}.
  done: Ya está hecho.
  resuming: Volvamos ahora a su otra solicitud.
  dropped: No he seguido adelante con su solicitud anterior.
  withdrawn: De acuerdo, {value} no.
  rest_dropped: De acuerdo. Lo que ya he hecho se mantiene.
  unknown_stands: De acuerdo, no lo intentaré de nuevo. No sé si el intento anterior se ha completado.
  too_many_requests: Es más de lo que puedo atender a la vez, así que vuelva a pedirme lo que falte.
  missed_request: Lo siento, hay una parte con la que no puedo ayudarle.
  did_you_mean: ¿Se refiere a {options}?
  which: ¿Cuál prefiere, {options}?
  either: "{first} o {last}"
  for_line: "Para {item}:"
  whole_count: Lo siento, la cantidad tiene que ser un número entero.
  invalid: Lo siento, no puedo aceptar eso.
  too_many_tries: Lo siento, han sido demasiados intentos y no puedo continuar con esto.
  no_way_back: No hay ninguna pregunta anterior a la que volver.
  stands: Lo siento, aquí no puedo cambiarlo ni cancelarlo, así que se queda como está.
  nothing_finished: Lo siento, no tengo nada de esta conversación que cambiar o cancelar.
  what_to_change: ¿Qué quiere cambiar?
  skip: Omitir
  yes: Sí
  no: No
date_format: "{weekday}, {day} de {month_name}"
date_format_with_year: "{weekday}, {day} de {month_name} de {year}"

# Whole messages
please: por favor, porfa, gracias, muchas gracias
polite: perdón, perdona, perdone, disculpa, disculpe, mejor, pues, bueno, entonces, puede, puedes, podría, podemos, quiero
yes: sí, vale, ok, okay, de acuerdo, claro, claro que sí, por supuesto, correcto, exacto, eso es, así es, perfecto,
  adelante, confirmo, dale
no: no, claro que no, para nada, ahora no, no quiero, ninguno, ninguna, incorrecto
cancel: cancela, cancele, cancelar, cancélalo, cancélelo, cancelarlo, cancela eso, anula, anular, déjalo, déjelo,
  olvídalo, olvídelo, parar, basta, stop, no lo hagas, no lo haga
back: atrás, volver, vuelve, volver atrás, vuelve atrás, vuelva atrás, pregunta anterior, paso anterior, deshacer
skip: omitir, omite, omítelo, saltar, salta, sáltalo, paso, siguiente pregunta, prefiero no decirlo, déjalo en blanco
start_over: empezar de nuevo, empecemos de nuevo, empieza de nuevo, volver a empezar, empezar otra vez, empezar de cero,
  desde el principio, reiniciar, reinicia
repeat: repite, repita, repetir, repítelo, repítalo, repetirlo, repite eso, cómo, cómo dice, cómo dices, qué, mande
indifference: nada, nada más, nada especial, nada en especial, nada en particular, me da igual, da igual, sin preferencia

# Requests
another: otra opción, otras opciones, otro sitio, otro lugar, otra sugerencia, algún otro, alguna otra, el siguiente $,
  qué más hay, ^ otro $, ^ otra $, ^ siguiente $
forbidding: no quiero, no queremos, no necesito, no hace falta, prefiero no
not: no, nunca
commands: reserve, reserves, reservar, cancele, canceles, cancelar, anule, anules, anular, cambie, cambies, envíe, envíes,
  mande, mandes, borre, borres, elimine, elimines, compre, compres, cobre, cobres, renueve, renueves, confirme, confirmes
before_deed: que, lo, la, me, le, un, una, el, ningún, ninguna, hacer, hagas, haga
verb_endings: ar, a, e, es, en, arlo, arla, er, ir, as, an
condition: pero, excepto, salvo, aunque, sino, a menos que, siempre que, solo si, si no, si es, si hay, si tiene*,
  si pued*, si se, si me, en caso de, con tal de, primero, antes, espera, espere, un momento, en realidad
objection: no, ni, mal, incorrect*, equivocad*, error, cambi*, diferente*, distint*, otro, otra
inquiry: cuál, cuáles, cuándo, dónde, cuánto, cuánta, cuántos, cuántas, quién, por qué, a qué, qué hora,
  qué tipo, qué es, cómo se, cómo es, cómo puedo, tienen, hay
conjunction: y, e, además, así como, luego
also: también, además, otra cosa, una cosa más, otra pregunta, por cierto
self_correction: no, perdón, digo, mejor, quiero decir, quise decir, quería decir, sino, espera, en realidad
both: ambos, ambas, los dos, las dos, todos, todas
instead: en vez de, en lugar de, en su lugar, mejor, olvídalo, olvídelo

# Finished tasks
correction: mejor, que sea, que sean, en realidad, en vez de, en lugar de, quería decir, quise decir, cámbialo,
  cámbiala, cámbielo, cámbiela, al final
amending: cambi*, modific*, modifiqu*, mover, muev*, aplaz*, posponer, reprogram*, actualiz*
undoing: cancel*, anul*, deshacer, deshaz, borrar, bórr*, revoc*
repetition: otro, otra, de nuevo, segunda, una más, uno más, también
one_more: también, otro, otra, una más, uno más

# Lists and orders
articles: un, una, el, la, los, las, otro, otra
addition: añad*, agreg*, también, además, más, otro, otra, ^ y
replacement: mejor, solo, solamente, que sea, que sean, en vez de, en lugar de, quería decir
swap: cambi* ... por, sustitu* ... por, reemplaz* ... por, cambi* ... a
removal: quit*, elimin*, borr*, saca, saque, sacar, cancel*, olvid*
removal_end: añad*, agreg*, pero, deja, deje, pon, ponga, ponle, quiero, dame, de, del, en

# Words that give a message no subject
filler: a, al, algo, como, con, de, del, el, ella, ellos, en, es, esa, ese, eso, esta, este, esto, favor, ha, hay, he, la,
  las, le, les, lo, los, me, mi, mis, nos, o, para, pero, podría, por, puede, puedes, puedo, que, quiero, quisiera,
  se, si, son, su, sus, también, te, tengo, tu, un, una, unas, unos, usted, y, yo, gustaría
light_words: ah, ahora, antes, bien, bueno, cambia, cambiar, cámbialo, cámbiala, cualquier, da, decir, después, día, digo,
  espera, excepto, final, gracias, hola, igual, lugar, mejor, menos, nada, necesito, ni, no, ok, perdón, prefiero, pues,
  quería, quizá, quizás, realidad, sea, sean, seremos, sin, sino, solo, somos, tal, vale, vez, entonces
