# Spanish. All the wording in this folder is model-written.
telltale_words: el, los, las, una, y, pero, muy, mi, mis, es, quiero, quisiera, necesito, tengo, tiene, puedo, puede,
  gracias, hola, estoy, qué, cómo, dónde, cuándo, cuál, hay, sí, usted, buenos, buenas, más, ya, eso, ayuda, adiós
