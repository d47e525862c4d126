"""The sessions that this process saved last, which spare most turns the round trip that would load theirs.

Each save gives the stored session a new random revision. A turn that begins on a copy is saved only if the store still
has the copy's revision, so a copy that is out of date costs time but does no harm.
"""

import os
import threading
from collections import OrderedDict
from typing import NamedTuple

MAX_CHARS = 2 * 2**20
"""Of all copies together. That is about 1,500 conversations of a few turns."""

_OPENING = '{"revisions":"'
_REVISION_CHARS = 12
_REVISIONS_KEPT = 16


class Copy(NamedTuple):
    stored: str
    is_trusted: bool
    """False if the session has been moving between processes, so that the copy would probably be out of date."""
    expires_at: float


class Copies:
    """Thread-safe. Past the limit, the longest idle go."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._copies: OrderedDict[str, Copy] = OrderedDict()
        self._chars = 0

    def pop(self, name: str) -> Copy | None:
        """A turn takes the copy out, so that none is left if it fails."""
        with self._lock:
            if copy := self._copies.pop(name, None):
                self._chars -= len(copy.stored)
        return copy

    def add(self, name: str, copy: Copy, now: float) -> None:
        """Of a session that has no copy here."""
        copies = self._copies
        with self._lock:
            copies[name] = copy
            self._chars += len(copy.stored)
            while copies and (self._chars > MAX_CHARS or next(iter(copies.values())).expires_at < now):
                self._chars -= len(copies.popitem(last=False)[1].stored)


def revised(revisions: str) -> str:
    """With a new revision in front. The older ones let a process see whether a save of its own has arrived."""
    return f"{os.urandom(_REVISION_CHARS // 2).hex()} {revisions}"[: (_REVISION_CHARS + 1) * _REVISIONS_KEPT]


def latest(revisions: str) -> str:
    return revisions[:_REVISION_CHARS]


def with_revisions(stored: str, revisions: str) -> str:
    """They are the JSON object's first field, so that a store can compare the latest without parsing anything."""
    return f'{_OPENING}{revisions}",{stored[1:]}'


def opening(revisions: str) -> str:
    """What the stored session begins with, for as long as nobody saves it again."""
    return _OPENING + latest(revisions)


def revisions_of(stored: str | None) -> str:
    """Empty for a session that is not there, or that an earlier release saved."""
    if stored is None or not stored.startswith(_OPENING):
        return ""
    return stored[len(_OPENING) : stored.find('"', len(_OPENING))]
