# What the bot says and recognises by itself in French. docs/languages.md explains the keys.

phrases:
  fallback: Désolé, je n'ai pas compris. Pouvez-vous le dire autrement ?
  not_wired: Désolé, je ne peux pas encore vous aider sur ce point.
  error: Désolé, un problème est survenu de mon côté. Veuillez réessayer.
  unknown: Désolé, un problème est survenu et je ne sais pas si cela a abouti. Vous pouvez réessayer sans risque.
  missing: Désolé, je n'ai pas cette information.
  ask: Que dois-je noter pour {slot} ?
  empty: Désolé, je n'ai rien trouvé qui corresponde.
  no_more: C'est tout ce que j'ai trouvé.
  too_many: Il y en a d'autres, mais je ne peux pas tout citer. Pouvez-vous préciser ?
  no_search: Que voulez-vous que je cherche ?
  be_definite: Désolé, il me faut une réponse précise sur ce point.
  noted: Très bien.
  changed: "J'ai modifié {slot} : {value}."
  yes_or_no: Merci de répondre par oui ou par non.
  declined: Très bien, je ne le fais pas.
  cancelled: Très bien, je ne donne pas suite.
  left_alone: Très bien, je ne change rien.
  nothing_to_cancel: Il n'y a rien en cours que je puisse arrêter.
  started_over: Très bien, reprenons depuis le début.
  not_an_answer: Désolé, je n'ai pas compris.
  gave_up: Désolé, je n'arrive pas à vous suivre. Laissons cela pour le moment.
  found: J'ai trouvé {row}.
  done: C'est fait.
  resuming: Revenons à votre autre demande.
  dropped: Je n'ai pas donné suite à votre demande précédente.
  withdrawn: Très bien, pas {value}.
  rest_dropped: Très bien. Ce que j'ai déjà fait reste valable.
  unknown_stands: Très bien, je ne réessaie pas. Je ne sais pas si la tentative précédente a abouti.
  too_many_requests: C'est plus que je ne peux suivre à la fois. Redemandez-moi ce que je laisse de côté.
  missed_request: Désolé, je ne peux pas vous aider sur une partie de votre demande.
  did_you_mean: Vouliez-vous dire {options} ?
  which: "Que préférez-vous : {options} ?"
  either: "{first} ou {last}"
  for_line: "Pour {item} :"
  whole_count: Désolé, la quantité doit être un nombre entier.
  invalid: Désolé, je ne peux pas accepter cela.
  too_many_tries: Désolé, il y a eu trop de tentatives et je ne peux pas continuer.
  no_way_back: Il n'y a pas de question précédente.
  stands: Désolé, je ne peux ni modifier ni annuler cela ici, donc rien ne change.
  nothing_finished: Désolé, je n'ai rien à modifier ni à annuler dans cette conversation.
  what_to_change: Que souhaitez-vous modifier ?
  skip: Passer
  yes: Oui
  no: Non
date_format: "{weekday} {day} {month_name}"
date_format_with_year: "{weekday} {day} {month_name} {year}"

# Whole messages
please: s'il vous plaît, s'il te plaît, svp, stp, merci, merci beaucoup
polite: pardon, désolé, désolée, euh, ah, bon, alors, en fait, finalement, pouvez-vous, peux-tu, on peut, je veux,
  je voudrais
yes: oui, ouais, ok, okay, d'accord, bien sûr, tout à fait, exactement, c'est ça, c'est exact, parfait, c'est parfait,
  volontiers, je confirme, allez-y, vas-y, ça marche
no: non, nan, pas du tout, pas vraiment, bien sûr que non, pas maintenant, surtout pas, aucun, aucune
cancel: annule, annuler, annulez, annule ça, annulez ça, annulez tout, stop, arrête, arrêter, arrêtez, laisse tomber,
  laissez tomber, oublie, oubliez, oublie ça, oubliez ça, abandonner
back: retour, en arrière, revenir, revenir en arrière, reviens en arrière, question précédente, étape précédente
skip: passer, passe, passez, je passe, ignorer, question suivante, je préfère ne pas répondre, laissez vide
start_over: recommencer, recommence, recommencez, recommençons, on recommence, depuis le début, repartir de zéro,
  reprendre depuis le début, réinitialiser
repeat: répète, répéter, répétez, encore une fois, pardon, comment, quoi, hein
indifference: rien, rien de spécial, rien de particulier, rien d'autre, peu importe, ça m'est égal, pas de préférence

# Requests
another: autre option, autres options, autre endroit, autre choix, autre suggestion, un autre $, une autre $, ailleurs $,
  le suivant $, la suivante $, quoi d'autre, ^ suivant $, ^ autre chose $
forbidding: je ne veux pas, je ne veux plus, je veux pas, je ne souhaite pas, je ne souhaite plus,
  je préfère ne pas, pas besoin de, pas besoin d', inutile de, inutile d', ne pas
not: ne, n'
commands: réserve, réservez, annule, annulez, change, changez, modifie, modifiez, envoie, envoyez, supprime, supprimez,
  commande, commandez, achetez, payez, bloquez, résiliez, renouvelez, confirmez
before_deed: le, la, les, l', me, m', de, d', un, une, faire
verb_endings: er, e, es, ez, ons, ation
condition: mais, sauf, si, s'il y, s'ils, à condition, à moins, pourvu que, cependant, pourtant, par contre, d'abord,
  avant, attends, attendez, un instant, en fait, plutôt
objection: non, pas, faux, fausse, mauvais*, erreur, incorrect*, chang*, différent*, autre
inquiry: quel, quelle, quels, quelles, quand, combien, comment, pourquoi, qui, où est, où se, où sont, à quelle,
  qu'est-ce, est-ce qu'il*, est-ce que c'est, y a-t-il, c'est quoi, c'est où, c'est combien, avez-vous
conjunction: et, ainsi que, puis, ensuite
also: aussi, également, en plus, autre chose, autre question, au fait, par ailleurs
self_correction: non, pardon, euh, enfin, plutôt, je veux dire, je voulais dire, en fait, mais
both: les deux, tous, toutes
instead: plutôt, à la place, au lieu de, laisse tomber, laissez tomber

# Finished tasks
correction: plutôt, en fait, finalement, à la place, au lieu de, je voulais dire, mettez, disons
amending: chang*, modifi*, déplac*, décal*, report*, repouss*
undoing: annul*, supprim*, décommand*, révoqu*
repetition: autre, encore, de nouveau, à nouveau, deuxième, aussi
one_more: aussi, également, un autre, une autre, encore un, encore une

# Lists and orders
articles: un, une, le, la, les, l'
addition: ajout*, rajout*, aussi, également, en plus, encore, autre, ^ et
replacement: plutôt, seulement, juste, uniquement, à la place, je voulais dire
swap: remplac* ... par, chang* ... pour, chang* ... en, échang* ... contre
removal: enlev*, retir*, supprim*, annul*, oubli*
removal_end: ajout*, rajout*, mais, gard*, mets, mettez, veux, voudrais, de, du, sur, dans

# Words that give a message no subject
filler: à, ai, aimerais, au, aussi, aux, avec, c, ça, ce, cette, d, dans, de, des, du, elle, en, est, et, il, j, je, l, la,
  le, les, m, ma, mais, me, mes, moi, mon, n, ne, nous, on, ou, peux, plaît, pour, pouvez, qu, que, s, se, si, son, suis,
  sur, svp, te, tu, un, une, veux, votre, voudrais, vous, y
light_words: accord, ah, alors, après, avant, besoin, bien, bon, bonjour, change, changer, changez, désolé, dire, disons,
  euh, fait, finalement, importe, jour, juste, lieu, maintenant, merci, mettez, non, ok, oui, pardon, pas, peu, place,
  plutôt, préfère, sans, sauf, sera, serons, seulement, sommes, surtout, tout, voulais
