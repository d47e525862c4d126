"""Conversations as a bot learns from them: a turn, then its reply."""

from itertools import pairwise

from dialog_runtime.chatlog import ASSISTANT, USER, Conversation, Message, person_of
from dialog_runtime.logs.layout import SYSTEM, TOOL, UNWANTED
from dialog_runtime.logs.records import Skipped, attributed
from dialog_runtime.text.words import MAX_MESSAGE_CHARS


def in_turns(conversation: Conversation, place: object, skipped: Skipped) -> Conversation:
    """What the two sides said, with a user's messages in a row joined, since the reply answers them all."""
    turns: Conversation = []
    for message in conversation:
        if message.role in (SYSTEM, TOOL):
            skipped.add("system and tool messages", place)
        elif message.role == UNWANTED:
            skipped.add("messages with a weight of 0", place)
            turns.append(Message(ASSISTANT, ""))  # The turns before and after it stay apart.
        elif not message.content:
            skipped.add("messages with no text", place)
        elif turns and turns[-1].role == message.role == USER:
            turns[-1] = message._replace(content=f"{turns[-1].content} {message.content}"[:MAX_MESSAGE_CHARS])
        else:
            if message.role not in (USER, ASSISTANT):
                skipped.add(f"messages from '{message.role[:40]}', whom --user or --agent could name", place)
            turns.append(message)
    return attributed(turns, (), person_of(conversation))


def count_pairs(conversation: Conversation) -> int:
    sides = [role for role, content, _ in conversation if content and role in (USER, ASSISTANT)]
    return sum(pair == (USER, ASSISTANT) for pair in pairwise(sides))
