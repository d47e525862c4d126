"""What the stores that several processes share have in common.

A process locks a session for `lease_s`, so that the lock runs out if the process dies. It may save only while
no other process has locked the session since, so a turn that outlasts its lock overwrites nothing.

A turn that runs no query or hook needs no lock if this process has a copy of the session (see `copies.py`).
"""

import os
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple, TypeVar

from dialog_runtime.config.sessions_spec import SessionsSpec
from dialog_runtime.sessions.copies import Copies, Copy, latest, opening, revised, revisions_of, with_revisions
from dialog_runtime.sessions.errors import OutdatedError, StoreError, unreachable
from dialog_runtime.sessions.format import dumps, loads
from dialog_runtime.sessions.lease import StoreLease
from dialog_runtime.sessions.queue import TurnQueue
from dialog_runtime.sessions.session import Session
from dialog_runtime.system.workers import TimeLimitError, Workers

T = TypeVar("T")

MAX_THREADS = 8
ABANDONED_S = 24 * 3600
"""When the lock of a dead process is cleared away, if nobody has asked for its session."""

_FIRST_PAUSE_S = 0.002
_LONGEST_PAUSE_S = 0.1


class Locked(NamedTuple):
    stored: str | None


class SharedStore(ABC):
    """A subclass gives the steps, each of which must be atomic, keep to `timeout_s` and raise only `StoreError`."""

    shared = True
    can_replace = False
    """Whether it has `_replace`. Without that, each turn takes a lock."""

    def __init__(self, limits: SessionsSpec, clock: Callable[[], float]) -> None:
        self.limits = limits
        self.workers = Workers(MAX_THREADS, limits.timeout_s, inline=True)
        """The threads on which the steps of async turns run."""
        self._clock = clock
        self._namespace = limits.namespace
        self._identity = os.urandom(12).hex()
        self._queue = TurnQueue()
        self._copies = Copies()

    @property
    def _holder(self) -> str:
        """The same for all turns of a process, so that it never waits for a lock that it failed to release."""
        return f"{self._identity}-{os.getpid()}"

    def lease(self, name: str) -> StoreLease:
        return _SharedLease(self, name)

    def load(self, name: str) -> Session | None:
        stored = self._read(name)
        return None if stored is None else loads(stored)

    def check(self) -> None:
        """A store that is full or read-only still answers, so only a write shows that turns would work."""
        with self.lease(f"\x01{os.urandom(8).hex()}") as lease:  # No session's name has a control character.
            lease.delete()

    @abstractmethod
    def count(self) -> int: ...

    @abstractmethod
    def _read(self, name: str) -> str | None: ...

    @abstractmethod
    def _lock(self, name: str) -> Locked | None:
        """None while another process's lock lasts."""

    @abstractmethod
    def _write(self, name: str, stored: str, idle_s: float) -> bool:
        """Ends the lock. False, with nothing changed, if this process no longer holds it."""

    @abstractmethod
    def _erase(self, name: str) -> bool:
        """Like `_write`."""

    def release(self, name: str) -> None:  # noqa: B027
        """End this process's lock, and change nothing else. By default, the lock is left to run out."""

    def _replace(self, name: str, stored: str, idle_s: float, opening: str) -> bool:
        """Write if the session is alive, begins with `opening`, and has no lock, not even one that has run out."""
        return False

    async def _alock(self, name: str) -> Locked | None:
        return await self._in_thread(partial(self._lock, name))

    async def _awrite(self, name: str, stored: str, idle_s: float) -> bool:
        return await self._in_thread(partial(self._write, name, stored, idle_s))

    async def _areplace(self, name: str, stored: str, idle_s: float, opening: str) -> bool:
        return await self._in_thread(partial(self._replace, name, stored, idle_s, opening))

    async def _in_thread(self, function: Callable[[], T]) -> T:
        try:
            return await self.workers.arun(function)
        except TimeLimitError as error:
            raise unreachable(error) from error


class _SharedLease(StoreLease):
    is_at_hand = False
    is_stored = True

    _locked: Locked | None = None
    """What the store held when this turn locked it. None while the turn has no lock."""
    _revisions = ""
    """Those of the session as this process knows it: from its copy, and from the store once it is locked."""
    _is_on_copy = False
    """Whether the turn is running on a copy that the store has not vouched for."""
    _has_moved = False
    """Whether another process had the session's previous turn."""

    def __init__(self, store: SharedStore, name: str) -> None:
        StoreLease.__init__(self, store._queue, name, store.limits)
        self._store = store

    def take(self) -> Session:
        self._wait_in_queue()
        if not self._take_copy():
            self.lock()
            self._take_stored()
        return self.session

    async def atake(self) -> Session:
        await self._await_in_queue()
        if not self._take_copy():
            await self.alock()
            self._take_stored()
        return self.session

    def lock(self) -> None:
        if self._locked is None:
            self._wait_in_queue()
            pauses = self._pauses()
            while (locked := self._store._lock(self._name)) is None:
                time.sleep(next(pauses))
            self._note_lock(locked)

    async def alock(self) -> None:
        if self._locked is None:
            import asyncio  # Late, since a host that never awaits would pay for it at start-up.

            pauses = self._pauses()
            while (locked := await self._store._alock(self._name)) is None:
                await asyncio.sleep(next(pauses))
            self._note_lock(locked)

    def save(self) -> None:
        stored, idle_s = self._packed()
        if self._locked:
            self._locked = None
            self._check_held(self._store._write(self._name, stored, idle_s))
        elif not self._store._replace(self._name, stored, idle_s, opening(self._revisions)):
            self._is_on_copy = False
            self.lock()
            self._check_arrived(stored)
        self._keep(stored)

    async def asave(self) -> None:
        stored, idle_s = self._packed()
        if self._locked:
            self._locked = None
            self._check_held(await self._store._awrite(self._name, stored, idle_s))
        elif not await self._store._areplace(self._name, stored, idle_s, opening(self._revisions)):
            self._is_on_copy = False
            await self.alock()
            self._check_arrived(stored)
        self._keep(stored)

    def delete(self) -> None:
        self.lock()
        self._locked = None
        self._check_held(self._store._erase(self._name))

    def __exit__(self, *_: object) -> None:
        try:
            if self._locked:
                with suppress(StoreError):  # Then the lock runs out by itself.
                    self._store.release(self._name)
        finally:
            self.end()

    async def __aexit__(self, *_: object) -> None:
        try:
            if self._locked:
                with suppress(StoreError):
                    await self._store._in_thread(partial(self._store.release, self._name))
        finally:
            self.end()

    def _take_copy(self) -> bool:
        if copy := self._store._copies.pop(self._name):
            self._revisions = revisions_of(copy.stored)
            if copy.is_trusted:
                self.session, self._is_on_copy = loads(copy.stored), True
        return self._is_on_copy

    def _take_stored(self) -> None:
        assert self._locked
        self.session = Session() if self._locked.stored is None else loads(self._locked.stored)

    def _note_lock(self, locked: Locked) -> None:
        if copy := self._store._copies.pop(self._name):  # There still is one if the lock came before `take`.
            self._revisions = revisions_of(copy.stored)
        known, self._revisions = self._revisions, revisions_of(locked.stored)
        was_on_copy, self._is_on_copy, self._locked = self._is_on_copy, False, locked
        self._has_moved = locked.stored is not None and known != self._revisions
        if was_on_copy and known != self._revisions:
            raise OutdatedError

    def _packed(self) -> tuple[str, float]:
        """What to store, and for how long."""
        idle_s = self._limits.handoff_idle_s if self.session.handed_off else self._limits.idle_s
        return with_revisions(dumps(self.session), revised(self._revisions)), idle_s

    def _keep(self, stored: str) -> None:
        if self._store.can_replace:
            now = self._store._clock()
            self._store._copies.add(self._name, Copy(stored, not self._has_moved, now + self._limits.idle_s), now)

    def _check_arrived(self, refused: str) -> None:
        """A save is sent again if its connection breaks. The store then refuses it if the first one had arrived."""
        if latest(revisions_of(refused)) not in self._revisions:
            raise OutdatedError

    def _check_held(self, held: bool) -> None:
        if not held:
            raise StoreError(
                "The turn lost its lock on the session, and was not saved. Send it again. If turns take over "
                f"{self._limits.lease_s:g} s, raise 'lease_s' under 'sessions' in bot.yaml."
            )

    def _pauses(self) -> Iterator[float]:
        """Between tries at a session that another process has."""
        deadline, pause_s = time.monotonic() + self._patience_s, _FIRST_PAUSE_S
        while time.monotonic() < deadline:
            yield pause_s
            pause_s = min(2 * pause_s, _LONGEST_PAUSE_S)
        raise self._busy()
