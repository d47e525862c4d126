# The labels of the chat widget. They also stand in for those that another language lacks.
title: Chat
greeting: Hello! How can I help?
open: Open the chat
unread: Open the chat, which has a new message
close: Close the chat
restart: New conversation
conversation: Conversation
choices: Suggested replies
message: Message
send: Send
user: "You:"
assistant: "Reply:"
typing: Typing…
handoff: A person will answer here.
failed: Your message may not have arrived.
offline: The chat can't be reached just now.
limited: The chat is busy. Please wait a moment.
retry: Try again
stale: That choice is no longer on offer.
long: That message is too long. Please shorten it.
