"""Threads that run blocking calls under a time limit.

Python can't stop a thread. So the caller stops waiting instead, and the call goes on alone in a daemon thread,
which does not keep the process from ending.
"""

import contextvars
import os
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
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
        """If so, the call may still have its effect."""


class _Job(Generic[T]):
    def __init__(self, function: Callable[[], T]) -> None:
        self.future: Future[T] = Future()
        self.interrupt: Callable[[], None] | None = None
        self.is_abandoned = False
        self._function = function
        self._context = contextvars.copy_context()

    def run(self) -> Callable[[], None]:
        """Gives the function that tells the caller."""
        if not self.future.set_running_or_notify_cancel():
            return lambda: None
        try:
            result = self._context.run(self._function)
        except BaseException as error:
            return lambda error=error: self.future.set_exception(error)  # type: ignore[misc]
        return lambda: self.future.set_result(result)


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
        job = self._submit(function)
        try:
            job.future.exception(self._wait_s)
        except TimeoutError:
            raise self._abandon(job) from None
        return job.future.result()

    async def arun(self, function: Callable[[], T]) -> T:
        """Like `run`, without blocking the event loop."""
        import asyncio  # Late, since a host that never awaits would pay for it at start-up.

        loop = asyncio.get_running_loop()
        job, woken = self._submit(function), loop.create_future()

        def wake() -> None:
            if not woken.done():
                woken.set_result(None)

        def wake_from_thread(_: object) -> None:
            with suppress(RuntimeError):  # The loop has closed.
                loop.call_soon_threadsafe(wake)

        job.future.add_done_callback(wake_from_thread)
        timer = loop.call_later(self._wait_s, wake)
        try:
            await woken
        finally:
            timer.cancel()
        if not job.future.done():
            raise self._abandon(job)
        return job.future.result()

    @contextmanager
    def interruptible(self, interrupt: Callable[[], None]) -> Iterator[None]:
        """For a call to wrap around a wait that `interrupt` can end. Raises `TimeLimitError` if it is too late."""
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

    def _submit(self, function: Callable[[], T]) -> _Job[T]:
        if self._process != os.getpid():  # No thread survives a fork.
            self._reset()
        with self._lock:
            if self._threads <= min(self._unfinished, self._max_threads - 1):
                threading.Thread(target=self._work, name="dialog-runtime", daemon=True).start()
                self._threads += 1
            self._unfinished += 1
        self._jobs.put(job := _Job(function))
        return job

    def _abandon(self, job: _Job[Any]) -> TimeLimitError:
        with self._lock:
            job.is_abandoned = True
            if job.interrupt:
                job.interrupt()
        return TimeLimitError(self._timeout_s, started=not job.future.cancel())

    def _work(self) -> None:
        while True:
            try:
                self._current.job = self._jobs.get(timeout=_IDLE_S)
            except Empty:
                with self._lock:
                    if self._threads > self._unfinished:
                        self._threads -= 1
                        return
                continue
            tell_caller = self._current.job.run()
            with self._lock:  # First, so that the caller's next job finds this thread free.
                self._unfinished -= 1
            tell_caller()
            self._current.job = tell_caller = None
