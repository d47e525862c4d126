"""A turn's sole use of its session: in order within the process, and by the store's lock across processes."""

import json
import time
from collections.abc import Callable, Iterator, MutableMapping
from contextlib import suppress
from functools import partial
from typing import Any, Self, TypeVar

from dialog_runtime.sessions.migrations import OBSOLETE_FIELDS
from dialog_runtime.sessions.queue import TurnQueue
from dialog_runtime.sessions.session import Session
from dialog_runtime.sessions.store import SessionBusyError, Store, StoreError, unreachable
from dialog_runtime.system.workers import TimeLimitError

T = TypeVar("T")

_FIRST_PAUSE_S = 0.002
_LONGEST_PAUSE_S = 0.1


class Lease:
    """Of a session that lasts for one turn. `take`, then `save`, inside a `with` block; or their async forms."""

    session: Session
    is_at_hand = True
    """Whether taking and saving it never have to wait."""
    is_stored = False
    """Whether other files than the bot's present ones may have shaped it."""

    def take(self) -> Session:
        """Raises `StoreError` or `SessionBusyError`."""
        self.session = Session()
        return self.session

    def save(self) -> None:
        """Raises `StoreError`."""

    def end(self) -> None:
        """Let the next turn of this process have the session. It may be called twice."""

    async def atake(self) -> Session:
        return self.take()

    async def asave(self) -> None:
        self.save()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.end()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        self.end()


class StateLease(Lease):
    """Of a session that the caller keeps."""

    is_stored = True

    def __init__(self, state: MutableMapping[str, Any]) -> None:
        self._state = state

    def take(self) -> Session:
        from dialog_runtime.sessions.format import from_fields  # Late, as its library is slow to import.

        self.session = from_fields(dict(self._state)) if self._state else Session()
        return self.session

    def save(self) -> None:
        from dialog_runtime.sessions.format import dumps

        fields = json.loads(dumps(self.session))
        for name in OBSOLETE_FIELDS:
            self._state.pop(name, None)
        self._state.update(fields)


class StoreLease(Lease):
    """Of a session in a store. It joins the session's line at once, so turns run in the order of their arrival."""

    def __init__(self, store: Store, queue: TurnQueue, name: str) -> None:
        self._store, self._queue, self._name = store, queue, name
        self._ahead = queue.enter(name)
        self._is_in_line, self._is_locked = True, False
        self.is_stored = store.shared
        self.is_at_hand = not (store.shared or self._ahead)

    def take(self) -> Session:
        self.session = self._when_free(self._store.take)
        self._is_locked = self._store.shared
        return self.session

    def save(self) -> None:
        self._is_locked = False
        self._store.save(self._name, self.session)

    def delete(self) -> None:
        self._when_free(self._store.delete)

    def end(self) -> None:
        if self._is_in_line:
            self._is_in_line = False
            if self._ahead is None or not self._ahead.cancel():
                self._queue.leave(self._name)

    async def atake(self) -> Session:
        import asyncio

        if self._ahead:
            try:
                await asyncio.wait_for(asyncio.wrap_future(self._ahead), self._patience_s)
            except TimeoutError as error:
                raise self._busy() from error
        pauses = self._pauses()
        while not (session := await self._call(partial(self._store.take, self._name))):
            await asyncio.sleep(next(pauses))
        self.session, self._is_locked = session, self._store.shared
        return session

    async def asave(self) -> None:
        await self._call(self.save)

    def __exit__(self, *_: object) -> None:
        try:
            self._unlock()
        finally:
            self.end()

    async def __aexit__(self, *_: object) -> None:
        try:
            if self._is_locked:
                with suppress(StoreError):
                    await self._call(self._unlock)
        finally:
            self.end()

    def _unlock(self) -> None:
        if self._is_locked:
            with suppress(StoreError):  # Then the lock runs out by itself.
                self._store.release(self._name)

    def _when_free(self, attempt: Callable[[str], T | None]) -> T:
        if self._ahead:
            try:
                self._ahead.result(self._patience_s)
            except TimeoutError as error:
                raise self._busy() from error
        if result := attempt(self._name):
            return result
        pauses = self._pauses()
        while not (result := attempt(self._name)):
            time.sleep(next(pauses))
        return result

    async def _call(self, function: Callable[[], T]) -> T:
        if (workers := self._store.workers) is None:
            return function()
        try:
            return await workers.arun(function)
        except TimeLimitError as error:
            raise unreachable(error) from error

    def _pauses(self) -> Iterator[float]:
        """Between tries at a session that another process has."""
        deadline, pause_s = time.monotonic() + self._patience_s, _FIRST_PAUSE_S
        while time.monotonic() < deadline:
            yield pause_s
            pause_s = min(2 * pause_s, _LONGEST_PAUSE_S)
        raise self._busy()

    @property
    def _patience_s(self) -> float:
        return 2 * self._store.limits.lease_s

    def _busy(self) -> SessionBusyError:
        return SessionBusyError(f"The session has been busy for over {self._patience_s:g} s. Try again later.")
