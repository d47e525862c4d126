# Whose conventions apply when the tag names no region: 4/5 is in May.
region: GB
telltale_words: about, actually, all, also, and, any, are, at, be, but, by, can, could, does, for, from, get, give, go,
  have, i, if, is, it, its, just, ll, like, my, of, one, or, please, re, should, some, that, the, their, them, then,
  there, they, this, to, us, ve, we, will, with, would, you, your
