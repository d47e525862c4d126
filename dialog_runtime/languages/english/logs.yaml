# What masking knows of English logs. docs/languages.md explains the keys.

dictionary: english-dictionary.txt
everyday_words: english.txt
grammar: a, about, actually, after, again, all, also, am, an, and, another, any, anything, are, aren, as, at, be,
  because, been, before, being, both, but, by, can, cannot, cant, could, couldn, d, did, didn, didnt, do, does, doesn,
  doesnt, don, dont, either, else, for, from, get, got, had, has, hasn, have, haven, having, he, her, here, him, his,
  how, i, if, im, in, into, is, isn, it, its, ive, just, let, like, ll, m, many, may, me, might, mine, more, much, must,
  my, need, no, nor, not, nothing, now, of, off, on, one, only, or, other, our, out, re, really, s, shall, she, should,
  so, some, something, still, t, than, that, thats, the, their, them, then, there, these, they, this, those, to, too,
  up, us, ve, very, want, was, wasn, we, well, were, what, whats, when, where, which, who, why, will, with, won, would,
  yet, you, your, alright, bye, goodbye, hello, hey, hi, nope, oh, ok, okay, please, pls, sorry, sure, thank, thanks,
  thx, yeah, yep, yes
articles: the, a, an, my, your, our, their, any, some, no, free, in, into, at, on, near, via, leaving, departing

# English turns up in logs of any language, so the signs below apply to all.
everywhere: true
titles: mr, mrs, ms, dr, mx, named, called, call me, name of
greetings: hi, hello, hey, dear, thanks, thank you, cheers, regards
requests: /\b(?:please|tell|give|provide|enter|confirm|need)\b|\A(?:\w+,? )?your\b(?!.* (?:is|was|has)\b)/
offer: /(?s)(?!.*\byour\b).*\b(?:their|its|you (?:like|want|need) (?:the|an?|me)|for you)\b/
statement_links: |
  /(?: \w+)?(?: is| was|'s|:| at| in| on) (?!{state_of_a_login}\b)/
state_of_a_login: /not|no|wrong|\w*correct|\w*valid|too|fine|ok|reset|lost|\w+(?:ed|ing)|\w+en\b(?<!een)/
digits: zero, o, oh, nought, nil, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen,
  fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety,
  hundred, thousand, double, triple, treble
between_digits: dash, then
before_verbs: to, please, pls, you, u, me, can, could, wanna, lets
framing: assist, assistance, going, help, hoping, info, information, interested, kindly, know, look, looking, love,
  planning, possible, provide, searching, seeking, tell, think, today, trying, wanna, wanted, wish, wondering,
  above, around, below, between, near, over, through, under, until, within, kind, kinds, sort, particular, specific
