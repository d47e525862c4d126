"""Turns that arrive together go through each step together.

A step's code then stays in the processor's caches from one turn to the next, which saves a third of their time.
No turn is held back for others to come.
"""

import asyncio
from collections.abc import Coroutine
from contextvars import Context, copy_context
from typing import Any, NamedTuple

from dialog_runtime.reply import Reply
from dialog_runtime.waiting import IN_STEP, OnEventLoop

MAX_ABREAST = 32


class _Member(NamedTuple):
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
            members = list(wave.values())
            self.keeps_in_step = len(members) > 1
            while members:
                members = list(filter(self._advance, members))
        self.keeps_in_step = False

    def _advance(self, member: _Member) -> bool:
        """False once the turn has ended, or has something to wait for and so goes on alone."""
        outcome: Reply | asyncio.Task[Reply] | Exception
        try:
            if member.context.run(member.turn.send, None) is IN_STEP:
                return True
            outcome = member.context.run(self.detach, member.turn)
        except StopIteration as end:
            outcome = end.value
        except Exception as error:
            outcome = error
        if not member.outcome.cancelled():
            member.outcome.set_result(outcome)
        return False
