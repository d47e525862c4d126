# French. All the wording in this folder is model-written.
other_spellings: {œ: oe}
telltale_words: les, une, du, au, et, est, pas, pour, avec, dans, sur, mon, votre, vous, nous, suis, ai, avez, veux,
  voudrais, peux, pouvez, merci, bonjour, oui, quel, quelle, où, quand, ce, cette, qu, j, ne, plaît, très
