"""Turns that arrive together go through each step together.

A step's code then stays in the processor's caches from one turn to the next, and the encoder runs once for all.
No turn is held back for others to come.
"""

import asyncio
from collections.abc import Callable, Coroutine, Iterable
from contextvars import Context, copy_context
from dataclasses import dataclass
from typing import Any

from dialog_runtime.reply import Reply
from dialog_runtime.waiting import OnEventLoop, Step

MAX_ABREAST = 32


@dataclass(slots=True, eq=False)
class _Member:
    turn: Coroutine[Any, Any, Reply]
    context: Context
    outcome: asyncio.Future[Reply | asyncio.Task[Reply] | Exception]


class Convoy(OnEventLoop):
    """For the turns of one event loop."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        super().__init__()
        self._loop = loop
        self._waves: list[dict[object, _Member]] = []

    async def join(self, turn: Coroutine[Any, Any, Reply], session: str | None) -> Reply:
        """Like `finish`, along with the turns that join before the loop next comes round."""
        if not self._waves:
            self._loop.call_soon(self._drive)
        # Turns of one session could only wait for each other.
        if not self._waves or session in self._waves[-1] or len(self._waves[-1]) == MAX_ABREAST:
            self._waves.append({})
        member = self._waves[-1][session or turn] = _Member(turn, copy_context(), self._loop.create_future())
        outcome = await member.outcome
        if isinstance(outcome, Exception):
            raise outcome
        return outcome if isinstance(outcome, Reply) else await asyncio.shield(outcome)

    def _drive(self) -> None:
        waves, self._waves = self._waves, []
        for wave in waves:
            self.keeps_in_step = len(wave) > 1
            going: list[tuple[_Member, Any]] = [(member, None) for member in wave.values()]
            while going:
                going = self._take_step(going)
        self.keeps_in_step = False

    def _take_step(self, going: list[tuple[_Member, Any]]) -> list[tuple[_Member, Any]]:
        """Each member comes with the result of its last step, and those that go on leave with that of this one."""
        by_work: dict[Callable[[list[Any]], Iterable[Any]], dict[_Member, Any]] = {}
        for member, result in going:
            if step := self._advance(member, result):
                by_work.setdefault(step[0], {})[member] = step[1]
        going = []
        for work, items in by_work.items():
            try:
                going += zip(items, work(list(items.values())), strict=True)
            except Exception as error:
                going += ((member, error) for member in items)
        return going

    def _advance(self, member: _Member, result: Any) -> Step | None:
        """None once the turn has ended, or has something to wait for and so goes on alone."""
        outcome: Reply | asyncio.Task[Reply] | Exception
        resume = member.turn.throw if isinstance(result, Exception) else member.turn.send
        try:
            step: Step | None = member.context.run(resume, result)
            if step:
                return step
            outcome = member.context.run(self.detach, member.turn)
        except StopIteration as end:
            outcome = end.value
        except Exception as error:
            outcome = error
        if not member.outcome.cancelled():
            member.outcome.set_result(outcome)
        return None
