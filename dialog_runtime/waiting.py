"""One turn's logic, run with or without an event loop.

A turn is a coroutine that waits only through a `Waiter`. The blocking waiter never suspends, so `finish`
can run the coroutine to its end with no loop at all.
"""

import contextvars
import inspect
from collections.abc import Awaitable, Callable, Coroutine
from concurrent.futures import Future
from typing import Any, Protocol, TypeVar

T = TypeVar("T")


class Waiter(Protocol):
    async def call(self, function: Callable[..., Any], *arguments: Any) -> Any:
        """The result of a function that may block, or that may be async."""

    async def until(self, future: Future[None], timeout_s: float) -> None:
        """Raises TimeoutError."""


class Blocking:
    async def call(self, function: Callable[..., Any], *arguments: Any) -> Any:
        result = function(*arguments)
        return _run_on_own_loop(result) if inspect.isawaitable(result) else result

    async def until(self, future: Future[None], timeout_s: float) -> None:
        future.result(timeout_s)


class OnEventLoop:
    """asyncio is imported late, since a host that never awaits would pay for it at start-up."""

    async def call(self, function: Callable[..., Any], *arguments: Any) -> Any:
        import asyncio

        if inspect.iscoroutinefunction(function):
            return await function(*arguments)
        result = await asyncio.to_thread(function, *arguments)
        return await result if inspect.isawaitable(result) else result

    async def until(self, future: Future[None], timeout_s: float) -> None:
        import asyncio

        await asyncio.wait_for(asyncio.wrap_future(future), timeout_s)


def finish(coroutine: Coroutine[Any, Any, T]) -> T:
    try:
        coroutine.send(None)
    except StopIteration as end:
        result: T = end.value
        return result
    raise AssertionError("A turn suspended without its waiter.")


def _run_on_own_loop(awaitable: Awaitable[T]) -> T:
    """In a thread of its own, because the caller's thread may be running a loop already."""
    import asyncio
    from concurrent.futures import ThreadPoolExecutor

    with ThreadPoolExecutor(1) as pool:
        return pool.submit(contextvars.copy_context().run, asyncio.run, asyncio.wait_for(awaitable, None)).result()
