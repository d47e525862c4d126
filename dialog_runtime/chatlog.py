"""Conversations, as all readers give them and all learners take them."""

import logging
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

USER = "user"
ASSISTANT = "assistant"


class Message(NamedTuple):
    role: str
    """Lower case. Usual names for the two sides become `user` and `assistant`; others stay."""
    content: str
    act: str | None = None


Conversation = list[Message]


def read_conversations(path: Path) -> Iterator[Conversation]:
    """Yield each conversation of a file or folder, and log what was skipped. Raises `InputError`."""
    from dialog_runtime.logs.reader import LogReader  # A bot that only serves never pays for the readers.

    reader = LogReader()
    yield from reader.conversations(path)
    if lines := reader.skipped.lines():
        logging.getLogger("dialog_runtime").warning("%s", "\n".join(lines))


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
