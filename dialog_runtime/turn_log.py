"""A log of the bot's own conversations, which `train` can read at any time.

Training tells a private word from a common one by the number of conversations that hold it, so each conversation
must stay on one line. A line is therefore padded with spaces to grow into. One that outgrows them moves to the end
of the file and leaves spaces behind, which JSON ignores. The file itself is the only state, so processes can share it.
"""

import fcntl
import json
import logging
import mmap
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from dialog_runtime.chatlog import ASSISTANT, USER
from dialog_runtime.errors import InputError
from dialog_runtime.reply import Reply
from dialog_runtime.sessions.session import Session

MAX_TURNS = 200
"""Later turns of a conversation are not logged."""
SEARCHED_BYTES = 32 * 2**20
"""A conversation whose line lies further back than this goes on in a new one."""

_SHORTEST_LINE = 512
_NO_ANSWER = ("fallback", "error", "silent")

_Messages = list[dict[str, Any]]


class TurnLog:
    """Its methods block. A failure is logged, and never fails the turn."""

    def __init__(self, path: Path) -> None:
        self._path = path.absolute()
        if path.suffix.lower() == ".gz":
            raise InputError(f"{path}: the turn log is not compressed. Name it .jsonl.")
        try:
            os.close(self._open())
        except OSError as error:
            raise InputError(f"{path}: the turn log can't be written ({error.strerror}). Check the path.") from error

    def add_turn(self, session: Session, text: str, reply: Reply) -> None:
        """The bot's apology is left out: it is no answer to learn."""
        if not text.strip():
            return
        marks: dict[str, Any] = {"category": reply.category, "strategy": reply.strategy}
        if reply.category is None and reply.strategy == "fallback":
            marks["rejected"] = True
        added = [{"role": USER, "content": text, **marks}]
        if reply.text and reply.strategy not in _NO_ANSWER:
            added.append({"role": ASSISTANT, "content": reply.text, "by": "bot"})
        self._change(session, lambda messages: messages + added, is_new=session.turns == 1)

    def add_reply(self, session: Session, text: str) -> None:
        """A person's reply, which replaces the bot's."""

        def replaced(messages: _Messages) -> _Messages:
            kept = messages[:-1] if messages and messages[-1].get("by") == "bot" else messages
            return [*kept, {"role": ASSISTANT, "content": text, "by": "person"}]

        if text.strip() and session.turns:
            self._change(session, replaced, is_new=False)

    def _change(self, session: Session, change: Callable[[_Messages], _Messages], *, is_new: bool) -> None:
        if session.turns > MAX_TURNS:
            return
        try:
            with open(self._open(), "r+b", buffering=0) as file:  # noqa: PTH123 (it takes a descriptor)
                fcntl.flock(file, fcntl.LOCK_EX)
                _rewrite(file.fileno(), session.nonce, change, is_new=is_new)
        except (OSError, ValueError, KeyError) as error:
            logging.getLogger("dialog_runtime").error("%s: a turn was not logged (%s).", self._path, error)

    def _open(self) -> int:
        """Anew for each turn, so that the file can be moved away at any time. Only its owner may read it."""
        return os.open(self._path, os.O_RDWR | os.O_CREAT, 0o600)


def _rewrite(file: int, conversation: str, change: Callable[[_Messages], _Messages], *, is_new: bool) -> None:
    size = os.fstat(file).st_size
    start, old = (size, b"") if is_new or not size else _find(file, size, conversation)
    record = {"id": conversation, "messages": change(json.loads(old)["messages"] if old else [])}
    line = json.dumps(record, ensure_ascii=False).encode(errors="replace")
    if len(line) < len(old):
        os.pwrite(file, line.ljust(len(old) - 1), start)
        return
    line = line.ljust(max(2 * len(line), _SHORTEST_LINE)) + b"\n"
    if size and os.pread(file, 1, size - 1) != b"\n":  # As after an edit by hand.
        line = b"\n" + line
    if os.pwrite(file, line, size) < len(line):
        os.ftruncate(file, size)  # Half a line would make the whole file unreadable.
        raise OSError("the disk is full")
    os.pwrite(file, b" " * len(old), start)


def _find(file: int, size: int, conversation: str) -> tuple[int, bytes]:
    """Where the conversation's line starts, and the line. No message can imitate it, as its quotes are escaped."""
    opening = json.dumps({"id": conversation}).removesuffix("}").encode()
    with mmap.mmap(file, size, access=mmap.ACCESS_READ) as content:
        start = content.rfind(opening, max(0, size - SEARCHED_BYTES))
        return (size, b"") if start < 0 else (start, content[start : content.find(b"\n", start) + 1])
