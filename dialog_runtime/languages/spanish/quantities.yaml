# Spanish words for quantities, model-written. Months, weekdays and the names of currencies come from the CLDR.

currency_word: first
often_misspelt: septiembre, noviembre, diciembre, febrero, miércoles

# Numbers. The long names of fractions are left to text2num.
compound: \w*(?:ce|te|ta|ti\w+|tai\w+|ci\w+)av[oa]s?$
number:
  0: cero
  1: uno, un, una
  2: dos, un par de
  3: tres
  4: cuatro
  5: cinco
  6: seis
  7: siete
  8: ocho
  9: nueve
  11: once
  12: doce
  13: trece
  14: catorce
  15: quince
  16: dieciséis
  17: diecisiete
  18: dieciocho
  19: diecinueve
  21: veintiuno, veintiún, veintiuna
  22: veintidós
  23: veintitrés
  24: veinticuatro
  25: veinticinco
  26: veintiséis
  27: veintisiete
  28: veintiocho
  29: veintinueve
round:
  10: diez
  20: veinte
  30: treinta
  40: cuarenta
  50: cincuenta
  60: sesenta
  70: setenta
  80: ochenta
  90: noventa
  100: cien, ciento
  200: doscientos, doscientas
  300: trescientos, trescientas
  400: cuatrocientos, cuatrocientas
  500: quinientos, quinientas
  600: seiscientos, seiscientas
  700: setecientos, setecientas
  800: ochocientos, ochocientas
  900: novecientos, novecientas
scale: {1000: mil}
multiple: {10: "decena, decenas", 12: "docena, docenas", 100: "centena, centenas", 1000000000: "millardo, millardos", 1000000000000: "billón, billones"}
ordinal:
  1: primero, primer, primera, 1º de
  2: segundo, segunda
  3: tercero, tercer, tercera
  4: cuarto, cuarta
  5: quinto, quinta
  6: sexto, sexta
  7: séptimo, séptima
  8: octavo, octava
  9: noveno, novena
  10: décimo, décima
  11: undécimo, undécima, decimoprimero
  12: duodécimo, duodécima, decimosegundo
  13: decimotercero
  14: decimocuarto
  15: decimoquinto
  16: decimosexto
  17: decimoséptimo
  18: decimoctavo
  19: decimonoveno
  20: vigésimo, vigésima
  30: trigésimo, trigésima
  100: centésimo, centésima
  1000: milésimo, milésima
nth: .º, .ª, °, ro, er, do, to, mo, vo
denominator:
  2: medio, medios
  3: tercio, tercios
  5: cincoavo, cincoavos
  11: onceavo, onceavos
  12: doceavo, doceavos
  13: treceavo, treceavos
  14: catorceavo, catorceavos
  15: quinceavo, quinceavos
  16: dieciseisavo, dieciseisavos
  20: veinteavo, veinteavos
  1000000: millonésimo, millonésimos, millonésima, millonésimas
half: {1/2: "medio, media"}
quarter: {1/4: "cuarto, un cuarto"}
fraction: {1/2: la mitad, 1/4: un cuarto}
a: un, una
repeated: {2: doble, 3: triple}
tens_and: y
cents_link: con
point: coma, punto
minus: menos
over: sobre
nothing: ninguno, ninguna, nadie
vague: unos pocos, unas pocas, unos cuantos, unas cuantas, varios, varias, algunos, algunas, pico, algo, cientos, miles
doubt: centenares, trillón, trillones, quincenas, y pico, y tantos, y tantas, en ocho, en quince, al cuadrado
doubt_before: el doble de, el triple de, raíz de, raíz cuadrada de
operator: elevado a, elevado al, dividido por, dividido entre, multiplicado por, x
label: opción
increment: otros, otras, añade, añadir, agrega, agregar

# Money
currency:
  USD CAD AUD NZD: dólar, dólares
  MXN ARS CLP COP UYU DOP: peso, pesos
  EUR: euro, euros
  GBP: libra, libras
  JPY: yen, yenes
  CNY: yuan, yuanes
  CHF: franco, francos
  PEN: soles
  BRL: reales
currency_after: {ESP: "peseta, pesetas", DEM: "marco, marcos", EUR USD: pavos}
cent: céntimo, céntimos, centavo, centavos, peniques

# Small words
and: y
or: o
plus: y, con
plus_sign: más
the: el, la, los, las
day_article: el, del, al
of: de, del
in: en, dentro de, de aquí a, de aquí en, en el
at: a las, a la, las, la, para las, para la, sobre las, hacia las, a eso de las
by: antes de las, después de las, hasta las, desde las
for: por, durante, para
from: de, del, desde, de las, desde las
to: a, al, hasta, a las, hasta las
between: entre, entre las
since: desde
about: aproximadamente, unos, unas
after: después de, después del, a partir de, a partir del, después de las, siguiente a, siguiente al,
  posterior a, posterior al
before: anterior a, anterior al, antes de, antes del, antes de las
not: "no"
copula: es, fue
every: cada, todos los
change: cambia, cambiar, cambie, mueve, mover, pasa, pasar

# Lengths of time
unit:
  second: segundo, segundos, seg
  minute: minuto, minutos, min, mins
  hour: hora, horas, h
  day: día, días
  week: semana, semanas
  month: mes, meses
  year: año, años
  decade: década, décadas
day_word: día
week_word: {7: semana}
month_word: mes
quarter_word: trimestre
year_word: año
weekend: fin de semana, finde
later: después, más tarde
afterwards: después, más tarde
beforehand: antes
ago: atrás
ago_before: hace
now_word: ahora, ahora mismo, hoy
comparison: más de

# Dates
month: {9: setiembre}
short_month: {9: "sep, set"}
weekday: {5: sábados, 6: domingos}
near_day:
  -2: anteayer, antes de ayer, antier, anteanoche, antes de anoche, antenoche
  -1: ayer, anoche, día de ayer
  0: hoy, día de hoy, este día, esta mañana, esta tarde, esta noche
  1: mañana, día de mañana
  2: pasado mañana, pasadomañana
days_off:
  -1: día anterior, víspera
  0: mismo día
  1: día siguiente, siguiente día, próximo día
days_from: {-1: "día anterior a, día anterior al", 1: "día siguiente a, día siguiente al"}
latest: este pasado
latest_after: pasado
beyond_day: {-1: antes de ayer}
which:
  -1: anterior, pasado, pasada, pasados, último, última, últimos, últimas, este pasado
  0: este, esta
  1: próximo, próxima, próximos, próximas, siguiente, este próximo
which_after:
  -1: pasado, pasada, anterior
  0: actual, en curso
  1: que viene, próximo, próxima, siguiente, que entra
relative: siguiente, anterior
last: {-1: "último, última", -2: "penúltimo, penúltima"}
end: fin, final
portion: principios, mediados, finales, comienzos, resto
holiday:
  1 1: año nuevo, día de año nuevo
  1 6: día de reyes, reyes magos, epifanía
  2 14: san valentín, día de los enamorados
  5 1: día del trabajo, día del trabajador, día de los trabajadores, día internacional de los trabajadores
  3 8: día de la mujer, día internacional de la mujer
  3 19: día de san josé
  6 24: día de san juan
  10 12: día de la hispanidad, día de la raza
  10 31: halloween
  11 1: todos los santos
  11 2: día de muertos, día de los muertos, día de los difuntos
  11 thu 4: acción de gracias
  11 23 fri: viernes negro, black friday
  12 28: día de los inocentes
  12 24: nochebuena
  12 25: navidad, navidades
  12 31: nochevieja, fin de año
  easter -46: miércoles de ceniza
  easter -7: domingo de ramos
  easter -3: jueves santo
  easter -2: viernes santo
  easter -1: sábado santo
  easter 0: pascua, domingo de pascua, domingo de resurrección
  easter 1: lunes de pascua
  easter 49: pentecostés
  easter 60: corpus christi

# Times
oclock: en punto, h, hs, hrs, hr
hour_mark: h, horas, hora
minute_mark: minuto, minutos, min, mins
past: pasadas, pasadas las, pasada la, pasadas de las, pasados de las
less: menos
before_hour: para las, para la
fixed_time: {12: "mediodía, medio día", 0: "medianoche, media noche"}
meridiem:
  am: am, a.m, a.m., a m
  pm: pm, p.m, p.m., p m
in_day_part:
  am: de la madrugada, en la madrugada
  morning: de la mañana
  noon: del mediodía
  pm: de la tarde
  night: de la noche
day_part:
  am: madrugada
  morning: la mañana, por la mañana, a la mañana, esta mañana, desayuno, desayunar
  noon: comer, almuerzo, almorzar
  pm: tarde, la tarde, a la tarde, esta tarde, cena, cenar
  night: noche, la noche, a la noche, esta noche, anoche
routine: trabajo, trabajar, clase

# Head counts
my: mi, mis
speaker: yo
alone: solo yo, yo solo, yo sola, solo para mí
couples: parejas
person: persona, personas, comensales, pasajeros
companion:
  1: mujer, marido, esposa, esposo, pareja, novia, novio, amigo, amiga, hijo, hija, madre, padre, hermano, hermana, niño,
    niña, bebé, adulto
  2: padres
companions: amigos, amigas, hijos, hijas, hermanos, hermanas, niños, niñas, bebés, adultos

# Mail addresses, said aloud
at_sign: arroba
mail_dot: punto

# Phrases in which a word above means something else
idiom: al menos, por lo menos, más o menos, menos de, por ciento, un momento, buenas tardes, feliz año nuevo,
  año nuevo chino, es perfecto, es mejor, es ideal
