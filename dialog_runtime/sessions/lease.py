"""A lease gives one turn the sole use of a session, from taking it to saving it."""

import json
from abc import ABC, abstractmethod
from collections.abc import MutableMapping
from typing import Any, Self

from dialog_runtime.config.sessions_spec import SessionsSpec
from dialog_runtime.sessions.errors import SessionBusyError
from dialog_runtime.sessions.migrations import OBSOLETE_FIELDS
from dialog_runtime.sessions.queue import TurnQueue
from dialog_runtime.sessions.session import Session


class Lease:
    """Of a new session that lasts for one turn.

    Inside a `with` block, call `take`, then `lock` before anything that others could notice, then `save`. Each has an
    async form, and may raise `StoreError` or `SessionBusyError`. After an `OutdatedError`, begin again with `take`.
    """

    session: Session
    is_at_hand = True
    """Whether taking and saving the session never have to wait."""
    is_stored = False
    """Whether the session may have been saved by a bot with other files than this one's."""

    def take(self) -> Session:
        """Until `lock` or `save` has returned, the session may turn out to be an outdated copy."""
        self.session = Session()
        return self.session

    def lock(self) -> None:
        """Keep other processes from the session. After `take`, it may raise `OutdatedError`."""

    def save(self) -> None:
        """Without a `lock` before it, it may raise `OutdatedError`."""

    def end(self) -> None:
        """Let the next turn of this process have the session. It may be called twice."""

    async def atake(self) -> Session:
        return self.take()

    async def alock(self) -> None:
        """Like `lock`."""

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


class StoreLease(Lease, ABC):
    """Of a session in a store. It joins the session's queue at once, so turns run in the order of their arrival."""

    def __init__(self, queue: TurnQueue, name: str, limits: SessionsSpec) -> None:
        self._queue, self._name, self._limits = queue, name, limits
        self._ahead = queue.enter(name)
        self._is_queued = True

    @abstractmethod
    def delete(self) -> None:
        """In place of `take` and `save`."""

    def end(self) -> None:
        if self._is_queued:
            self._is_queued = False
            if self._ahead is None or not self._ahead.cancel():
                self._queue.leave(self._name)

    def _wait_in_queue(self) -> None:
        if self._ahead:
            try:
                self._ahead.result(self._patience_s)
            except TimeoutError as error:
                raise self._busy() from error

    async def _await_in_queue(self) -> None:
        if self._ahead:
            import asyncio  # Late, since a host that never awaits would pay for it at start-up.

            try:
                await asyncio.wait_for(asyncio.wrap_future(self._ahead), self._patience_s)
            except TimeoutError as error:
                raise self._busy() from error

    @property
    def _patience_s(self) -> float:
        return 2 * self._limits.lease_s

    def _busy(self) -> SessionBusyError:
        return SessionBusyError(f"The session has been busy for over {self._patience_s:g} s. Try again later.")
