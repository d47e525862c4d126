# German words for quantities, model-written. Months, weekdays and the names of currencies come from the CLDR.

# Numbers. Those that are written as one long word, and ordinals, are read by text2num.
compound: \w*(?:zig|ßig|ssig|hundert|tausend|einhalb|zehntel|lftel)|(?:ers|zwei|drit|vier|fünf|sechs|sieb|ach|neun|\w*zehn|elf|zwölf)te[mnrs]?$
number:
  0: "null"
  1: eins, ein, eine, einen, einem, einer
  2: zwei, zwo
  3: drei
  4: vier
  5: fünf, fuenf
  6: sechs
  7: sieben
  8: acht
  9: neun
  10: zehn
  11: elf
  12: zwölf, zwoelf
  13: dreizehn
  14: vierzehn
  15: fünfzehn
  16: sechzehn
  17: siebzehn
  18: achtzehn
  19: neunzehn
  3/2: anderthalb, eineinhalb
  5/2: zweieinhalb
  7/2: dreieinhalb
  9/2: viereinhalb
scale: {100: hundert, 1000: tausend}
multiple: {12: dutzend, 1000: tsd, 1000000: "mio, mio.", 1000000000: "mrd, mrd.", 1000000000000: "billion, billionen"}
ordinal_dot: .
nth: te, ten, ter
denominator: {3: drittel, 4: viertel, 5: fünftel, 6: sechstel, 7: siebtel, 8: achtel, 9: neuntel, 10: zehntel}
half: {1/2: "halb, halbe, halben, halber, halbes"}
quarter: {1/4: viertel}
fraction: {1/2: "einhalb, die hälfte, ein halbes, eine halbe, ein halber, einen halben, einer halben", 3/4: dreiviertel}
written_fraction: {1/2: einhalb}
a: ein, eine, einen, einem, einer
repeated: {2: doppel}
point: komma, punkt
minus: minus
operator: x, mal, durch, von
nothing: keine, keins, keiner, niemand
vague: ein paar, einige, einigen, mehrere, mehreren, wenigen, hunderte, tausende
doubt: darauf, danach, davor, hoch, werktage, werktagen
label: option
increment: weitere

# Money
currency:
  USD CAD AUD NZD: dollar, dollars
  EUR: euro, euros
  GBP: pfund
  CHF: franken
  JPY: yen
  CNY: yuan
  SEK NOK DKK CZK: kronen
cent: cent, cents, ct, rappen, pence

# Small words
and: und
or: oder
plus_sign: plus
the: der, die, das, den, dem, des
of: des, im
in: in, im
on: am, den, dem, der, zum, vom
at: um, gegen
by: ab, bis, vor, nach
for: für
from: von, vom, ab
to: bis, bis zum, auf, auf den
between: zwischen
since: seit
about: etwa, ungefähr, circa, ca, ca.
after: nach
before: vor
not: nicht
every: jeden, jede, jedes, alle
change: ändern, verschieben, verlegen, umbuchen, statt

# Lengths of time
unit:
  second: sekunde, sekunden, sek
  minute: minute, minuten, min
  hour: stunde, stunden, std, h
  day: tag, tage, tagen
  week: woche, wochen
  month: monat, monate, monaten
  year: jahr, jahre, jahren
minutes_long: {15: viertelstunde, 45: dreiviertelstunde}
day_word: tag
week_word: {7: woche}
month_word: monat, monats
quarter_word: quartal
quarter_mark: q
year_word: jahr, jahres
weekend: wochenende
later: später
ago: her
ago_before: vor
now_word: jetzt, heute

# Dates
month: {1: "januar, jänner", 3: maerz}
short_month: {3: "mär, mrz", 6: jun, 7: jul, 9: sep}
weekday:
  0: montags, montagabend, montagmorgen
  1: dienstags, dienstagabend, dienstagmorgen
  2: mittwochs, mittwochabend, mittwochmorgen
  3: donnerstags, donnerstagabend, donnerstagmorgen
  4: freitags, freitagabend, freitagmorgen
  5: samstags, samstagabend, samstagmorgen, sonnabend
  6: sonntags, sonntagabend, sonntagmorgen
near_day:
  -2: vorgestern
  -1: gestern, gestern morgen
  0: heute, heute morgen
  1: morgen
  2: übermorgen, uebermorgen
which:
  -2: vorletzte, vorletzten, vorletzter, vorletztes
  -1: letzte, letzten, letzter, letztes, vergangene, vergangenen, vergangenes, vorige, vorigen, voriges
  0: diese, diesen, dieser, dieses, diesem
  1: nächste, nächsten, nächster, nächstes, kommende, kommenden, kommender, kommendes
  2: übernächste, übernächsten, übernächster, übernächstes
last: {-1: "letzte, letzten, letzter", -2: "vorletzte, vorletzten, vorletzter"}
end: ende
portion: anfang, mitte, rest
holiday:
  1 1: neujahr, neujahrstag
  1 6: dreikönigstag, heilige drei könige
  2 14: valentinstag
  5 1: tag der arbeit, maifeiertag
  8 15: mariä himmelfahrt
  10 3: tag der deutschen einheit
  10 31: reformationstag, halloween
  11 1: allerheiligen
  11 2: allerseelen
  11 11: martinstag
  12 6: nikolaustag
  12 24: heiligabend, heiliger abend
  12 25: weihnachten, weihnachtstag, erster weihnachtstag, ersten weihnachtstag
  12 26: zweiter weihnachtstag, zweiten weihnachtstag, stephanstag
  12 31: silvester
  5 sun 2: muttertag
  easter -52: weiberfastnacht
  easter -48: rosenmontag
  easter -47: fastnacht, faschingsdienstag
  easter -46: aschermittwoch
  easter -7: palmsonntag
  easter -3: gründonnerstag
  easter -2: karfreitag
  easter -1: karsamstag
  easter 0: ostern, ostersonntag
  easter 1: ostermontag
  easter 39: himmelfahrt, christi himmelfahrt
  easter 49: pfingsten, pfingstsonntag
  easter 50: pfingstmontag
  easter 60: fronleichnam

# Times
oclock: uhr
hour_mark: h
minute_mark: minute, minuten, min
after_hour: nach
before_hour: vor
hour_offset: {-30: halb, -15: "dreiviertel, drei viertel", -45: viertel}
fixed_time: {12: "mittag, mittags", 0: mitternacht}
in_day_part:
  am: morgens, am morgen, früh, in der früh, in der frühe, am frühen morgen, frühmorgens
  morning: vormittags, am vormittag
  noon: mittags, am mittag
  pm: nachmittags, am nachmittag
  evening: abends, am abend, spätabends
  night: nachts, in der nacht
day_part:
  morning: vormittag, heute morgen, gestern morgen, frühstück, montagmorgen, dienstagmorgen, mittwochmorgen,
    donnerstagmorgen, freitagmorgen, samstagmorgen, sonntagmorgen
  noon: mittagessen
  pm: nachmittag, abendessen
  evening: abend, montagabend, dienstagabend, mittwochabend, donnerstagabend, freitagabend, samstagabend, sonntagabend
  night: nacht
routine: arbeit, feierabend, schule

# Head counts
my: mein, meine, meinen
speaker: ich, mich
alone: nur ich, nur für mich, ich allein, ich alleine
heads: {2: zu zweit, 3: zu dritt, 4: zu viert, 5: zu fünft, 6: zu sechst, 7: zu siebt, 8: zu acht}
couples: paare
person: person, personen, leute, gäste, pers
companion:
  1: frau, mann, freund, freundin, partner, partnerin, sohn, tochter, mutter, vater, bruder, schwester, kind, baby,
    erwachsener, kollege, kollegin
  2: eltern
companions: freunde, freundinnen, söhne, töchter, kinder, erwachsene, kollegen

# Mail addresses, said aloud
at_sign: at, ät
mail_dot: punkt

# Phrases in which a word above means something else
idiom: guten morgen, guten abend, gute nacht, guten tag, einen moment, ich möchte, ich brauche, ich will, ich hätte
