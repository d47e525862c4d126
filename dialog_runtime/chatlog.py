"""Conversations, as all readers give them and all learners take them."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

USER = "user"
ASSISTANT = "assistant"


class Message(NamedTuple):
    role: str
    """Lower case. Usual names for the two sides become `user` and `assistant`; others stay."""
    content: str
    act: str | None = None


class Missed(Message):
    """A user's message in a turn log that the bot rejected, or left to a person."""

    __slots__ = ()


Conversation = list[Message]


class AttributedConversation(list[Message]):
    """A conversation whose log says who the user was."""

    def __init__(self, messages: Iterable[Message], person: str) -> None:
        super().__init__(messages)
        self.person = person


def person_of(conversation: Conversation) -> str:
    """The user's id, or "" if it is not known."""
    return conversation.person if isinstance(conversation, AttributedConversation) else ""


class Exchange(NamedTuple):
    """A user's message, the reply that followed it, and the two messages before it. Absent ones are empty."""

    turn: str
    reply: str = ""
    previous_turn: str = ""
    previous_reply: str = ""


def exchanges(conversation: Conversation) -> list[Exchange]:
    """One exchange for each user message. Several replies in a row count as one."""
    turns, replies = [""], [list[str]()]
    for role, content, _ in conversation:
        if role == USER:
            turns.append(content)
            replies.append([])
        elif role == ASSISTANT and content:
            replies[-1].append(content)
    pairs = [(turn, " ".join(parts)) for turn, parts in zip(turns, replies, strict=True)]
    return [Exchange(*pair, *before) for before, pair in pairwise(pairs)]
