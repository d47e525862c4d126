"""Sessions in the process's own memory."""

import threading
from collections import OrderedDict
from collections.abc import Callable

from dialog_runtime.config.sessions_spec import SessionsSpec
from dialog_runtime.sessions.session import Session

_Shelf = OrderedDict[str, tuple[float, Session]]


class MemoryStore:
    """It needs no thread of its own: each new session clears out what has expired."""

    shared = False
    workers = None

    def __init__(self, limits: SessionsSpec, clock: Callable[[], float]) -> None:
        self.limits = limits
        self._clock = clock
        self._lock = threading.Lock()
        # One shelf for each idle limit, so that on each the first to expire is the first in line.
        self._talking: _Shelf = OrderedDict()
        self._handed_off: _Shelf = OrderedDict()

    def load(self, name: str) -> Session | None:
        with self._lock:
            entry = self._talking.get(name) or self._handed_off.get(name)
        return entry[1] if entry and entry[0] >= self._clock() else None

    def take(self, name: str) -> Session:
        return self.load(name) or Session()

    def save(self, name: str, session: Session) -> None:
        now, limits = self._clock(), self.limits
        if session.handed_off:
            shelf, other, idle_s = self._handed_off, self._talking, limits.handoff_idle_s
        else:
            shelf, other, idle_s = self._talking, self._handed_off, limits.idle_s
        with self._lock:
            if name in shelf:
                shelf.move_to_end(name)
            else:
                other.pop(name, None)
                self._make_room(now, limits.max - 1)
            shelf[name] = now + idle_s, session

    def release(self, name: str) -> None:
        """There is no other process to lock out."""

    def delete(self, name: str) -> bool:
        with self._lock:
            self._talking.pop(name, None)
            self._handed_off.pop(name, None)
        return True

    def count(self) -> int:
        with self._lock:
            return self._make_room(self._clock(), self.limits.max)

    def check(self) -> None:
        """Memory can't be down."""

    def _make_room(self, now: float, most: int) -> int:
        for shelf in (self._talking, self._handed_off):
            while shelf and next(iter(shelf.values()))[0] < now:
                shelf.popitem(last=False)
        while (count := len(self._talking) + len(self._handed_off)) > most:
            (self._talking or self._handed_off).popitem(last=False)
        return count
