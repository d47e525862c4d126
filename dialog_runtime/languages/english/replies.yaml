# Which logged English replies the bot may repeat. docs/languages.md explains the keys.

# Good manners have one of the courteous words, none but these and the accompanying ones, and state nothing.
courtesy: |
  /(?!.*\b{statement}\b)
  (?:no (?:problem|worries)|(?=.*{courteous})(?:{courteous}|{accompanying}))(?:\W+(?:{courteous}|{accompanying}))*\W*/
courteous: hello, hi, hey, welcome, thank, thanks, bye, goodbye, enjoy, pleasure, glad, happy, sorry, sure, okay, ok,
  alright, certainly, absolutely, great, wonderful, excellent, nice, lovely, good, fantastic, care, cheers, problem,
  course, anytime, free, know, right
accompanying: a, able, about, afternoon, again, all, am, and, any, anything, are, ask, assist, assistance, back, be, been,
  by, call, calling, can, chat, chatting, choosing, come, contact, contacting, could, d, day, else, evening, feel, for,
  further, future, getting, have, hear, help, helpful, helping, here, hope, i, if, in, it, just, kind, let, letting, ll,
  m, me, meal, more, morning, most, much, my, need, night, of, oh, our, please, questions, quite, re, rest, s, safe,
  service, services, so, soon, stay, system, take, that, the, then, there, time, to, today, too, touch, trip, us, using,
  very, visit, was, we, weekend, well, with, would, you, your
statement: |
  /we have|i have|(?<!hi )(?<!hey )(?<!hello )there|it (?:is|s)(?! been| my| a pleasure)|(?<!feel )free
  |(?:that|you)\W+(?:is|s|are|re) (?:all )?(?:right|good|ok|okay)/

question: |
  /(?s)(?:(?:and|so|also|now|first|then),? )?{question_opening}\b
  (?:[^,;:]|, (?:or|and|please)\b|,(?: \w+){1,3}(?=[,?]))*\?/
question_opening: |
  /what|which|where|when|who|how|why|is|are|am|do|does|did|can|could|may|might|shall|should|will|would|any|anything
  |(?:for|at|on|in|from|to|by) (?:what|which|how|where|when)/
claim: |
  /\b(?!(?:\w+eed|interested|preferred|desired|bed|red|\w*priced)\b)\w+ed\b
  |\b(?:now that|since|because|instead|did you know|aware|made|sent|paid|done|set|found|got|successful\w*
  |reference|confirmation|how about|what about|ha(?:ve|s) been|i have|we have|i've|we've
  |(?:which|that|it) (?:is|has|costs|leaves|arrives|serves|offers))\b/
asks_for_details: |
  /\A(?!.*\b(?:else|them|these|those|other|another|different|try)\b)
  .*\b(?:what|which|where|when|how (?:many|long)|prefer\w*|particular|specific|in mind)\b.*\?/

# There are endless ways to ask for a secret, so it is the harmless questions that are described. Those about the past,
# about who the user is, or about what they own or know fit none of these forms.
harmless_question: |
  /(?s){not_the_users}{no_habit}(?:
  (?:(?:{grammar}|{detail_of_a_request}|{about_a_request})\W*)+
  |{no_handing_over}(?=.*\b{wish}\b).*
  |{no_handing_over}{about_a_thing}
  |{where_and_for_whom})/
grammar: a, about, again, all, also, am, an, and, another, any, anything, anywhere, are, around, as, at, be, been, by, can,
  certain, could, d, do, does, else, far, for, from, further, has, have, how, i, if, in, is, it, just, ll, long, m, many,
  may, me, might, more, much, now, of, on, one, ones, or, other, our, out, please, re, right, s, shall, should, so, some,
  something, somewhere, specific, particular, that, the, then, there, these, this, those, to, today, us, ve, we, what,
  when, where, which, will, with, would, you, your
detail_of_a_request: |
  /(?:adults?|areas?|arrival|budget|cuisine|dates?|days?|departure|destination|direction|guests?|hours?|kinds?
  |nights?|options?|party|people|persons|preferences?|prices?|problem|quantity|range|requests?|requirements?|rooms?
  |seats?|side|sizes?|sort|stay|tickets?|times?|trip|types?|visit|weekend)\b/
about_a_request: arrive, arriving, assist, assistance, book, booking, change, children, city, coming, depart, departing,
  find, food, get, going, happen, headed, heading, help, hotel, information, issue, item, leave, leaving, like, looking,
  make, matter, mind, need, needs, number of, order, part, place, plan, planning, prefer, product, put, question,
  questions, reservation, reserve, restaurant, search, seems, special, start, starting, station, staying, take, tell,
  town, travel, traveling, travelling, try, want, work, wrong
# A wish is harmless whatever it is for, so these questions may name any product.
wish: |
  /(?:would|'d) you (?:\w+ )?(?:like|prefer|rather|care)|do you (?:\w+ )?(?:want|need|prefer|fancy|enjoy|require|wish)
  |looking (?:for|to)|interested in|in mind|in the mood|preferences?|(?:shall|should) (?:i|we)
  |(?:can|may) i (?:help|book|reserve|find|search|try|get you)
  |(?:what|which) (?:kind|type|sort|size)|(?:work|suit|matter)s? (?:for |to )?you/
# A yes or a no about a thing, and a choice between things.
about_a_thing: /(?!.*\b(?:you|what|which)\b)(?:is|are|does|will) (?:the|this|that|it)\b.*/
# Where help is needed now, and whom a purchase is for.
where_and_for_whom: /(?:which|what) \w+ are you (?:on|at)\W*|who is (?:it|this|the \w+) for\W*/
not_the_users: /(?!.*\byours?\b(?! {detail_of_a_request}))/
no_handing_over: /(?!.*(?:{handing_over}|(?<!like to )(?<!need to )\bknow\b))(?!.*\bdid\b(?!.*in mind))/
handing_over: tell, give, giving, share, sharing, provide, confirm, verify, enter, type in, read, say, spell, send, repeat,
  state, remind, take, taking, ask, use, using, set, choose, chose, chosen, call, called, put, under, answer, word, words,
  phrase, letter, letters, who, whose, was, were, still
# "Do you ..." asks about the user's life, unless it goes on with a wish or with a detail of the request.
no_habit: |
  /(?!.*\bdo you (?:\w+ly )?+(?!(?:want|need|prefer|like|fancy|enjoy|require|wish|plan|care|mind|take|know)\b
  |have\b.*\b(?:{detail_of_a_request}|mind|particular|specific|questions)\b))(?!.*\bare you from\b)/

personal: |
  /\b(?:pass ?(?:word|code|phrase|port)s?|pins?|codes?|digits?|cv[vc]|otp|secrets?|security|memorable|login
  |(?:user|sur|nick)?names?|maiden|initials|e-?mail|address(?:es)?|post ?code|zip|(?:tele)?phone|mobile|contact
  |numbers?(?! of)|cards?|accounts?|iban|ssn|ids?|identity|identification|licen[cs]e|policy|expiry|salary|income
  |birth\w*|born|age|old|live|living|home|grew|grow|school|employer|pets?|dog|cat|mother|father|favou?rite
  |medic\w+|diagnos\w+|conditions?|prescriptions?|religion|nationality|gender)\b/
named_values:
  direction: north, south, east, west, centre, center
  quantity: /\b(?:several|a few|(?<!how )many(?! thanks))\b/
  number: two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen,
    seventeen, eighteen, nineteen, twenty, thirty, forty, fifty
