title: Chat
greeting: Hallo! Wie kann ich Ihnen helfen?
open: Chat öffnen
unread: Chat öffnen, es gibt eine neue Nachricht
close: Chat schließen
restart: Neues Gespräch
conversation: Gespräch
choices: Vorgeschlagene Antworten
message: Nachricht
send: Senden
user: "Sie:"
assistant: "Antwort:"
typing: Schreibt …
handoff: Ein Mensch antwortet Ihnen hier.
failed: Ihre Nachricht ist möglicherweise nicht angekommen.
offline: Der Chat ist gerade nicht erreichbar.
limited: Der Chat ist ausgelastet. Bitte warten Sie einen Moment.
retry: Erneut senden
stale: Diese Auswahl gilt nicht mehr.
long: Die Nachricht ist zu lang. Bitte kürzen Sie sie.
