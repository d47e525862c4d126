# What masking knows of Spanish logs. docs/languages.md explains the keys.

grammar: a, al, algo, como, con, cuál, cuándo, de, del, dónde, el, ella, en, es, esa, ese, eso, esta, este, esto, estoy,
  ha, hay, he, la, las, le, les, lo, los, más, me, mi, mis, muy, necesito, ni, no, nos, o, para, pero, por, puede, puedo,
  que, quiero, se, sí, sin, son, soy, su, sus, también, te, tengo, tiene, tu, un, una, usted, y, ya, yo,
  adiós, buenas, buenos, claro, favor, gracias, hola, ok, perdón, perfecto, vale
articles: el, la, los, las, un, una, mi, mis, su, sus, tu, al, del, en
titles: señor, señora, señorita, sr, sra, srta, don, doña, dr, dra, me llamo, se llama, nombre de, le atiende
greetings: hola, gracias, buenos días, buenas tardes, buenas noches, estimado, estimada, saludos
requests: por favor, dígame, dime, indíqu*, indica*, facilít*, introduzca, escriba, confirm*, necesit*
statement_links: es, era, son, en
before_verbs: quiero, quisiera, quería, necesito, puedo, puede, puedes, podría, gustaría, deseo, para, que
framing: ayuda, ayudar, ayudarme, busco, buscando, decir, decirme, deseo, gustaría, información, necesito, quisiera, saber
