# What masking knows of German logs. docs/languages.md explains the keys.

grammar: aber, als, am, an, auch, auf, aus, bei, bin, brauche, das, dass, dem, den, der, des, die, du, ein, eine, einem,
  einen, einer, er, es, etwas, für, habe, haben, hat, ich, ihnen, ihr, ihre, im, in, ist, kann, kein, keine, können,
  mein, meine, meinen, mich, mir, mit, möchte, nach, nicht, noch, oder, sehr, sie, sind, um, und, uns, von, wann, was,
  welche, wie, wir, wo, zu, zum, zur, bitte, danke, genau, gern, gerne, guten, hallo, ja, nein, ok, okay, tschüss
articles: der, die, das, den, dem, des, ein, eine, einen, einem, einer, mein, meine, meinen, meinem, meiner, ihr, ihre,
  ihren, ihrem, kein, keine, keinen, zum, zur, im, am, vom, beim
capitalises_nouns: true
with_capital: Sie, Ihnen, Ihr, Ihre, Ihren, Ihrem, Ihrer, Dank, Wiedersehen, Wiederhören, Tag, Tage, Morgen, Abend, Datum,
  Uhr, Uhrzeit, Nächte, Personen, Erwachsene, Kinder, Größe, Farbe, Küche, Gegend, Stadt, Preisklasse, Frage, Fragen,
  Hilfe, Problem, Ordnung
titles: Herr, Herrn, Frau, Dr, ich heiße, heißt, namens, auf den Namen, hier spricht
greetings: hallo, danke, guten Tag, guten Morgen, guten Abend, liebe, lieber, Grüße, Gruß
requests: bitte, nennen, geben Sie, sagen Sie, teilen Sie, bestätigen, brauche*, benötige*
statement_links: ist, war, lautet, in, am
framing: brauche, gern, gerne, helfen, hilfe, informationen, möchte, sagen, suche, wissen
