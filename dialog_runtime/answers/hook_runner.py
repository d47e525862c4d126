"""Calling a hook so that it can't hang a turn, end the process, or hold up other hooks."""

import inspect
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from dialog_runtime.errors import DialogError
from dialog_runtime.hooks import Hook, HookCall
from dialog_runtime.system.workers import TimeLimitError, Workers

MAX_THREADS = 256
"""The limit for each hook. A call that hangs keeps its thread."""

_A_MONTH_S = 30 * 24 * 3600


class HookRunner:
    """Its methods raise `TimeLimitError`, or a `DialogError` whose cause is what the hook raised."""

    def __init__(self, hook: Hook, timeout_s: float) -> None:
        """With a `timeout_s` of 0 there is no limit, and `run` calls the hook in the caller's thread."""
        self._hook = hook
        self._timeout_s = timeout_s or _A_MONTH_S
        self._workers = Workers(MAX_THREADS, self._timeout_s)
        self._is_inline = not timeout_s

    def run(self, call: HookCall) -> Any:
        guarded = partial(_guarded, self._hook, call)
        result = guarded() if self._is_inline else self._workers.run(guarded)
        if result is None or not inspect.isawaitable(result):
            return result
        import asyncio

        # In a worker, because the caller's thread may be running a loop already.
        return self._workers.run(lambda: asyncio.run(self._awaited(result)))

    async def arun(self, call: HookCall) -> Any:
        guarded = partial(_guarded, self._hook, call)
        result = guarded() if inspect.iscoroutinefunction(self._hook) else await self._workers.arun(guarded)
        return await self._awaited(result) if inspect.isawaitable(result) else result

    async def _awaited(self, result: Awaitable[Any]) -> Any:
        """Await a hook in a task of its own, so that the turn goes on even if the hook ignores being cancelled."""
        import asyncio

        task = asyncio.create_task(_guarded_awaiting(result))
        try:
            await asyncio.wait([task], timeout=self._timeout_s)
        finally:
            is_overdue = task.cancel()
        if is_overdue:
            raise TimeLimitError(self._timeout_s, started=True)
        if task.cancelled():
            raise DialogError("it awaited something that was cancelled")
        return task.result()


def _guarded(hook: Callable[[HookCall], Any], call: HookCall) -> Any:
    try:
        return hook(call)
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        raise _failure(error) from error


async def _guarded_awaiting(result: Awaitable[Any]) -> Any:
    try:
        return await result
    except (Exception, SystemExit) as error:  # asyncio would let a `SystemExit` end the event loop.
        raise _failure(error) from error


def _failure(error: BaseException) -> DialogError:
    return DialogError(f"{type(error).__name__}: {error}")
