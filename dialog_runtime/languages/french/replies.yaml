# Which logged French replies the bot may repeat. docs/languages.md explains the keys.

courtesy: bonjour, bonsoir, salut, bienvenue, merci, merci beaucoup, merci à vous, merci de votre appel,
  merci de votre message, merci de votre patience, merci de nous avoir contactés, je vous remercie, de rien,
  je vous en prie, avec plaisir, pas de problème, pas de souci, au revoir, à bientôt, bonne journée, bonne soirée,
  très bonne journée, je vous souhaite une bonne journée, bon voyage, bon séjour, bon appétit, désolé, désolée,
  je suis désolé, je suis désolée, bien sûr, d'accord, très bien, entendu, parfait, je comprends, s'il vous plaît
harmless_openings: quel, quelle, quels, quelles, quand, combien, que, où, d'où, comment puis-je, en quoi, à quelle,
  pour quel, pour quelle, pour quand, pour combien, dans quel, dans quelle, puis-je, souhaitez-vous, voulez-vous,
  désirez-vous, préférez-vous, cherchez-vous, avez-vous besoin, avez-vous une préférence, avez-vous d'autres questions,
  autre chose, y a-t-il autre chose
harmless_words: à, au, avec, d', de, des, du, en, et, l', la, le, les, ou, pour, un, une, je, vous, autre, aujourd'hui,
  s'il vous plaît, puisse, aider, aide, faire, chercher, recherchez-vous, aimeriez-vous, serez-vous, convient,
  conviendrait, intéresse, réserver, réservation, voyager, partir, arriver, venir, aller, rester, manger, jour, jours,
  date, heure, nuits, temps, personnes, adultes, enfants, table, chambre, chambres, billets, type, genre, taille,
  couleur, quantité, cuisine, restaurant, hôtel, quartier, ville, destination, prix, budget, produit, en particulier,
  informations
claim: j'ai, nous avons, a été, déjà, confirmé*, annulé*, envoyé*, payé*
asks_for_details: quel*, quand, combien, où, préfér*
closing: autre, autres
personal: mot de passe, password, pin, code*, chiffre*, cvv, cvc, cryptogramme, secret*, sécurité, identifiant*, nom,
  noms, prénom*, appelez-vous, vous appelez, e-mail, email, mail, courriel, adresse*, rue, domicile, téléphone*,
  portable, numéro*, carte*, compte*, iban, rib, identité, passeport*, permis, expiration, salaire, revenu*, naissance,
  née, né le, né à, né en, anniversaire, âge, habit*, école, employeur, animal, chien, chat, mère, père, favori*, médic*, diagnostic*,
  maladie*, ordonnance*, religion, nationalité, sexe
named_values:
  direction: nord, sud, ouest, centre
  quantity: plusieurs, quelques
  number: deux, trois, quatre, cinq, six, sept, huit, dix, onze, douze, treize, quatorze, quinze, seize, vingt, trente,
    quarante, cinquante
