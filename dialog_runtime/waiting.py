"""One turn's logic, run with or without an event loop.

A turn is a coroutine that waits only through a `Waiter`. The blocking waiter never suspends, so `finish`
can run the coroutine to its end with no loop at all.
"""

import contextvars
import inspect
import os
import time
import types
from collections.abc import Awaitable, Callable, Coroutine, Generator, Iterable
from concurrent.futures import Executor, Future
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

if TYPE_CHECKING:
    import asyncio

T = TypeVar("T")

CALL_THREADS = 32
STORE_THREADS = 8

Step = tuple[Callable[[list[Any]], Iterable[Any]], Any]
"""What a turn in a convoy yields: a function for many turns' items at once, and its own item."""


@types.coroutine
def together(work: Callable[[list[Any]], Iterable[T]], item: Any) -> Generator[Step, T, T]:
    """This item's result, once the other turns of the convoy have brought theirs."""
    return (yield work, item)


def keep_in_step() -> Awaitable[None]:
    """Let the other turns of the convoy catch up."""
    return together(list, None)


class Waiter(Protocol):
    keeps_in_step: bool
    """Whether the turn is to `keep_in_step` between its steps."""

    async def call(self, function: Callable[..., Any], *arguments: Any) -> Any:
        """The result of a function that may block, or that may be async."""

    async def store(self, function: Callable[..., T], *arguments: Any) -> T:
        """The result of a blocking call to a session store or a log, which slow hooks must not hold up."""

    async def until(self, future: Future[None], timeout_s: float) -> None:
        """Raises TimeoutError."""

    async def sleep(self, seconds: float) -> None: ...


class Blocking:
    keeps_in_step = False

    async def call(self, function: Callable[..., Any], *arguments: Any) -> Any:
        result = function(*arguments)
        return _run_on_own_loop(result) if inspect.isawaitable(result) else result

    async def store(self, function: Callable[..., T], *arguments: Any) -> T:
        return function(*arguments)

    async def until(self, future: Future[None], timeout_s: float) -> None:
        future.result(timeout_s)

    async def sleep(self, seconds: float) -> None:
        time.sleep(seconds)


class OnEventLoop:
    """Each method first yields to the loop, which is where `finish` moves the turn to a task of its own.

    asyncio is imported late, since a host that never awaits would pay for it at start-up.
    """

    def __init__(self) -> None:
        self.keeps_in_step = False
        self._pools: dict[tuple[int, int], Executor] = {}
        self._running: set[object] = set()  # The loop refers to its tasks only weakly.

    async def finish(self, turn: Coroutine[Any, Any, T]) -> T:
        """Run a turn to its end, even if the caller is cancelled. One that never waits costs no task."""
        try:
            turn.send(None)
        except StopIteration as end:
            result: T = end.value
            return result
        import asyncio

        return await asyncio.shield(self.detach(turn))

    def detach(self, turn: Coroutine[Any, Any, T]) -> "asyncio.Task[T]":
        import asyncio

        task = asyncio.create_task(turn)
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        return task

    async def call(self, function: Callable[..., Any], *arguments: Any) -> Any:
        if inspect.iscoroutinefunction(function):
            await self.sleep(0)
            return await function(*arguments)
        result = await self._in_thread(CALL_THREADS, function, arguments)
        return await result if inspect.isawaitable(result) else result

    async def store(self, function: Callable[..., T], *arguments: Any) -> T:
        return await self._in_thread(STORE_THREADS, function, arguments)

    async def until(self, future: Future[None], timeout_s: float) -> None:
        import asyncio

        await asyncio.sleep(0)
        await asyncio.wait_for(asyncio.wrap_future(future), timeout_s)

    async def sleep(self, seconds: float) -> None:
        import asyncio

        await asyncio.sleep(0)
        if seconds:
            await asyncio.sleep(seconds)

    async def _in_thread(self, threads: int, function: Callable[..., T], arguments: tuple[Any, ...]) -> T:
        import asyncio

        await asyncio.sleep(0)
        # The loop's own pool is sized to the host. A pool starts threads only as needed, and none survives a fork.
        if (pool := self._pools.get(key := (os.getpid(), threads))) is None:
            from concurrent.futures import ThreadPoolExecutor

            pool = self._pools.setdefault(key, ThreadPoolExecutor(threads, "dialog-runtime"))
        run = contextvars.copy_context().run
        return await asyncio.get_running_loop().run_in_executor(pool, run, _call, function, arguments)


def finish(coroutine: Coroutine[Any, Any, T]) -> T:
    try:
        coroutine.send(None)
    except StopIteration as end:
        result: T = end.value
        return result
    raise AssertionError("A turn suspended without its waiter.")


def _call(function: Callable[..., T], arguments: tuple[Any, ...]) -> T:
    try:
        return function(*arguments)
    except StopIteration as error:  # A future can't hold it, and would never be done.
        raise RuntimeError("it raised StopIteration") from error


def _run_on_own_loop(awaitable: Awaitable[T]) -> T:
    """In a thread of its own, because the caller's thread may be running a loop already."""
    import asyncio
    from concurrent.futures import ThreadPoolExecutor

    with ThreadPoolExecutor(1) as pool:
        return pool.submit(contextvars.copy_context().run, asyncio.run, asyncio.wait_for(awaitable, None)).result()
