"""Lends out each session to one turn at a time: in order within the process, and by lease across processes."""

import time
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from dialog_runtime.sessions.queue import TurnQueue
from dialog_runtime.sessions.session import Session
from dialog_runtime.sessions.store import SessionBusyError, Store, StoreError, unreachable
from dialog_runtime.system.workers import TimeLimitError
from dialog_runtime.waiting import Waiter

T = TypeVar("T")

_FIRST_PAUSE_S = 0.002
_LONGEST_PAUSE_S = 0.1


class SessionKeeper:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._queue = TurnQueue()

    async def visit(self, name: str, waiter: Waiter, work: Callable[[Session], Awaitable[T]]) -> T:
        """Load the session, let `work` change it, and save it. Raises `StoreError` or `SessionBusyError`."""
        if ahead := self._queue.enter(name):
            await self._wait_in_line(name, ahead, waiter)
        try:
            store = self.store
            if store.shared:
                return await self._visit_shared(name, waiter, work)
            session = store.load(name) or Session()
            result = await work(session)
            store.save(name, session)
            return result
        finally:
            self._queue.leave(name)

    async def delete(self, name: str, waiter: Waiter) -> None:
        if ahead := self._queue.enter(name):
            await self._wait_in_line(name, ahead, waiter)
        try:
            await self._once_free(self.store.delete, name, waiter)
        finally:
            self._queue.leave(name)

    async def _visit_shared(self, name: str, waiter: Waiter, work: Callable[[Session], Awaitable[T]]) -> T:
        session = await self._once_free(self.store.take, name, waiter)
        try:
            result = await work(session)
        except Exception:
            with suppress(StoreError):  # Then the lease runs out by itself.
                await self._call(waiter, partial(self.store.release, name))
            raise
        await self._call(waiter, partial(self.store.save, name, session))
        return result

    async def _call(self, waiter: Waiter, function: Callable[[], Any]) -> Any:
        if (workers := getattr(self.store, "workers", None)) is None:
            return function()
        try:
            return await waiter.call(workers, function)
        except TimeLimitError as error:
            raise unreachable(error) from error

    async def _once_free(self, attempt: Callable[[str], T | None], name: str, waiter: Waiter) -> T:
        deadline, pause_s = time.monotonic() + self._patience_s, _FIRST_PAUSE_S
        while not (result := await self._call(waiter, partial(attempt, name))):
            if time.monotonic() > deadline:
                raise self._busy()
            await waiter.sleep(pause_s)
            pause_s = min(2 * pause_s, _LONGEST_PAUSE_S)
        return result  # type: ignore[no-any-return]

    async def _wait_in_line(self, name: str, ahead: Future[None], waiter: Waiter) -> None:
        try:
            await waiter.until(ahead, self._patience_s)
        except BaseException as error:
            if not ahead.cancel():  # The session came free at the last moment: pass it on.
                self._queue.leave(name)
            if isinstance(error, TimeoutError):
                raise self._busy() from error
            raise

    @property
    def _patience_s(self) -> float:
        return 2 * self.store.limits.lease_s

    def _busy(self) -> SessionBusyError:
        return SessionBusyError(f"The session has been busy for over {self._patience_s:g} s. Try again later.")
