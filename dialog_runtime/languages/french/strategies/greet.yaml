category: greet
examples:
  - bonjour
  - bonsoir
  - salut
  - coucou
  - allô
  - bonjour à vous
  - salut, ça va
  - Bonjour !
template: Bonjour ! Comment puis-je vous aider ?
