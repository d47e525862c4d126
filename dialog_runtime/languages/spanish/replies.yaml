# Which logged Spanish replies the bot may repeat. docs/languages.md explains the keys.

courtesy: hola, buenos días, buenas tardes, buenas noches, buenas, bienvenido, bienvenida, gracias, muchas gracias,
  gracias a usted, gracias a ti, gracias por llamar, gracias por escribirnos, gracias por su visita,
  gracias por contactarnos, gracias por su paciencia, de nada, no hay de qué, un placer, ha sido un placer, con gusto,
  con mucho gusto, adiós, hasta luego, hasta pronto, un saludo, que tenga un buen día, que tenga buen día,
  que tengas un buen día, buen día, buen viaje, que lo disfrute, lo siento, disculpe, claro, por supuesto, de acuerdo,
  muy bien, vale, perfecto, entiendo, por favor
harmless_openings: qué, cuál, cuándo, dónde, adónde, cuántas, cuántos, cómo puedo, en qué, a qué, para qué, para cuándo,
  para cuántas, para cuántos, desde dónde, a dónde, algo más, alguna, algún, hay algo más, necesita, necesitas, desea,
  quiere, quieres, prefiere, prefieres, busca, le gustaría, te gustaría, puedo ayudar*, le puedo ayudar, tiene alguna,
  tiene algún
harmless_words: a, al, con, de, del, el, en, la, las, le, lo, los, o, para, por, que, te, un, una, y, usted, algo, más,
  otra, otro, cosa, hoy, favor, puedo, podemos, pueda, ayudar, ayudarle, ayudarte, ayuda, hacer, buscar, buscas,
  reservar, reserva, viajar, salir, llegar, venir, ir, comer, quedarse, viene bien, va bien, conviene, apetece, interesa,
  serán, sería, día, días, fecha, hora, noche, noches, personas, adultos, niños, mesa, habitación, habitaciones,
  billete, billetes, entradas, tipo, clase, talla, tamaño, color, cantidad, comida, cocina, restaurante, hotel, zona,
  ciudad, destino, precio, presupuesto, preferencia, pregunta, duda, producto, en particular, en mente, información
claim: he, hemos, ha sido, ya, queda, quedó, confirmad*, reservad*, cancelad*, enviad*, pagad*
asks_for_details: qué, cuál, cuándo, dónde, adónde, cuántas, cuántos, prefiere*, preferencia
closing: más, otro, otra
personal: contraseña*, clave*, password, pin, código*, dígito*, cvv, cvc, secret*, seguridad, usuario, nombre*,
  apellido*, se llama*, te llamas, correo*, email, e-mail, dirección, domicilio, calle, postal, teléfono*, móvil,
  celular, número*, tarjeta*, cuenta*, iban, dni, nie, nif, curp, rut, documento*, identidad, pasaporte*, licencia,
  póliza, caducidad, sueldo, salario, ingresos, nacimiento, naci*, cumpleaños, edad, años tiene*, vive, vives, vivo,
  colegio, escuela, mascota*, perro, gato, madre, padre, favorit*, médic*, diagnóstic*, enfermedad*, receta*,
  religión, género
named_values:
  direction: norte, sur, oeste, centro
  quantity: varios, varias, unos cuantos, unas cuantas
  number: dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, once, doce, trece, catorce, quince, dieci*, veint*,
    treinta, cuarenta, cincuenta
