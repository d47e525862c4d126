# How German counts, negates, waives and answers. docs/languages.md explains the keys.

refusals:
  between: Das muss leider zwischen {low} und {high} liegen.
  at_least: Das Minimum ist leider {low}.
  at_most: Das Maximum ist leider {high}.
  not_before: Das geht leider nicht vor {low}.
  not_after: Das geht leider nicht nach {high}.
  whole: Das muss leider eine ganze Zahl sein.
  weekday: Der {date} ist ein {weekday}.
  currency: Das geht leider nur in {currency}.
  length: Das müssen leider {length} Ziffern sein.
  phone: Das sieht leider nicht nach einer vollständigen Telefonnummer aus.

cues:
  people:
    names: personen, gäste
    called: wie viele personen, personen
    before: tisch für, wir sind
    after: personen, person, leute, gäste
  adults: {names: erwachsene, after: "erwachsene, erwachsener, erwachsenen"}
  children: {names: kinder, after: "kind, kinder, kindern"}
  nights: {names: nächte, after: "nacht, nächte"}
  origin: {names: abfahrtsort, called: abfahrtsort, before: "von, ab, aus"}
  destination: {names: ziel, called: ziel, before: "nach, bis, zum, zur"}
  area: {names: "gegend, stadtteil", called: "gegend, stadtteil, viertel, lage"}
  food: {names: "küche, essen", called: "küche, essen"}
  price: {names: preis, called: "preis, preisklasse, budget"}
  date: {names: "tag, datum", called: "tag, datum"}
  time: {names: "uhrzeit, zeit", called: "uhrzeit, zeit"}

everyday: ja, nein, nicht, nichts, kein, keine, keinen, alle, alles, andere, mehr, der, die, das, den, dem, ein, eine,
  einen, und, oder, aber, für, mit, ohne, von, nach, bei, auf, aus, ich, wir, sie, ist, sind, habe, haben, kann, will,
  möchte, wie, was, wann, wenn, sehr, gut, gern, gerne, bitte, danke, hallo, lieber, doch, nur, auch, noch, etwas, mein
articles: der, die, das
conjunction: und
people: personen, gäste, leute, reisende, passagiere, teilnehmer
measures:
  mile: meile, meilen
  kilometre: kilometer, kilometern
  metre: meter, metern
  centimetre: zentimeter, zentimetern
  kilogram: kilogramm
  gram: gramm
  litre: liter, litern
sums: betrag, summe, preis, kosten, gebühr
ends: bis, ende, rückgabe, rückreise, abreise
how_many: wie viele, anzahl der

# Numbers
number_before: für, sind, ist, wären, doch, lieber, nur, nein, sondern
bare_after: bitte, danke, in, im, am, um, an, für, und, oder, aber, wenn, ist, sind, bin, wäre, passt, geht, reicht, ich,
  wir, mit, von, bis, ab, dann, insgesamt, zurück, da, heute, morgen, sondern
measure_after: Minute, Minuten, Stunde, Stunden, Tag, Tage, Tagen, Nacht, Nächte, Woche, Wochen, Monat, Monate, Monaten,
  Jahr, Jahre, Jahren
pronoun: ein, eine, einem, einen, einer

# Ruling out and leaving open
negation: nicht, nichts, kein, keine, keinen, keinem, keiner, keines, ohne, außer, weder, statt, anstatt,
  auf keinen Fall
no_negation_after: warum, wieso
before_value: Lust, auf, so, gern, gerne, unbedingt, schon, wieder, mehr, der, die, das, den, dem, ein, eine, einen, im,
  in, am, um, zum, zur, nach, für, mit
negation_after: nicht $, bitte nicht $, lieber nicht $, mag ich nicht, will ich nicht, möchte ich nicht, geht nicht,
  passt nicht, passt mir nicht, kann ich nicht
alternative: oder, noch
indifference: egal, spielt keine Rolle, keine Präferenz, keine Vorliebe, nicht wichtig, unwichtig, beliebig $, irgendwo $,
  irgendwann $, irgendwas $
any: irgendein, irgendeine, irgendeinen, irgendeiner, beliebige, beliebiger, beliebiges, jede, jeder, jedes
same: gleiche, gleichen, selbe, selben, dieselbe, derselbe, denselben, demselben
clause_break: aber, solange, Hauptsache, jedoch, nur

# Answers
takes_offer: ^ ja, ^ gern*, ^ ok, ^ okay, ^ perfekt, buch*, reservier*
declines_offer: nein, nicht, kein*, andere*
correction: nein, nicht, doch, lieber, Moment, Entschuldigung, eigentlich, änder*
no_answer: weiß nicht, ich weiß nicht, ich weiß es nicht, weiß ich nicht, keine Ahnung, danke, hallo, Moment, warum
lead_in: ich heiße, mein Name ist, auf den Namen, ich bin, das ist, es ist
please: bitte, danke

# Picking a row
ordinals:
  1: erste, ersten, erster, erstes
  2: zweite, zweiten, zweiter, zweites
  3: dritte, dritten, dritter, drittes
  4: vierte, vierten, vierter, viertes
  5: fünfte, fünften, fünfter, fünftes
  6: sechste, sechsten
  7: siebte, siebten
  8: achte, achten
  9: neunte, neunten
  10: zehnte, zehnten
  -1: letzte, letzten, letzter, letztes
before_ordinal: der, die, das, den, dem
after_ordinal: Option, Ergebnis, Vorschlag, bitte, für, dann, klingt, passt, nehme, buchen, reservieren
option: Option, Ergebnis, Vorschlag, ^ Nummer, nehme Nummer
