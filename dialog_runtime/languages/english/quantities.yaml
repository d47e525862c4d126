# English words for quantities. Months, weekdays, "million" and the names of currencies come from the CLDR.

currency_word: last
often_misspelt: january, february, september, october, november, december, tuesday, wednesday, thursday, saturday,
  tomorrow, yesterday, hundred, thousand, million, billion, thirteen, fourteen, fifteen, eighteen, nineteen, seventy

# Numbers
number:
  0: zero, nought
  1: one, a single
  2: two, a couple, a couple of, couple of
  3: three
  4: four
  5: five, a fiver
  6: six, half a dozen
  7: seven
  8: eight
  9: nine
  10: ten, a tenner
  11: eleven
  12: twelve
  13: thirteen, a baker's dozen
  14: fourteen
  15: fifteen
  16: sixteen
  17: seventeen
  18: eighteen
  19: nineteen
round: {20: twenty, 30: thirty, 40: "forty, fourty", 50: fifty, 60: sixty, 70: seventy, 80: eighty, 90: "ninety, ninty"}
scale: {100: hundred, 1000: thousand}
multiple:
  12: dozen, dozens, doz, dozs, dz
  100: hundreds
  1000: grand, thousands, thou
  100000: lakh, lakhs
  1000000: million, mil, mn, mln, mio, mill, millions
  10000000: crore, crores
  1000000000: billion, bn, bln, billions
  1000000000000: trillion, trillions, tn
ordinal:
  1: first
  2: second
  3: third
  4: fourth
  5: fifth
  6: sixth
  7: seventh
  8: eighth
  9: ninth
  10: tenth
  11: eleventh
  12: twelfth
  13: thirteenth
  14: fourteenth
  15: fifteenth
  16: sixteenth
  17: seventeenth
  18: eighteenth
  19: nineteenth
  20: twentieth
  30: thirtieth
  40: fortieth
  50: fiftieth
  60: sixtieth
  70: seventieth
  80: eightieth
  90: ninetieth
  100: hundredth
  1000: thousandth
  1000000: millionth
  1000000000: billionth
  1000000000000: trillionth
nth: st, nd, rd, th
denominator: {2: "half, halves", 4: "quarter, quarters"}
half: {1/2: half}
quarter: {1/4: quarter}
a: a, an
oh: {0: "oh, o"}
repeated: {2: double, 3: "triple, treble"}
point: point, dot
minus: minus, negative
over: over, divided by
operator: x, times, less than, more than, multiplied by, to the power of, to the power
comparison: less than, more than, over, under
nothing: none, nil, nobody, no children, no kids
vague: a while, shortly, soon, few, a few, several, some, many, a bit, a little, hundreds, thousands, tens
doubt: quadrillion, quintillion, zillion, gazillion, odd, something, and something, and change, squared, cubed, score,
  gross, factorial
doubt_before: twice, thrice, root of, square of, cube of, multiple of, multiples of, percent of
label: option, choice, out of
increment: add, adding, another, extra, remove

# Money
currency:
  USD CAD AUD NZD SGD HKD TWD: dollar, dollars, buck, bucks, dlrs
  USD: u.s. dollar, u.s. dollars, american dollars
  GBP: pound, pounds, quid, pounds sterling, sterling
  EUR: euro, euros
  JPY: yen
  CNY: yuan, renminbi, kuai
  INR PKR LKR NPR: rupee, rupees
  MXN ARS CLP COP PHP: peso, pesos
  CHF: franc, francs
  SEK NOK DKK: krona, kronor, krone, kroner
# These are currencies only after a number. The CLDR lacks them, as most are no longer in use.
currency_after:
  DEM: mark, marks, deutsche mark, deutsche marks, german marks
  ITL TRY: lira, lire, liras
  RUB: rouble, roubles
  PLN: zloty, zlotys
  XEU: ecu, ecus
  ESP: peseta, pesetas
  NLG: guilder, guilders
  GRD: drachma, drachmas
  FIM: markka, markkas, finnish markka
  ATS: schilling, schillings
  FRF: french franc, french francs
  BEF: belgian franc, belgian francs
  SEK NOK DKK CZK: crown, crowns
  BRL: reais
  ILS: shekel, shekels
cent: cent, cents, pence, penny, pennies, p, paisa, paise, kopeck, kopecks, kopek, kopeks, centavo, centavos, centime,
  centimes, fen, sen, kobo, pfennig, pfennigs, øre, öre, groszy, satang
tenth: dime, dimes, jiao, mao

# Small words
and: and
or: or
plus_sign: plus
the: the
of: of
possessive_ending: s
in: in, within
on: on
at: at
by: by, after, before, until, untill, till, til
for: for
from: from
to: to, until, untill, till, til, through, thru
between: between
since: since
about: about, around, around about, approximately, roughly, exactly
around: around, around about
after: after, later than, following
before: before, ahead of, in advance of, prior to, earlier than, preceding
not: not
copula: is, was, isn't, is not
every: every, each, every other, alternate
change: change, changed, move, moved, switch, reschedule, postpone, push, instead, modify, update, and change to,
  and change the, and change my, and change it

# Lengths of time
unit:
  second: second, seconds, sec, secs
  minute: minute, minutes, min, mins
  hour: hour, hours, hr, hrs, h
  day: day, days
  week: week, weeks, wk, wks
  fortnight: fortnight, fortnights
  month: month, months, mos, mth, mths
  year: year, years, yr, yrs
  decade: decade, decades
day_word: day
week_word: {7: week}
month_word: month
quarter_word: quarter
quarter_mark: q
year_word: year
weekend: weekend
more: more
another: another, a further
later: later, time, ' time, hence, after now
beforehand: earlier, beforehand, before that
afterwards: later, afterwards, after that
ago: ago, back
now_word: now, right now, today, right away, straight away, immediately, as soon as possible, asap

# Dates
short_month: {9: "sep, sept"}
modal: may
weekday: {1: "tue, tues", 2: weds, 3: "thu, thur, thurs", 4: fri}
near_day:
  -2: night before last
  -1: yesterday, yday, last night
  0: today, tonight, tonite, 2nite, this morning, this afternoon, this evening
  1: tomorrow, tommorow, tomorow, tommorrow, tmrw, tmr, tomoz, tomo, 2moro, 2morrow
  2: overmorrow, day after next
days_off: {-1: "previous day, preceding day, prior day, past day", 0: "same day, this day", 1: "next day, following day"}
days_from: {-1: eve of}
days_off_after: {-1: eve}
same_day: same day, this day, this time
latest: past, this past, this last
day_cue: and change to, for, to, is, as, be, it, that, leave, leaving, return, returning, check in, check out
which:
  -1: last, past, previous, this past, this last
  0: this, current, coming, upcoming, this coming, this upcoming
  1: next, following, this next, next coming
relative: following
last: {-1: "last, final", -2: "penultimate, second last, second to last, next to last"}
end: end
portion: early, mid, middle, late, start, beginning, rest
holiday:
  1 1: new year's day, new year's, new year, new year day
  1 6: epiphany, three kings' day
  1 26: australia day
  2 2: groundhog day
  2 14: valentine's day, valentine's, st valentine's day, saint valentine's day
  3 1: st david's day
  3 8: international women's day, women's day
  3 17: st patrick's day, saint patrick's day, saint patrick, st. patrick's day, st. paddy's day, st paddy's day
  4 1: april fools' day, april fool's day, april fools
  4 22: earth day
  4 23: st george's day
  5 1: may day, international workers' day, international labour day
  5 5: cinco de mayo
  6 sun 3: father's day
  7 1: canada day
  7 14: bastille day
  10 31: halloween, all hallows' eve
  11 1: all saints' day, all saints
  11 2: all souls' day
  11 5: bonfire night, guy fawkes night, guy fawkes day
  11 11: remembrance day, armistice day
  11 23 fri: black friday
  11 26 mon: cyber monday
  11 30: st andrew's day
  12 24: christmas eve, xmas eve
  12 25: christmas, christmas day, xmas
  12 26: boxing day
  12 31: new year's eve, new year eve, nye, hogmanay
  easter -47: shrove tuesday, pancake day, mardi gras
  easter -46: ash wednesday
  easter -7: palm sunday
  easter -3: maundy thursday
  easter -2: good friday, is good friday
  easter -1: easter saturday, holy saturday
  easter 0: easter, easter sunday, easter day
  easter 1: easter monday
  easter 39: ascension day
  easter 49: pentecost, whit sunday
  easter 50: whit monday
  easter 56: trinity sunday
  easter 60: corpus christi day

# Times
oclock: o'clock, o"clock, o`clock, oclock, o clock, o'clk, ish, -ish
hour_mark: h, hr, hrs, hour, hours
minute_mark: minute, minutes, min, mins
past: past
to_hour: to, till, til
hour_offset: {30: half}
fixed_time: {12: "noon, noonish, midday, mid day", 0: "midnight, mid night"}
too_early: is too early, is too late, is a bit too early, is a bit too late, is way too early, is way too late
meridiem:
  am: am, a.m, a.m., a m
  pm: pm, p.m, p.m., p m
  noon: noon, midday
  night: midnight
short_meridiem: {am: a, pm: p}
in_day_part:
  am: in the morning, in the morn, in the early morning, in the am
  pm: in the afternoon, in the early afternoon, in the late afternoon, in the pm
  evening: in the evening, in the early evening, in the late evening
  night: at night, at nite, in the night
part_before:
  morning: morning, in the morning
  pm: afternoon, in the afternoon
  evening: evening, in the evening
  night: night, at night
day_part:
  morning: morning, this morning, breakfast
  noon: lunch, lunchtime
  pm: afternoon, this afternoon, dinner, supper
  evening: evening, this evening
  night: tonight, tonite, 2nite, night, nite, last night
# Known words, so that "Friday after work" is a day, where "the Friday after my exam" is none.
routine: work, school, class

# Head counts
my: my, our, his, her
other: other, more, of my, small, young
speaker: me, i
myself: myself
only: just, only, just be, only be
alone: table for myself, just for me, only for me, dining alone, eating alone, be alone, am alone
heads: {2: "both of us, as a couple"}
couples: couples
coming_with: coming with, going with, dining with, eating with, travelling with, traveling with, staying with
person: people, persons, person, ppl, diners, passengers, travellers, travelers, pax, individuals, guests, of us
companion:
  1: wife, husband, partner, friend, girlfriend, boyfriend, spouse, son, daughter, mother, father, mum, mom, dad, sister,
    brother, colleague, boss, fiance, fiancee, child, kid, baby, guest, cousin, sibling, coworker, co-worker, lady, man,
    woman, parent, adult, senior, teen, toddler, infant, member, associate
  2: parents, twins
companions: friends, sons, daughters, sisters, brothers, colleagues, boys, girls, children, kids, babies, guests, cousins, siblings,
  coworkers, co-workers, ladies, men, women, adults, seniors, teens, toddlers, infants, members, associates, other, others, more

# Mail addresses, said aloud
at_sign: at
mail_dot: dot

# Phrases in which a word above means something else
idiom: good morning, good afternoon, good evening, good night, may be, may i, may we, may not, may have, may come,
  and i am, and i need, and i want, and i would, and i', help today, need today, you today, all for today,
  earlier today, go for, opt for, one way, wait a minute, just a minute, happy new year, chinese new year,
  lunar new year, orthodox easter, orthodox christmas, is fine, is good, is great, is ok, is okay, is perfect,
  is best, is better, is when, is ideal
