# How French counts, negates, waives and answers. docs/languages.md explains the keys.

refusals:
  between: Désolé, il faut que ce soit entre {low} et {high}.
  at_least: Désolé, le minimum est {low}.
  at_most: Désolé, le maximum est {high}.
  not_before: "Désolé, au plus tôt : {low}."
  not_after: "Désolé, au plus tard : {high}."
  whole: Désolé, il faut un nombre entier.
  weekday: Le {date} est un {weekday}.
  currency: Désolé, il faut un montant en {currency}.
  length: Désolé, il faut {length} chiffres.
  phone: Désolé, ce numéro de téléphone ne semble pas complet.

cues:
  people:
    names: personnes, couverts
    called: combien de personnes, personnes
    before: table pour, nous sommes, nous serons
    after: personnes, personne, couverts
  adults: {names: adultes, after: "adulte, adultes"}
  children: {names: enfants, after: "enfant, enfants"}
  nights: {names: nuits, after: "nuit, nuits"}
  origin: {names: "départ, origine", called: départ, before: "de, depuis"}
  destination: {names: arrivée, called: destination, before: "à, vers, pour"}
  area: {names: quartier, called: "quartier, zone, secteur"}
  food: {called: "cuisine, nourriture"}
  price: {names: prix, called: "prix, budget, tarif"}
  date: {names: jour, called: "jour, date"}
  time: {names: heure, called: heure}

everyday: oui, non, pas, rien, tout, tous, autre, plus, moins, même, le, la, les, un, une, des, et, ou, mais, pour, par,
  avec, sans, dans, sur, de, du, au, en, que, qui, quand, comme, ce, cette, je, nous, vous, est, sont, veux, voudrais,
  peux, très, bien, bon, merci, bonjour, plaît, plutôt, juste, aussi, alors, avant, après, mon, votre
articles: le, la, les, l
conjunction: et
plural: s
people: personnes, couverts, convives, passagers, voyageurs, participants
measures:
  kilometre: kilomètre, kilomètres
  metre: mètre, mètres
  centimetre: centimètre, centimètres
  kilogram: kilogramme, kilogrammes
  gram: gramme, grammes
  litre: litre, litres
sums: montant, somme, prix, coût, frais
ends: jusqu, fin, retour
how_many: combien de, nombre de

# Numbers
number_before: pour, sommes, serons, est, sera, plutôt, juste, seulement, non, pardon
bare_after: s'il, svp, merci, en, dans, à, au, le, pour, et, ou, mais, si, est, sont, serait, ça, ce, c'est, je, nous,
  avec, vers, alors, plutôt, aujourd'hui, demain, finalement
measure_after: minute, minutes, heure, heures, jour, jours, nuit, nuits, semaine, semaines, mois, an, ans
pronoun: un, une

# Ruling out and leaving open
negation: pas, sans, sauf, ni, aucun, aucune, jamais, ne veux plus, rien de, rien d', déteste, au lieu de, au lieu du,
  au lieu des, au lieu d', plutôt que
no_negation_after: pourquoi
before_value: envie, trop, manger, aller, cuisine, restaurant, de, d', du, des, le, la, les, l', un, une, à, au, en, dans,
  pour
negation_after: ne me va pas, ne me convient pas, ne me tente pas, ne me dit rien, non merci, non plus
alternative: ou, ni
indifference: peu importe, m'est égal, n'importe $, n'importe où, n'importe quand, n'importe quoi $, n'importe lequel,
  n'importe laquelle, pas de préférence, aucune préférence, pas d'importance, sans importance, comme vous voulez
any: n'importe quel, n'importe quelle, n'importe quel type de
same: même
clause_break: mais, tant que, du moment que, pourvu que

# Answers
takes_offer: ^ oui, ^ d'accord, ^ parfait, ^ ok, réserv*
declines_offer: non, pas, autre
correction: non, pas, plutôt, pardon, attendez, attends, en fait, finalement, chang*
no_answer: je ne sais pas, je sais pas, je ne sais plus, aucune idée, merci, bonjour, attendez, un instant, pourquoi
lead_in: je m'appelle, mon nom est, au nom de, je suis, c'est
please: s'il vous plaît, s'il te plaît, svp, merci

# Picking a row
ordinals:
  1: premier, première, 1er, 1re
  2: deuxième, second, seconde, 2e, 2ème
  3: troisième, 3e, 3ème
  4: quatrième, 4e, 4ème
  5: cinquième, 5e, 5ème
  6: sixième
  7: septième
  8: huitième
  9: neuvième
  10: dixième
  -1: dernier, dernière
before_ordinal: le, la, du
after_ordinal: option, choix, résultat, s'il, svp, pour, alors, me, est
option: option, choix, résultat, ^ numéro, le numéro
