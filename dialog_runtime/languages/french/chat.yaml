title: Chat
greeting: Bonjour ! Comment puis-je vous aider ?
open: Ouvrir le chat
unread: Ouvrir le chat, qui a un nouveau message
close: Fermer le chat
restart: Nouvelle conversation
conversation: Conversation
choices: Réponses proposées
message: Message
send: Envoyer
user: "Vous :"
assistant: "Réponse :"
typing: En train d’écrire…
handoff: Une personne vous répondra ici.
failed: Votre message n’est peut-être pas arrivé.
offline: Le chat est injoignable pour le moment.
limited: Le chat est occupé. Veuillez patienter un instant.
retry: Réessayer
stale: Ce choix n’est plus proposé.
long: Ce message est trop long. Veuillez le raccourcir.
