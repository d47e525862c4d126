"""What the stores that several processes share have in common.

A process locks a session with a lease, which runs out if the process dies. It may save only while
no other process has taken the session since, so a turn that outlasts its lease overwrites nothing.
"""

import os
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple

from dialog_runtime.config.sessions_spec import SessionsSpec
from dialog_runtime.sessions.format import dumps, loads
from dialog_runtime.sessions.session import Session
from dialog_runtime.sessions.store import StoreError
from dialog_runtime.system.workers import Workers

MAX_THREADS = 8
ABANDONED_S = 24 * 3600
"""When the lease of a dead process is cleared away, if nobody has asked for its session."""


class Locked(NamedTuple):
    stored: str | None


class SharedStore(ABC):
    shared = True
    workers: Workers

    def __init__(self, limits: SessionsSpec, clock: Callable[[], float]) -> None:
        self.limits = limits
        self._clock = clock
        self._namespace = limits.namespace
        self._identity = os.urandom(12).hex()

    @property
    def _holder(self) -> str:
        """The same for all turns of a process, so that it never waits for a lease that it failed to release."""
        return f"{self._identity}-{os.getpid()}"

    def load(self, name: str) -> Session | None:
        stored = self._read(name)
        return None if stored is None else loads(stored)

    def take(self, name: str) -> Session | None:
        if (locked := self._lock(name)) is None:
            return None
        try:
            return Session() if locked.stored is None else loads(locked.stored)
        except StoreError:
            self.release(name)
            raise

    def save(self, name: str, session: Session) -> None:
        idle_s = self.limits.handoff_idle_s if session.handed_off else self.limits.idle_s
        try:
            stored = dumps(session)
        except StoreError:
            self.release(name)
            raise
        self._check_held(self._write(name, stored, idle_s))

    def delete(self, name: str) -> bool:
        if self._lock(name) is None:
            return False
        self._check_held(self._erase(name))
        return True

    def check(self) -> None:
        """A store that is full or read-only still answers, so only a write shows that turns would work."""
        self.delete(f"\x01{os.urandom(8).hex()}")  # No session's name has a control character.

    def _check_held(self, held: bool) -> None:
        if not held:
            raise StoreError(
                "The turn lost its lock on the session, and was not saved. Send it again. If turns take over "
                f"{self.limits.lease_s:g} s, raise 'lease_s' under 'sessions' in bot.yaml."
            )

    @abstractmethod
    def release(self, name: str) -> None: ...

    @abstractmethod
    def _read(self, name: str) -> str | None: ...

    @abstractmethod
    def _lock(self, name: str) -> Locked | None:
        """None while another process's lease lasts."""

    @abstractmethod
    def _write(self, name: str, stored: str, idle_s: float) -> bool:
        """Ends the lease. False, with nothing changed, if this process no longer holds it."""

    @abstractmethod
    def _erase(self, name: str) -> bool:
        """Like `_write`."""
