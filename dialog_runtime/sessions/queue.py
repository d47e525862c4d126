"""Lets the turns of one session run one at a time, in order, across threads and event loops."""

import threading
from collections import deque
from concurrent.futures import Future


class TurnQueue:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._waiting: dict[str, deque[Future[None]] | None] = {}

    def enter(self, name: str) -> Future[None] | None:
        """None if the session was free. Otherwise it is the caller's once the future is done."""
        with self._lock:
            if name not in self._waiting:
                self._waiting[name] = None
                return None
            line = self._waiting[name] = self._waiting[name] or deque()
            line.append(Future())
            return line[-1]

    def leave(self, name: str) -> None:
        with self._lock:
            line = self._waiting[name]
            while line and not line[0].set_running_or_notify_cancel():
                line.popleft()
            if not line:
                del self._waiting[name]
                return
            following = line.popleft()
        following.set_result(None)
