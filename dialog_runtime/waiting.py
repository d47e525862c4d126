"""One turn's logic, run with or without an event loop.

A turn is a coroutine that waits only through a `Waiter`. The blocking waiter never suspends, so `finish`
can run the coroutine to its end with no loop at all.
"""

import time
import types
from collections.abc import Awaitable, Callable, Coroutine, Generator, Iterable
from concurrent.futures import Future
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

if TYPE_CHECKING:
    import asyncio

T = TypeVar("T")

Step = tuple[Callable[[list[Any]], Iterable[Any]], Any]
"""What a turn in a convoy yields: a function for many turns' items at once, and its own item."""


@types.coroutine
def together(work: Callable[[list[Any]], Iterable[T]], item: Any) -> Generator[Step, T, T]:
    """This item's result, once the other turns of the convoy have brought theirs."""
    return (yield work, item)


def keep_in_step() -> Awaitable[None]:
    """Let the other turns of the convoy catch up."""
    return together(list, None)


class Runner(Protocol):
    def run(self, argument: Any, /) -> Any: ...

    async def arun(self, argument: Any, /) -> Any: ...


class Waiter(Protocol):
    keeps_in_step: bool
    """Whether the turn is to `keep_in_step` between its steps."""

    async def call(self, runner: "Runner", argument: Any) -> Any:
        """The result of a call that may block."""

    async def until(self, future: Future[None], timeout_s: float) -> None:
        """Raises TimeoutError."""

    async def sleep(self, seconds: float) -> None: ...


class Blocking:
    keeps_in_step = False

    async def call(self, runner: "Runner", argument: Any) -> Any:
        return runner.run(argument)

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

    async def call(self, runner: "Runner", argument: Any) -> Any:
        await self.sleep(0)
        return await runner.arun(argument)

    async def until(self, future: Future[None], timeout_s: float) -> None:
        import asyncio

        await asyncio.sleep(0)
        await asyncio.wait_for(asyncio.wrap_future(future), timeout_s)

    async def sleep(self, seconds: float) -> None:
        import asyncio

        await asyncio.sleep(0)
        if seconds:
            await asyncio.sleep(seconds)


def finish(coroutine: Coroutine[Any, Any, T]) -> T:
    try:
        coroutine.send(None)
    except StopIteration as end:
        result: T = end.value
        return result
    raise AssertionError("A turn suspended without its waiter.")
