title: Chat
greeting: ¡Hola! ¿En qué puedo ayudarle?
open: Abrir el chat
unread: Abrir el chat, que tiene un mensaje nuevo
close: Cerrar el chat
restart: Nueva conversación
conversation: Conversación
choices: Respuestas sugeridas
message: Mensaje
send: Enviar
user: "Usted:"
assistant: "Respuesta:"
typing: Escribiendo…
handoff: Una persona le responderá aquí.
failed: Puede que su mensaje no haya llegado.
offline: El chat no está disponible en este momento.
limited: El chat está ocupado. Espere un momento.
retry: Reintentar
stale: Esa opción ya no está disponible.
long: El mensaje es demasiado largo. Acórtelo, por favor.
