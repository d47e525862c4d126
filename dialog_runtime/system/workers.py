"""Threads that run blocking calls under a time limit.

Python can't stop a thread. So the caller stops waiting instead, and the call goes on alone in a daemon thread,
which does not keep the process from ending.
"""

import contextvars
import os
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue
from typing import Any, Generic, TypeVar

from dialog_runtime.errors import DialogError

T = TypeVar("T")

_IDLE_S = 10


class TimeLimitError(DialogError):
    def __init__(self, timeout_s: float, *, started: bool) -> None:
        problem = "it ran past" if started else "earlier calls held it up past"
        super().__init__(f"{problem} the time limit of {timeout_s:.3g} s")
        self.started = started
        """Whether the call had begun, in which case it may still have its effect."""


class _Job(Generic[T]):
    """A call and its result. A `Future` would take twice as long, because of its condition variable."""

    __slots__ = ("_context", "_error", "_function", "_result", "has_begun", "interrupt", "is_abandoned", "wake")

    def __init__(self, function: Callable[[], T], wake: Callable[[], None]) -> None:
        """`wake` tells the caller that the job has ended."""
        self.wake = wake
        self.interrupt: Callable[[], None] | None = None
        self.has_begun = self.is_abandoned = False
        self._function, self._context = function, contextvars.copy_context()
        self._error: BaseException | None = None

    def run(self) -> None:
        try:
            self._result = self._context.run(self._function)
        except BaseException as error:
            self._error = error

    def result(self) -> T:
        if self._error:
            raise self._error
        return self._result


class Workers:
    """A pool for one kind of call, so that those which hang hold up no other kind.

    Threads start when needed and end when idle. The time limit includes the wait for a free one.
    """

    def __init__(self, max_threads: int, timeout_s: float, *, inline: bool = False, grace_s: float = 0) -> None:
        """With `inline`, `run` needs no thread, since the calls keep to the limit by themselves.

        `grace_s` is waited beyond the limit, so that a call which stops by itself can report how it ended.
        """
        self._max_threads = max_threads
        self._timeout_s = timeout_s
        self._wait_s = timeout_s + grace_s
        self._inline = inline
        self._reset()

    def run(self, function: Callable[[], T]) -> T:
        """Raises what the function raises, or `TimeLimitError`."""
        if self._inline or getattr(self._current, "job", None):
            return function()
        running = threading.Lock()
        running.acquire()
        job = self._submit(_Job(function, running.release))
        if not running.acquire(timeout=self._wait_s):
            raise self._abandon(job)
        return job.result()

    async def arun(self, function: Callable[[], T]) -> T:
        """Like `run`, without blocking the event loop."""
        import asyncio  # Late, since a host that never awaits would pay for it at start-up.

        loop = asyncio.get_running_loop()
        ended: asyncio.Future[bool] = loop.create_future()

        def wake(has_ended: bool) -> None:
            if not ended.done():
                ended.set_result(has_ended)

        def wake_from_thread() -> None:
            with suppress(RuntimeError):  # The loop has closed.
                loop.call_soon_threadsafe(wake, True)

        job = self._submit(_Job(function, wake_from_thread))
        timer = loop.call_later(self._wait_s, wake, False)
        try:
            if not await ended:
                raise self._abandon(job)
        finally:
            timer.cancel()
        return job.result()

    @contextmanager
    def interruptible(self, interrupt: Callable[[], None]) -> Iterator[None]:
        """Inside a call, wrap a wait that `interrupt` ends at the time limit. Raises `TimeLimitError` if past it."""
        job: _Job[Any] = self._current.job
        with self._lock:
            if job.is_abandoned:
                raise TimeLimitError(self._timeout_s, started=True)
            job.interrupt = interrupt
        try:
            yield
        finally:
            with self._lock:
                job.interrupt = None

    def _reset(self) -> None:
        self._process = os.getpid()
        self._lock = threading.Lock()
        self._jobs: SimpleQueue[_Job[Any]] = SimpleQueue()
        self._current = threading.local()
        self._threads = self._unfinished = 0

    def _submit(self, job: _Job[T]) -> _Job[T]:
        if self._process != os.getpid():  # No thread survives a fork.
            self._reset()
        with self._lock:
            if self._threads <= min(self._unfinished, self._max_threads - 1):
                threading.Thread(target=self._work, name="dialog-runtime", daemon=True).start()
                self._threads += 1
            self._unfinished += 1
        self._jobs.put(job)
        return job

    def _abandon(self, job: _Job[Any]) -> TimeLimitError:
        with self._lock:
            job.is_abandoned = True
            if job.interrupt:
                job.interrupt()
        return TimeLimitError(self._timeout_s, started=job.has_begun)

    def _work(self) -> None:
        while True:
            try:
                self._current.job = job = self._jobs.get(timeout=_IDLE_S)
            except Empty:
                with self._lock:
                    if self._threads > self._unfinished:
                        self._threads -= 1
                        return
                continue
            with self._lock:
                job.has_begun = not job.is_abandoned
            if job.has_begun:
                job.run()
            with self._lock:  # Before waking the caller, so that its next job finds this thread free.
                self._unfinished -= 1
            job.wake()
            del self._current.job, job
