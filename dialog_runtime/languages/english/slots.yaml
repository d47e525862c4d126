# How English counts, waives, refers back and answers. docs/languages.md explains the keys.
# The shipped slot model judges negation, and whether a number is a count, so there are no words for those.

refusals:
  between: Sorry, that has to be between {low} and {high}.
  at_least: Sorry, that has to be at least {low}.
  at_most: Sorry, that can be at most {high}.
  not_before: Sorry, that can't be before {low}.
  not_after: Sorry, that can't be after {high}.
  whole: Sorry, that has to be a whole number.
  weekday: "{date} is a {weekday}."
  currency: Sorry, that has to be in {currency}.
  length: Sorry, that has to be {length} digits.
  phone: Sorry, that doesn't look like a whole phone number.

cues:
  people:
    names: people, persons, guests, party, party_size, passengers, diners
    called: how many people, number of people, party size, group, party, people, how many tickets
    before: party of, group of, table for
    after: people, persons, person, ppl, guests, guest, adults, adult, diners, passengers, travellers, travelers, pax,
      individuals, of us
  adults: {names: adults, after: "adult, adults, grown ups"}
  children: {names: "children, kids", after: "child, children, kid, kids"}
  nights: {names: nights, after: "night, nights"}
  origin:
    names: origin, from, departure, pickup
    called: where ... from, departing from, leaving from, departure
    before: from, leave, leaves, leaving
  destination:
    names: destination, to, dropoff
    called: where ... to, where ... going, where ... headed, destination
    before: to, arrive, arrives, arriving
  area: {names: area, called: "area, part of town, side of town, location, neighbourhood, neighborhood"}
  food: {names: "food, cuisine", called: "food, cuisine"}
  price: {names: "price, pricerange, price_range, budget", called: "price, price range, cost, budget"}
  date: {names: "day, date", called: "day, date"}
  time: {names: time}

everyday: yes, no, none, not, on, off, in, out, up, down, all, any, some, other, others, another, both, more, less, same,
  new, next, last, first, the, and, but, for, you, can, may, will, would, could, should, shall, might, must, want, need,
  like, have, has, had, this, that, these, those, there, their, they, them, then, than, what, when, where, which, while,
  who, why, how, with, without, from, into, about, also, just, only, very, well, good, fine, okay, sure, sorry, please,
  thanks, thank, hello, help, here, one, time, book, look, find, make, take, give, tell, know, think, thing, things, does,
  doing, done, were, was, been, being, else, even, ever, much, many, most, such, your, mine, i, a, an, am, are, as, at,
  be, by, do, go, if, is, it, me, my, of, or, so, to, us, we, s, t, d, m, ll, get, let, now, our, its
articles: the
conjunction: and
plural: s
plural_endings: {y: ies, f: ves, fe: ves}
endings: e, s, es, ed, ing
people: people, persons, guests, diners, passengers, travellers, travelers, attendees, riders, visitors, headcount, pax
sums: amount, sum, price, cost, budget, fee
ends: until, till, end, last, return, returning, back, out, checkout, dropoff
how_many: how many, number of

# Numbers
measures:
  mile: mile, miles, mi
  kilometre: km, kms, kilometre, kilometres, kilometer, kilometers
  metre: metre, metres, meter, meters
  centimetre: cm, centimetre, centimetres, centimeter, centimeters
  millimetre: mm, millimetre, millimetres, millimeter, millimeters
  yard: yard, yards, yd, yds
  foot: foot, feet, ft
  inch: inch, inches
  kilogram: kg, kgs, kilo, kilos, kilogram, kilograms
  gram: g, gram, grams
  tonne: ton, tons, tonne, tonnes
  pound: lb, lbs
  ounce: oz, ounce, ounces
  litre: litre, litres, liter, liters
  millilitre: ml, millilitre, millilitres, milliliter, milliliters
  gallon: gallon, gallons
  megabyte: mb, megabyte, megabytes
  gigabyte: gb, gigabyte, gigabytes
bare_after: |
  /\s*(?:$|[^\w\s-]|-\s|(?:please|pls|thanks?|instead|then|now|total|in|at|on|for|of us|to|and|or|but|so|if|is|are
  |will|would|works?|should|sounds|this|next|that|actually|not|i|we|it|under|with|as|too|from|by|around|after|only
  |rather|you|all|together|available|coming|sitting|wants?|my|the|maybe|also|can|could|do|ok|okay|outside|inside
  |there|here|since|because|when|might|seems|suits|they|he|she|via|near|through|[a-z]+(?:ab|al|ful|ate|ite)ly
  |outdoors|indoors|altogether|starting|leaving|arriving|departing|returning|going|picking|checking|until|till|tonight|tomm?orr?ow|tmrw?|[a-z]+day)\b)/
label_before: number, of the
no_count: |
  /\d+ (?!{no_street_name})(?:[a-z']+ ){1,2}{street}
  |(?<=\bno )one|one (?:more|moment|sec|second|last|other|of|that|which|way|off)\b|(?<=\bat )one (?:in|that|with)\b/
street: road, rd, street, st, avenue, ave, lane, drive, crescent, terrace, boulevard, blvd
no_street_name: people, persons, person, ppl, guests, guest, adults, adult, diners, passengers, travellers, travelers, pax,
  individuals, at, on, in, of, to, from, near, for, please

# Leaving open, and referring back
alternative: |
  /(?: \w+)?,? n?or (?:an? |the |in the |on |at )?| from (?:the )?/
indifference: |
  /(?:not|cannot|never|[a-z]+n'?t) (?:really |particularly |too |that |very )?(?:care(?! for)|mind|matter|picky|fussed
  |fussy|bothered|important|concerned|an? (?:issue|concern)|particular|have (?:an?y? )?(?:\w+ ){0,2}preference)\b
  |no (?:\w+ ){0,2}preference|no particular\b|surprise me
  |(?:(?<=you )|(?<=you can ))(?:choose|pick)(?=\W*$)|(?:(?<=i'm )|(?<=i am ))(?:open|flexible)
  |{whichever}(?: one)?(?= (?:is|would be|will be) (?:fine|ok|good|great)| (?:will|would) (?:do|work)| works)
  |(?:^|(?<=, )){whichever}(?=\W*$|,| really)/
whichever: any, anything, anywhere, anytime, either, whatever, wherever, whenever, whichever
indifference_starts: not, don, dont, doesn, doesnt, isn, isnt, no, surprise, choose, pick, open, flexible, any, anything,
  anywhere, anytime, either, whatever, wherever, whenever, whichever
any: /(?<!there )(?<!have )\w+ (?:(?:kind|type|sort) of )?/
any_starts: any, whatever, whichever
same: |
  /same(?: (?!(?:as|for|at|on|in|that|with)\b)\w+,?){1,7}/
same_starts: same
clause_break: /\b(?:but|as long as|so long as|though|however|just)\b|, (?:i|it|can|could|please)\b/
definite_before: /\b(?:the|my|our|that|this|your) (?:same )?$/
landmark_before: /\b(?:near|nearby|as|of|from|to|by|around|after|before|leave|leaving|between|and) (?:the|my|our|that) $/
both_places: between them, between both, between the two, between the 2, between those, between these,
  between the places, both place, both places, both locations, two place, two places, two locations

# Whose name
asks_own_name: /\byour (?:(?:full|first|last|own) )?name|\bwho am i\b/
before_own_name: |
  /\b(?:i'?m|i am|this is|(?:my |(?<![a-z'] ))name(?: is|'?s)) $/
before_other_name: |
  /\b(?:called|named|(?:his|her|its|their) name(?: is|'?s)) $/

# Answers
correction: actually, wait, sorry, no, not, make, change, can, could, oh, oops
aside: /,| (?:and|but|for|at|on) /
no_answer: |
  /\W*(?:(?:i )?(?:don'?t|do not|can'?t) (?:know|remember)|(?:i'?m )?not sure|no idea|dunno|thanks|thank you
  |hello|hi|wait|hold on|one moment|why|hmm+)\W*$/
lead_in: |
  /\s*(?:(?:yes|sure|ok|okay),\s*)?(?:it'?s(?: under)?|it is) /
named_lead_in: |
  /\s*(?:(?:yes|sure|ok|okay),\s*)?(?:my|the) (\w+(?: \w+)?) is /
tail: /(?:,? (?:please|thanks|thank you))?[\s.!]{0,9}$/

# Picking a row
ordinals: {1: "first, former, one", 2: "second, two", 3: "third, three", 4: "fourth, four", 5: "fifth, five", 6: sixth,
  7: seventh, 8: eighth, 9: ninth, 10: tenth, 11: eleventh, 12: twelfth, 13: thirteenth, 14: fourteenth, 15: fifteenth,
  16: sixteenth, 17: seventeenth, 18: eighteenth, 19: nineteenth, 20: twentieth, 30: thirtieth, -1: "last, final, latter"}
ordinal: |
  /(?:{no_date_before}\bthe |^\W{0,9}|\bthat )(?:((?!{cardinal}){ordinals})|{no_day_cue}(\d{1,3})(?:st|nd|rd|th)){after_ordinal}
  |(?:\b(?:option|choice|result)|(?:^|\b(?:take|book|about|try|like) )(?:number|no\.|#)) ?(\d{1,2}|{cardinal})\b/
cardinal: /one|two|three|four\b|five/
# "Change it to the 5th" names a day.
no_day_cue: /(?=\w+ (?:one|option|choice|result|place))|(?<=go for the )|(?<!\bto the )(?<!\bfor the )(?<!\b(?:is|as|be|it) the )/
no_date_before: |
  /(?<!\bon )(?<!\bmay )(?<!march )(?<!april )(?<!june )(?<!july )(?<!august )(?<!ary )(?<!mber )(?<!october )(?<!day )/
after_ordinal: |
  / (?:one|option|choice|result|place)\b|(?!,? (?:i|we) )
  (?=\s*(?:$|[.,!?]|(?:please|then|instead|sounds|looks|is|will|would|for|at|of (?:those|these|them))\b))/
ordinal_hint: /st\b|second|rd\b|2nd|th\b|final|former|latter|option|choice|result|number|no\.|#/
