# A bot that books a table, and its customers, in three languages. All of it is model-written.
# `open` holds requests, `food` and `people` answers, and `confirm` what is said to the confirmation.
es:
  foods: [italiana, china, japonesa, mexicana, india]
  examples:
    book: [reservar una mesa, quiero hacer una reserva, "una mesa para [dos](people)", me gustaría reservar para cenar, "resérvame algo de comida [china](food)"]
    hours: [cuál es el horario, a qué hora abren, a qué hora cierran, hasta cuándo está abierto, abren los domingos]
  says:
    open:
      - Buenas tardes, quisiera reservar una mesa, por favor
      - quiero reservar mesa para cuatro personas el viernes
      - ¿Se puede hacer una reserva para mañana a las nueve de la noche?
      - Necesito una mesa en un sitio de comida japonesa
      - Hola, me gustaría reservar para seis el sábado, comida mexicana
    food: [italiana, "Comida china, si puede ser", "Nos apetece japonesa", "Mexicana no, mejor india"]
    people: [somos cuatro, "Para dos personas", "3", "Seremos siete en total", una mesa para cinco]
    confirm: [sí, "Sí, por favor", "perfecto, gracias", "No, mejor el jueves", "no, somos ocho"]
de:
  foods: [italienisch, chinesisch, japanisch, mexikanisch, indisch]
  examples:
    book: [einen Tisch reservieren, ich möchte eine Reservierung machen, "ein Tisch für [zwei](people)", ich würde gern zum Abendessen buchen, "reserviere etwas [chinesisch](food)"]
    hours: [wie sind die Öffnungszeiten, wann öffnen Sie, wann schließen Sie, bis wann ist geöffnet, haben Sie sonntags offen]
  says:
    open:
      - Guten Tag, ich würde gern einen Tisch reservieren
      - ich möchte einen Tisch für vier Personen am Freitag
      - Kann ich für morgen um 20 Uhr reservieren?
      - Wir brauchen einen Tisch, am liebsten japanisch
      - Hallo, bitte eine Reservierung für sechs am Samstag, mexikanisch
    food: [italienisch, "Chinesisch, wenn es geht", "Wir essen gern japanisch", "Nicht mexikanisch, lieber indisch"]
    people: [wir sind vier, "Für zwei Personen", "3", "Insgesamt sind wir sieben", ein Tisch für fünf]
    confirm: [ja, "Ja, bitte", "genau, danke", "Nein, lieber am Donnerstag", "nein, wir sind acht"]
fr:
  foods: [italien, chinois, japonais, mexicain, indien]
  examples:
    book: [réserver une table, je veux faire une réservation, "une table pour [deux](people)", j'aimerais réserver pour dîner, "réservez-moi un restaurant [chinois](food)"]
    hours: [quels sont les horaires, à quelle heure ouvrez-vous, quand fermez-vous, jusqu'à quand est-ce ouvert, êtes-vous ouverts le dimanche]
  says:
    open:
      - Bonsoir, je voudrais réserver une table, s'il vous plaît
      - je veux réserver pour quatre personnes vendredi
      - Peut-on faire une réservation pour demain à 20 heures ?
      - Il nous faut une table dans un restaurant japonais
      - Bonjour, j'aimerais réserver pour six samedi, un mexicain
    food: [italien, "Chinois, si possible", "On a envie de manger japonais", "Pas mexicain, plutôt indien"]
    people: [nous serons quatre, "Pour deux personnes", "3", "Nous sommes sept en tout", une table pour cinq]
    confirm: [oui, "Oui, s'il vous plaît", "parfait, merci", "Non, plutôt jeudi", "non, nous serons huit"]
