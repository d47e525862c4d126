"""Open connections that wait to be used again."""

import os
import weakref
from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")

_MAX_IDLE = 8


class Pool(Generic[T]):
    """Safe across threads and forks. Nobody waits: if all connections are in use, it opens another."""

    def __init__(self, connect: Callable[[], T], close: Callable[[T], object]) -> None:
        self._connect, self._close = connect, close
        self._idle: list[T] = []
        self._process = os.getpid()
        weakref.finalize(self, _close_all, self._idle, close, self._process)

    def take(self) -> T:
        if self._process != os.getpid():
            self._idle.clear()  # They are the parent's.
            self._process = os.getpid()
        try:
            return self._idle.pop()
        except IndexError:
            pass
        return self._connect()

    def give_back(self, connection: T) -> None:
        if len(self._idle) < _MAX_IDLE:
            self._idle.append(connection)
        else:
            self._close(connection)


def _close_all(idle: list[T], close: Callable[[T], object], owner: int) -> None:
    while idle and os.getpid() == owner:
        close(idle.pop())
