# What masking knows of French logs. docs/languages.md explains the keys.

grammar: à, ai, au, aussi, aux, avec, avez, besoin, c, ça, ce, cette, comment, d, dans, de, des, du, elle, en, est, et, il,
  j, je, l, la, le, les, m, ma, mais, me, mes, moi, mon, n, ne, nous, on, ou, par, pas, peux, plus, pour, pouvez, qu,
  quand, que, quel, quelle, qui, s, sans, se, si, sont, suis, sur, très, tu, un, une, veux, vos, votre, voudrais, vous, y,
  accord, beaucoup, bien, bonjour, bonsoir, merci, non, ok, oui, pardon, parfait, plaît, svp
articles: le, la, les, l, un, une, des, mon, ma, mes, votre, vos, au, du, en
titles: monsieur, madame, mademoiselle, mme, mlle, mr, dr, m'appelle, s'appelle, au nom de
greetings: bonjour, bonsoir, salut, merci, cher, chère, cordialement
requests: s'il vous plaît, svp, veuillez, merci de, indiqu*, donnez, saisi*, confirm*, besoin, il me faut
statement_links: est, était, c'est, à, au
before_verbs: voudrais, veux, aimerais, souhaite, dois, peux, je, vous, pour, de
framing: aide, aider, aimerais, besoin, cherche, dire, informations, savoir, souhaite, voudrais
