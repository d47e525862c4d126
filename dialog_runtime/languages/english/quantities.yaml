# English words for quantities. Months, weekdays, "million" and the names of currencies come from the CLDR.

# Numbers
number:
  0: zero, nought
  1: one, a single
  2: two, a couple, a couple of, couple of
  3: three
  4: four
  5: five
  6: six, half a dozen
  7: seven
  8: eight
  9: nine
  10: ten
  11: eleven
  12: twelve
  13: thirteen
  14: fourteen
  15: fifteen
  16: sixteen
  17: seventeen
  18: eighteen
  19: nineteen
round: {20: twenty, 30: thirty, 40: "forty, fourty", 50: fifty, 60: sixty, 70: seventy, 80: eighty, 90: ninety}
scale: {100: hundred, 1000: thousand}
multiple:
  12: dozen, dozens
  1000: grand
  100000: lakh, lakhs
  1000000: mil, mln, millions
  10000000: crore, crores
  1000000000: bn, bln, billions
  1000000000000: trillion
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
operator: x, times, less than, more than, multiplied by
comparison: less than, more than, over, under
nothing: none, nobody, no children, no kids
vague: few, a few, several, some, many, a bit, a little, hundreds, thousands, tens
doubt: hundreds, thousands, quadrillion, odd, something, and something, and change, squared, cubed, score
label: option, choice, out of
increment: add, adding, another, extra, remove

# Money
currency:
  USD CAD AUD NZD SGD HKD TWD: dollar, dollars, buck, bucks
  GBP: pound, pounds, quid, pounds sterling
  EUR: euro, euros
  JPY: yen
  CNY: yuan
  INR PKR LKR NPR: rupee, rupees
  MXN ARS CLP COP PHP: peso, pesos
  CHF: franc, francs
  SEK NOK DKK: krona, kronor, krone, kroner
cent: cent, cents, pence, penny, p

# Small words
and: and
or: or
plus_sign: plus
the: the
of: of
in: in, within
on: on
at: at
by: by, after, before, until, till
for: for
from: from
to: to, until, till, through, thru
between: between
since: since
about: about, around, around about, approximately, roughly
around: around, around about
after: after, later than, following
before: before, prior to, earlier than, preceding
not: not
every: every, each, every other, alternate
change: change, changed, move, moved, switch, reschedule, postpone, push, instead, modify, update

# Lengths of time
unit:
  second: second, seconds, sec, secs
  minute: minute, minutes, min, mins
  hour: hour, hours, hr, hrs, h
  day: day, days
  week: week, weeks, wk, wks
  fortnight: fortnight, fortnights
  month: month, months
  year: year, years, yr, yrs
day_word: day
week_word: {7: week}
month_word: month
quarter_word: quarter
quarter_mark: q
year_word: year
weekend: weekend
more: more
later: later, time, "' time", hence
ago: ago, back
now_word: now, right now, today

# Dates
short_month: {9: "sep, sept"}
modal: may
weekday: {1: "tue, tues", 2: weds, 3: "thu, thur, thurs", 4: fri}
near_day:
  -1: yesterday, last night
  0: today, tonight, tonite, this morning, this afternoon, this evening
  1: tomorrow, tommorow, tomorow, tommorrow, tmrw, tmr
which:
  -1: last, past, previous, this past, this last
  0: this, current, coming, upcoming, this coming, this upcoming
  1: next, following, this next, next coming
relative: following
last: {-1: "last, final", -2: "penultimate, second last, second to last, next to last"}
end: end
portion: early, mid, middle, late, start, beginning, rest
holiday:
  1 1: new year's day, new years day
  2 14: valentine's day, valentines day, valentine's, valentines
  3 17: st patrick's day, st patricks day, saint patrick's day, saint patrick, st. patrick's day
  6 sun 3: father's day, fathers day
  10 31: halloween
  12 24: christmas eve, xmas eve
  12 25: christmas, christmas day, xmas
  12 26: boxing day
  12 31: new year's eve, new years eve
  easter -47: shrove tuesday, pancake day, mardi gras
  easter -46: ash wednesday
  easter -7: palm sunday
  easter -3: maundy thursday
  easter -2: good friday
  easter -1: easter saturday, holy saturday
  easter 0: easter, easter sunday, easter day
  easter 1: easter monday
  easter 49: pentecost, whit sunday
  easter 50: whit monday

# Times
oclock: o'clock, oclock, o clock, ish, -ish
hour_mark: h, hr, hrs, hours
minute_mark: minute, minutes, min, mins
past: past
to_hour: to, till, til
hour_offset: {30: half}
fixed_time: {12: "noon, midday, mid day", 0: "midnight, mid night"}
too_early: is too early, is too late, is a bit too early, is a bit too late, is way too early, is way too late
meridiem:
  am: am, a.m, a.m., a m
  pm: pm, p.m, p.m., p m
  noon: noon, midday
  night: midnight
in_day_part:
  am: in the morning
  pm: in the afternoon
  evening: in the evening
  night: at night, at nite, in the night
day_part:
  morning: morning, this morning, breakfast
  noon: lunch, lunchtime
  pm: afternoon, this afternoon, dinner, supper
  evening: evening, this evening
  night: tonight, tonite, night, last night
routine: work, school, class

# Head counts
my: my, our, his, her
other: other, more, of my, small, young
speaker: me, i
myself: myself
only: just, only, table for
alone: just for me, only for me, just be me, only be me, dining alone, eating alone, be alone, am alone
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
  i am, i need, i want, i would, i', help today, need today, you today, all for today, earlier today, black friday,
  cyber monday, wait a minute, just a minute
