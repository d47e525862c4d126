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
