# German words for quantities, model-written. Months, weekdays and the names of currencies come from the CLDR.

currency_word: last
often_misspelt: september, november, dezember, dienstag, mittwoch, donnerstag, übermorgen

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
  11/2: fünfeinhalb
  13/2: sechseinhalb
  15/2: siebeneinhalb
  17/2: achteinhalb
  19/2: neuneinhalb
  21/2: zehneinhalb
round: {250000: "viertelmillion, eine viertelmillion"}
scale: {100: hundert, 1000: tausend}
multiple: {12: dutzend, 1000: tsd, 1000000: "mio, mio.", 1000000000: "mrd, mrd.", 1000000000000: "billion, billionen"}
ordinal_dot: .
nth: te, ten, ter
denominator: {3: drittel, 4: viertel, 5: fünftel, 6: sechstel, 7: siebtel, 8: achtel, 9: neuntel, 10: zehntel,
  12: zwölftel, 20: zwanzigstel, 100: hundertstel, 1000: tausendstel, 1000000: millionstel}
half: {1/2: "halb, halbe, halben, halber, halbes"}
quarter: {1/4: viertel}
fraction: {1/2: "einhalb, die hälfte, ein halbes, eine halbe, ein halber, einen halben, einer halben", 3/4: "dreiviertel, drei viertel"}
written_fraction: {1/2: einhalb}
a: ein, eine, einen, einem, einer
repeated: {2: doppel}
point: komma, punkt
minus: minus
operator: x, mal, durch, von
nothing: keine, keins, keiner, niemand
vague: zig, ein paar, einige, einigen, mehrere, mehreren, wenigen, hunderte, tausende
doubt: darauf, danach, davor, hoch, werktage, werktagen
doubt_before: wurzel aus, das doppelte von, zweimal, dreimal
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
currency_after: {DEM: "mark, dm, d-mark", ATS: schilling, PLN: zloty, ITL TRY: "lira, lire"}
cent: pfennig, cent, cents, ct, rappen, pence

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
copula: ist, war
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
  decade: jahrzehnt, jahrzehnte, jahrzehnten
minutes_long: {15: viertelstunde, 45: dreiviertelstunde}
day_word: tag
week_word: {7: woche}
month_word: monat, monats
quarter_word: quartal
quarter_mark: q
year_word: jahr, jahres
weekend: wochenende
later: später
afterwards: später
beforehand: vorher, zuvor, früher
ago: her
ago_before: vor
now_word: jetzt, sofort, heute

# Dates
month: {1: "januar, jänner", 3: maerz}
short_month: {3: "mär, mrz", 6: jun, 7: jul, 9: sep}
weekday:
  0: montags, montagabend, montagmorgen, montagvormittag, montagmittag, montagnachmittag
  1: dienstags, dienstagabend, dienstagmorgen, dienstagvormittag, dienstagmittag, dienstagnachmittag
  2: mittwochs, mittwochabend, mittwochmorgen, mittwochvormittag, mittwochmittag, mittwochnachmittag
  3: donnerstags, donnerstagabend, donnerstagmorgen, donnerstagvormittag, donnerstagmittag, donnerstagnachmittag
  4: freitags, freitagabend, freitagmorgen, freitagvormittag, freitagmittag, freitagnachmittag
  5: samstags, samstagabend, samstagmorgen, samstagvormittag, samstagmittag, samstagnachmittag, sonnabend
  6: sonntags, sonntagabend, sonntagmorgen, sonntagvormittag, sonntagmittag, sonntagnachmittag
near_day:
  -3: vorvorgestern
  -2: vorgestern
  -1: gestern, gestern morgen
  0: heute, heut, heute morgen
  1: morgen
  2: übermorgen, uebermorgen
  3: überübermorgen
days_off:
  -1: vortag, tag davor, tag zuvor
  0: selben tag, gleichen tag
  1: folgetag, nächsten tag, folgenden tag, tag danach, tag darauf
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
  3 8: frauentag, weltfrauentag
  3 19: josefstag
  4 30: walpurgisnacht
  5 1: tag der arbeit, maifeiertag
  6 24: johannistag
  6 29: peter und paul
  8 15: mariä himmelfahrt
  10 3: tag der deutschen einheit
  10 31: reformationstag, halloween
  11 1: allerheiligen
  11 2: allerseelen
  11 11: martinstag
  11 13 sun: volkstrauertag
  11 16 wed: buß- und bettag, buss- und bettag
  11 20 sun: totensonntag
  11 27 sun: erster advent, ersten advent, 1. advent
  12 4 sun: zweiter advent, zweiten advent, 2. advent
  12 11 sun: dritter advent, dritten advent, 3. advent
  12 18 sun: vierter advent, vierten advent, 4. advent
  10 sun 1: erntedank, erntedankfest
  12 4: barbaratag
  12 6: nikolaustag, nikolaus
  12 8: mariä empfängnis
  12 24: heiligabend, heilig abend, heiliger abend
  12 25: weihnachten, weihnachtstag, erster weihnachtstag, ersten weihnachtstag, 1. weihnachtstag,
    ersten weihnachtsfeiertag, 1. weihnachtsfeiertag
  12 26: zweiter weihnachtstag, zweiten weihnachtstag, 2. weihnachtstag, zweiten weihnachtsfeiertag,
    2. weihnachtsfeiertag, stephanstag
  12 31: silvester, sylvester
  5 sun 2: muttertag
  easter -52: weiberfastnacht
  easter -50: fastnachtssamstag
  easter -49: fastnachtssonntag
  easter -48: rosenmontag
  easter -47: fastnacht, faschingsdienstag
  easter -46: aschermittwoch
  easter -7: palmsonntag
  easter -3: gründonnerstag
  easter -2: karfreitag
  easter -1: karsamstag
  easter 0: ostern, ostersonntag
  easter 1: ostermontag
  easter 39: himmelfahrt, christi himmelfahrt, vatertag, herrentag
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
fixed_time: {12: "mittag, mittags", 0: "mitternacht, mitternachts"}
in_day_part:
  am: morgens, am morgen, früh, in der früh, in der frühe, am frühen morgen, frühmorgens
  morning: vormittags, am vormittag
  noon: mittags, am mittag
  pm: nachmittags, am nachmittag
  evening: abends, am abend, spätabends
  night: nachts, in der nacht
day_part:
  morning: vormittag, heute morgen, gestern morgen, frühstück, montagmorgen, dienstagmorgen, mittwochmorgen,
    donnerstagmorgen, freitagmorgen, samstagmorgen, sonntagmorgen,
    montagvormittag, dienstagvormittag, mittwochvormittag, donnerstagvormittag, freitagvormittag, samstagvormittag, sonntagvormittag
  noon: mittagessen, montagmittag, dienstagmittag, mittwochmittag, donnerstagmittag, freitagmittag, samstagmittag, sonntagmittag
  pm: nachmittag, abendessen,
    montagnachmittag, dienstagnachmittag, mittwochnachmittag, donnerstagnachmittag, freitagnachmittag, samstagnachmittag, sonntagnachmittag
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
idiom: guten morgen, guten abend, gute nacht, guten tag, einen moment, und ich möchte, und ich brauche, und ich will,
  und ich hätte, ist gut, ist ok, ist okay, ist perfekt, ist super, ist besser
