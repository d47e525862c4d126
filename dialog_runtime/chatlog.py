"""Chat logs in JSON Lines: one conversation a line, as `{"messages": [{"role", "content"}, ...]}`."""

import json
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from dialog_runtime.errors import InputError
from dialog_runtime.files import open_text
from dialog_runtime.text import MAX_MESSAGE_CHARS, clean

USER = "user"
ASSISTANT = "assistant"
MAX_LINE_CHARS = 50_000_000

_ROLES = {
    **dict.fromkeys(["customer", "human", "client", "visitor"], USER),
    **dict.fromkeys(["agent", "bot", "operator", "support"], ASSISTANT),
}
_SHAPE = 'Each line must look like {"messages": [{"role": "user", "content": "Hello"}, ...]}.'


class Message(NamedTuple):
    role: str
    """Lower case. Usual names for the two sides become `user` and `assistant`; others stay."""
    content: str
    act: str | None = None


Conversation = list[Message]


def read_conversations(path: Path) -> Iterator[Conversation]:
    """Yield each conversation of a file. Only the first `MAX_MESSAGE_CHARS` of a message are read."""
    with open_text(path) as file:
        for number, line in enumerate(iter(lambda: file.readline(MAX_LINE_CHARS + 1), ""), start=1):
            if line.strip():
                yield _conversation(line, f"{path}:{number}")


def _conversation(line: str, place: str) -> Conversation:
    if len(line) > MAX_LINE_CHARS:
        raise InputError(f"{place}: the line is over {MAX_LINE_CHARS:,} characters long. {_SHAPE}")
    try:
        record = json.loads(line)
    except (ValueError, RecursionError) as error:
        raise InputError(
            f"{place}: this is not JSON ({getattr(error, 'msg', 'too deep or large')}). {_SHAPE}"
        ) from error
    messages = _fields(record).get("messages")
    if not isinstance(messages, list):
        raise InputError(f"{place}: there is no list of 'messages'. {_SHAPE}")
    return [_message(_fields(item), f"{place}: message {index}") for index, item in enumerate(messages, start=1)]


def _fields(record: object) -> dict[str, Any]:
    return {key.strip().lower(): value for key, value in record.items()} if isinstance(record, dict) else {}


def _message(fields: dict[str, Any], place: str) -> Message:
    role, content, act = fields.get("role"), fields.get("content"), fields.get("act")
    if not isinstance(role, str) or not ("content" in fields or "tool_calls" in fields):
        raise InputError(f"{place} needs a 'role' and a 'content'. {_SHAPE}")
    if isinstance(content, list):
        content = " ".join(str(_fields(part).get("text", "")) for part in content)
    if isinstance(content, dict):
        raise InputError(f"{place} has an object as its 'content', where text belongs. {_SHAPE}")
    role = role.strip().lower()
    text = "" if content is None else clean(str(content)[:MAX_MESSAGE_CHARS]).strip()
    return Message(_ROLES.get(role, role), text, None if act is None else str(act))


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
