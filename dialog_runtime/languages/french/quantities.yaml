# French words for quantities, model-written. Months, weekdays and the names of currencies come from the CLDR.

currency_word: first
often_misspelt: septembre, novembre, décembre, mercredi, vendredi, dimanche

# Numbers. "Sept" is also September, so the numbers that end in it are listed. Higher ordinals are left to text2num.
compound: \w+ièmes?$
number:
  0: zéro
  1: un, une
  2: deux
  3: trois
  4: quatre
  5: cinq
  6: six
  7: sept
  8: huit
  9: neuf
  11: onze
  12: douze
  13: treize
  14: quatorze
  15: quinze
  16: seize
  17: dix-sept
  27: vingt-sept
  37: trente-sept
  71: soixante et onze, soixante-onze
  72: soixante-douze
  73: soixante-treize
  74: soixante-quatorze
  75: soixante-quinze
  76: soixante-seize
  91: quatre-vingt-onze
  92: quatre-vingt-douze
  93: quatre-vingt-treize
  94: quatre-vingt-quatorze
  95: quatre-vingt-quinze
  96: quatre-vingt-seize
round:
  10: dix
  20: vingt
  30: trente
  40: quarante
  50: cinquante
  60: soixante
  70: soixante-dix, septante
  80: quatre-vingt, quatre-vingts, huitante, octante
  90: quatre-vingt-dix, nonante
  200: deux cents
  300: trois cents
  400: quatre cents
  500: cinq cents
  600: six cents
  700: sept cents
  800: huit cents
  900: neuf cents
scale: {100: cent, 1000: "mille, mil"}
multiple: {12: "douzaine, douzaines", 1000000000000: "billion, billions"}
ordinal:
  1: premier, première, unième
  2: deuxième, second
  3: troisième
  4: quatrième
  5: cinquième
  6: sixième
  7: septième
  8: huitième
  9: neuvième
  10: dixième
  20: vingtième
  100: centième
  1000: millième
nth: er, re, ère, e, ème
denominator: {2: "demi, demis", 3: tiers, 4: "quart, quarts"}
half: {1/2: "demi, demie"}
quarter: {1/4: "quart, le quart"}
fraction: {1/2: la moitié}
a: un, une
repeated: {2: double, 3: triple}
tens_and: et
point: virgule, point
minus: moins
over: sur
operator: x, fois, puissance, divisé par, multiplié par
nothing: aucun, aucune
vague: quelques, plusieurs, centaines, milliers
# "Trente-quatre cents" may be hundreds, or parts of a dollar.
doubt: cents, en huit, en 8, en 15, en quinze, au carré, dizaine, vingtaine, trentaine, quinzaine, centaine, millier
doubt_before: le double de, le triple de, racine de, racine carrée de
label: option, choix
increment: ajoute, ajoutez, ajouter

# Money
currency:
  USD CAD AUD NZD: dollar, dollars
  EUR: euro, euros
  GBP: livres sterling
  CHF XOF XAF XPF: franc, francs
  JPY: yen, yens
  CNY: yuan, yuans
  MAD AED: dirham, dirhams
currency_after: {EUR: balles, DEM: "mark, marks", ESP: pesetas, ITL: lires}
cent: centime, centimes
cent_after_money: cents, cts

# Small words
and: et
or: ou
plus: et
plus_sign: plus
the: le, la, les, l', de la, de l'
day_article: le, du, au
of: de, du, d', de la, de l'
in: dans, en, d'ici
at: à, vers
by: avant, après, jusqu'à
for: pendant, pour, durant
from: de, du, d'
to: à, au, jusqu'à, jusqu'au
between: entre
since: depuis
about: environ, à peu près, peu près
after: après, d'après, suivant, à partir de, à partir du, à partir d', à compter de, à compter du
before: avant, précédant
not: pas
copula: est, c'est
every: chaque, tous les
change: changer, changez, déplacer, déplacez, décaler, décalez, reporter, reportez

# Lengths of time
unit:
  second: seconde, secondes, sec
  minute: minute, minutes, min, mn
  hour: heure, heures, h
  day: jour, jours, journée, journées
  week: semaine, semaines
  month: mois, mois-ci
  year: an, ans, année, années
  decade: décennie, décennies
day_word: jour
week_word: {7: semaine}
month_word: mois, mois-ci
quarter_word: trimestre
year_word: an, année
weekend: week-end, weekend
later: plus tard
afterwards: plus tard
beforehand: plus tôt, auparavant
ago_before: il y a
now_word: maintenant, tout de suite, aujourd'hui

# Dates
short_month: {1: jan, 2: fév, 7: juill, 9: sep}
near_day:
  -2: avant-hier
  -1: hier
  0: aujourd'hui, aujourdhui, ajd, auj, ce jour, ce matin, ce midi, cet après-midi, ce soir, cette nuit
  1: demain
  2: après-demain
days_off:
  -2: avant-veille
  -1: veille, jour précédent
  0: même jour, jour même
  1: lendemain, jour suivant
  2: surlendemain
beyond_day: {-1: avant-hier, 1: après-demain}
which:
  -1: dernier, dernière, derniers, dernières
  0: ce, cet, cette
  1: prochain, prochaine, prochains, prochaines
which_after:
  -1: dernier, dernière, passé, passée, précédent, précédente
  0: en cours
  1: prochain, prochaine, suivant, suivante, qui vient
relative: suivant, précédent
last: {-1: "dernier, dernière", -2: "avant-dernier, avant-dernière"}
end: à la fin, fin du
portion: début, mi, milieu, fin, reste
holiday:
  1 1: jour de l'an, nouvel an
  2 14: saint-valentin
  1 6: épiphanie
  2 2: chandeleur
  5 1: fête du travail
  6 21: fête de la musique
  6 sun 3: fête des pères
  8 15: assomption
  10 31: halloween
  11 1: toussaint
  12 24: réveillon de noël, veille de noël
  12 25: noël
  12 31: saint-sylvestre, réveillon du nouvel an
  easter -47: mardi gras
  easter -46: mercredi des cendres
  easter -7: dimanche des rameaux
  easter -2: vendredi saint
  easter 0: pâques, dimanche de pâques
  easter 1: lundi de pâques
  easter 39: ascension, jeudi de l'ascension
  easter 49: pentecôte, dimanche de pentecôte
  easter 50: lundi de pentecôte

# Times
oclock: heure, heures, h
hour_mark: h, heure, heures
minute_mark: minute, minutes, min, mn
past: passé, passée, passées, passés
less: moins
fixed_time: {12: midi, 0: minuit}
meridiem: {am: "am, a.m, a.m., a m", pm: "pm, p.m, p.m., p m"}
in_day_part:
  am: du matin, du mat, de matin, dans la matinée, de la matinée
  pm: de l'après-midi, dans l'après-midi, d'après-midi, de l'aprem
  evening: du soir, de soir, de la soirée, dans la soirée
  night: de la nuit, dans la nuit
day_part:
  morning: matin, matinée, ce matin, petit déjeuner
  noon: ce midi, déjeuner
  pm: après-midi, cet après-midi, dîner
  evening: soir, soirée, ce soir
  night: nuit, cette nuit
routine: travail, cours

# Head counts
my: mon, ma, mes
speaker: moi
myself: moi-même
alone: juste moi, moi seul, moi seule, tout seul, toute seule
couples: couples
person: personne, personnes, pers, couverts, passagers
companion:
  1: femme, mari, épouse, époux, copine, copain, ami, amie, fils, fille, mère, père, frère, sœur, soeur, enfant, bébé,
    adulte, collègue
  2: parents
companions: amis, amies, filles, frères, sœurs, soeurs, enfants, bébés, adultes, collègues

# Mail addresses, said aloud
at_sign: arobase
mail_dot: point

# Phrases in which a word above means something else
idiom: au moins, du moins, moins de, plus ou moins, pour cent, un instant, un moment, bonne journée, bonne soirée,
  c'est parfait, c'est bon, c'est bien, est parfait, nouvel an chinois
