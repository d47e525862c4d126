# Which logged German replies the bot may repeat. docs/languages.md explains the keys.

courtesy: hallo, guten Tag, guten Morgen, guten Abend, willkommen, herzlich willkommen, danke, danke schön, vielen Dank,
  vielen Dank für Ihre Nachricht, vielen Dank für Ihren Anruf, vielen Dank für Ihre Geduld, ich danke Ihnen, bitte,
  bitte schön, bitte sehr, gern, gerne, sehr gern, sehr gerne, gern geschehen, keine Ursache, kein Problem,
  auf Wiedersehen, auf Wiederhören, tschüss, bis bald, schönen Tag, schönen Tag noch, einen schönen Tag,
  einen schönen Tag noch, ich wünsche Ihnen einen schönen Tag, gute Reise, viel Spaß, Entschuldigung,
  das tut mir leid, natürlich, selbstverständlich, in Ordnung, alles klar, okay, verstehe
harmless_openings: welche, welcher, welches, welchen, wann, wohin, was, wonach, wie viele, wie lange, wie kann ich,
  womit, wobei, für wie viele, für wann, für welche*, an welchem, in welche*, um wie viel, um welche, ab wann,
  von wo möchten, kann ich, möchten Sie, brauchen Sie, benötigen Sie, suchen Sie, wünschen Sie, haben Sie noch, haben Sie eine*,
  sonst noch, darf es
harmless_words: am, an, das, dem, den, der, die, ein, eine, einen, für, im, in, mit, nach, oder, und, von, zum, ich, Sie,
  Ihnen, es, etwas, noch, sonst, weitere, heute, bitte, denn, gern, gerne, darf, soll, sein, tun, helfen, weiterhelfen,
  behilflich, Hilfe, möchten, brauchen, benötigen, suchen, wünschen, bevorzugen, hätten, passt, buchen, reservieren,
  Reservierung, reisen, fahren, abfahren, ankommen, kommen, bleiben, essen, Tag, Tage, Datum, Uhr, Uhrzeit, Zeit, Nächte,
  Personen, Erwachsene, Kinder, Tisch, Zimmer, Tickets, Art, Größe, Farbe, Menge, Küche, Restaurant, Hotel, Gegend,
  Stadt, Stadtteil, Ziel, Preisklasse, Budget, Wunsch, Wünsche, Frage, Fragen, Produkt, bestimmte*, Informationen
claim: habe, wurde*, bereits, schon, bestätigt, reserviert, gebucht, storniert, verschickt, bezahlt, erledigt
asks_for_details: welche*, wann, wohin, wonach, wie viel*, wie lange, von wo, bevorzugen, bestimmte*
closing: noch, sonst, weitere*, andere*
personal: Passwort*, Kennwort*, password, PIN, TAN, *code, Geheim*, Sicherheits*, Ziffer*, CVV, CVC, *name, *namen,
  heiß*, E-Mail*, Email*, *adresse, Anschrift, Straße, Postleitzahl, PLZ, Telefon*, Handy*, *nummer, *karte,
  Konto*, IBAN, *ausweis*, Reisepass*, Führerschein*, Gehalt, Einkommen, Geburts*, geboren, Alter, alt, wohn*,
  Schule, Arbeitgeber, Haustier*, Hund, Katze, Mutter, Vater, Lieblings*, Medikament*, Diagnose*, Krankheit*, Religion,
  Staatsangehörigkeit, Geschlecht
named_values:
  direction: Norden, Süden, Osten, Westen, Zentrum
  quantity: mehrere, einige, ein paar
  number: zwei, drei, vier, fünf, sechs, sieben, acht, neun, *zehn, elf, zwölf, *zwanzig, *dreißig, *vierzig
