"""A log of the bot's own conversations, which `train` can read at any time.

Each conversation stays on one line, which is padded with spaces to grow into. One that outgrows them moves to the end
of the file and leaves spaces behind, which JSON ignores. Processes share the file through a lock on it.
"""

import fcntl
import hmac
import json
import logging
import os
import re
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

from dialog_runtime.chatlog import ASSISTANT, USER
from dialog_runtime.errors import InputError
from dialog_runtime.reply import Reply
from dialog_runtime.sessions.session import Session
from dialog_runtime.system.writing import advice_for

MAX_TURNS = 200
"""Later turns of a conversation are not logged."""
MAX_MESSAGES = 1000
"""Nor are a person's replies past this many messages, which would make the line too long to read."""
INDEXED_LINES = 100_000
INDEXED_BYTES = 256 * 2**20
"""A conversation whose line lies further back than either of these may go on in a new one."""

_KEY_BYTES = 32
_OPENING = re.compile(rb' *(\{"id": "[^"]*")')  # No message can imitate it, as its quotes are escaped.
_SHORTEST_LINE = 512
_LONGEST_GAP = 4 * 2**20
_NO_ANSWER = ("fallback", "error", "silent")

_Messages = list[dict[str, Any]]


class TurnLog:
    """Its methods block. A failure is logged, and never fails the turn."""

    def __init__(self, path: Path) -> None:
        self._path = path.absolute()
        if path.suffix.lower() == ".gz":
            raise InputError(f"{path}: the turn log is not compressed. Name it .jsonl.")
        try:
            with _locked(self._path) as file:
                self._index = _Index(file)
            self._key = _shared_key(self._path.with_name(f".{path.name}.key"))
        except OSError as error:
            raise InputError(
                f"{error.filename or path}: the turn log can't be written ({error.strerror}). {advice_for(error)}"
            ) from error

    def add_turn(self, session: Session, text: str, reply: Reply, name: str | None) -> None:
        """`name` is the session's, if it has one. The bot's apology is left out: it is no answer to learn."""
        if not text.strip():
            return
        marks: dict[str, Any] = {"category": reply.category, "strategy": reply.strategy}
        if reply.category is None and reply.strategy == "fallback":
            marks["rejected"] = True
        added = [{"role": USER, "content": text, **marks}]
        if reply.text and reply.strategy not in _NO_ANSWER:
            added.append({"role": ASSISTANT, "content": reply.text, "by": "bot"})
        self._change(session, name, lambda messages: messages + added, is_new=session.turns == 1)

    def add_reply(self, session: Session, text: str, name: str | None) -> None:
        """A person's reply, which replaces the bot's."""

        def replaced(messages: _Messages) -> _Messages:
            kept = messages[:-1] if messages and messages[-1].get("by") == "bot" else messages
            return (
                messages if len(kept) >= MAX_MESSAGES else [*kept, {"role": ASSISTANT, "content": text, "by": "person"}]
            )

        if text.strip() and session.turns:
            self._change(session, name, replaced, is_new=False)

    def _change(
        self, session: Session, name: str | None, change: Callable[[_Messages], _Messages], *, is_new: bool
    ) -> None:
        if session.turns > MAX_TURNS:
            return
        record: dict[str, Any] = {"id": session.nonce}
        if name is not None:  # Training counts people by this. Without the key, nobody can try names against it.
            record["user"] = hmac.digest(self._key, name.encode(errors="surrogatepass"), "sha256")[:12].hex()
        try:
            with _locked(self._path) as file:
                start, old = (0, b"") if is_new else self._index_of(file).find(file, session.nonce)
                record["messages"] = change(json.loads(old)["messages"] if old else [])
                _replace_line(file.fileno(), start, old, json.dumps(record, ensure_ascii=False))
        except (OSError, ValueError, KeyError) as error:
            logging.getLogger("dialog_runtime").error("%s: a turn was not logged (%s).", self._path, error)

    def _index_of(self, file: BinaryIO) -> "_Index":
        """An index serves one file, so that file's lock also keeps threads from using it at once."""
        index = self._index
        if not index.is_of(file):
            self._index = index = _Index(file)
        return index


class _Index:
    """Where each conversation's line starts. Lines only ever begin at the file's end, so each byte is indexed once."""

    def __init__(self, file: BinaryIO) -> None:
        self._status = os.fstat(file.fileno())
        self._starts: OrderedDict[bytes, int] = OrderedDict()
        self._end = 0

    def is_of(self, file: BinaryIO) -> bool:
        status = os.fstat(file.fileno())
        return os.path.samestat(status, self._status) and status.st_size >= self._end

    def find(self, file: BinaryIO, conversation: str) -> tuple[int, bytes]:
        """Where the conversation's line starts, and the line, which is empty if there is none."""
        self._catch_up(file)
        opening = json.dumps({"id": conversation}).removesuffix("}").encode()
        if (start := self._starts.get(opening)) is None:
            return 0, b""
        file.seek(start)
        if (line := file.readline()).startswith(opening):
            return start, line
        self._starts.clear()  # The file was edited in place.
        self._end = 0
        return self.find(file, conversation)

    def _catch_up(self, file: BinaryIO) -> None:
        self._end = file.seek(max(self._end, os.fstat(file.fileno()).st_size - INDEXED_BYTES))
        for line in file:
            if found := _OPENING.match(line):
                self._starts[found[1]] = self._end + found.start(1)
                self._starts.move_to_end(found[1])
                if len(self._starts) > INDEXED_LINES:
                    self._starts.popitem(last=False)
            self._end += len(line)


@contextmanager
def _locked(path: Path) -> Iterator[BinaryIO]:
    """Opened anew each time, so that the file can be moved away at any time. Only its owner may read it."""
    with open(path, "r+b", opener=lambda name, flags: os.open(name, flags | os.O_CREAT, 0o600)) as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        yield file


def _shared_key(path: Path) -> bytes:
    """The first process to come makes it."""
    with _locked(path) as file:
        key = file.read(_KEY_BYTES)
        missing = os.urandom(_KEY_BYTES - len(key))
        file.write(missing)
    return key + missing


def _replace_line(file: int, start: int, old: bytes, text: str) -> None:
    line = text.encode(errors="replace")
    if len(line) < len(old):
        os.pwrite(file, line.ljust(len(old) - 1), start)
        return
    line = line.ljust(max(2 * len(line), _SHORTEST_LINE)) + b"\n"
    size = os.fstat(file).st_size
    if size and os.pread(file, 1, size - 1) != b"\n":  # As after an edit by hand.
        line = b"\n" + line
    if os.pwrite(file, line, size) < len(line):
        os.ftruncate(file, size)  # Half a line would make the whole file unreadable.
        raise OSError("the disk is full")
    # Readers limit a line's length, so a line end now and then ends the run of spaces.
    ends_run = start // _LONGEST_GAP < (start + len(old)) // _LONGEST_GAP
    os.pwrite(file, (b"\n" if ends_run else b"").rjust(len(old)), start)
