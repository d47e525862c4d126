"""Sessions in the process's own memory."""

import threading
from collections import OrderedDict
from collections.abc import Callable

from dialog_runtime.config.sessions_spec import SessionsSpec
from dialog_runtime.sessions.lease import StoreLease
from dialog_runtime.sessions.queue import TurnQueue
from dialog_runtime.sessions.session import Session

_Sessions = OrderedDict[str, tuple[float, Session]]
"""By name, each with the time when it expires."""


class MemoryStore:
    """It needs no thread of its own: each new session clears out what has expired."""

    shared = False

    def __init__(self, limits: SessionsSpec, clock: Callable[[], float]) -> None:
        self.limits = limits
        self._clock = clock
        self._lock = threading.Lock()
        self._queue = TurnQueue()
        # The two kinds have different idle limits. Kept apart, each stays in the order in which it expires.
        self._talking: _Sessions = OrderedDict()
        self._handed_off: _Sessions = OrderedDict()

    def lease(self, name: str) -> StoreLease:
        return _MemoryLease(self, self._queue, name)

    def load(self, name: str) -> Session | None:
        with self._lock:
            entry = self._talking.get(name) or self._handed_off.get(name)
        return entry[1] if entry and entry[0] >= self._clock() else None

    def save(self, name: str, session: Session) -> None:
        now, limits = self._clock(), self.limits
        if session.handed_off:
            sessions, other, idle_s = self._handed_off, self._talking, limits.handoff_idle_s
        else:
            sessions, other, idle_s = self._talking, self._handed_off, limits.idle_s
        with self._lock:
            if name in sessions:
                sessions.move_to_end(name)
            else:
                other.pop(name, None)
                self._make_room(now, limits.max - 1)
            sessions[name] = now + idle_s, session

    def delete(self, name: str) -> None:
        with self._lock:
            self._talking.pop(name, None)
            self._handed_off.pop(name, None)

    def count(self) -> int:
        with self._lock:
            return self._make_room(self._clock(), self.limits.max)

    def check(self) -> None:
        """Memory can't be down."""

    def _make_room(self, now: float, most: int) -> int:
        for sessions in (self._talking, self._handed_off):
            while sessions and next(iter(sessions.values()))[0] < now:
                sessions.popitem(last=False)
        while (count := len(self._talking) + len(self._handed_off)) > most:
            (self._talking or self._handed_off).popitem(last=False)
        return count


class _MemoryLease(StoreLease):
    def __init__(self, store: MemoryStore, queue: TurnQueue, name: str) -> None:
        StoreLease.__init__(self, queue, name, store.limits)
        self._store = store
        self.is_at_hand = self._ahead is None

    def take(self) -> Session:
        self._wait_in_queue()
        self.session = self._store.load(self._name) or Session()
        return self.session

    async def atake(self) -> Session:
        await self._await_in_queue()
        return self.take()

    def save(self) -> None:
        self._store.save(self._name, self.session)

    def delete(self) -> None:
        self._wait_in_queue()
        self._store.delete(self._name)
