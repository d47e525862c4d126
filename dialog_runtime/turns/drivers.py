"""Running a turn to its end: in the caller's thread, or without blocking an event loop.

A driver does all the waiting: for the session, for queries and hooks, and for the turn log. If a turn has begun on
an outdated copy of its session, the lease says so before any of these has run, and the driver begins the turn again.
"""

import logging
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

from dialog_runtime.dialogue.upkeep import fit
from dialog_runtime.errors import DialogError
from dialog_runtime.loading.components import Components
from dialog_runtime.reply import Reply
from dialog_runtime.sessions.errors import OutdatedError
from dialog_runtime.sessions.lease import Lease
from dialog_runtime.sessions.retries import first_reply
from dialog_runtime.sessions.session import Session
from dialog_runtime.system.workers import TimeLimitError, Workers
from dialog_runtime.turns.arguments import check_names
from dialog_runtime.turns.request import Request
from dialog_runtime.turns.turn import Job, Turn

if TYPE_CHECKING:
    from dialog_runtime.sessions.turn_log import TurnLog

_LOG_TIMEOUT_S = 5


class Drivers:
    def __init__(
        self, components: Components, clock: Callable[[], float], turn_log: "TurnLog | None", *, is_dry_run: bool
    ) -> None:
        self.components = components
        """A reload replaces them. A turn keeps those that it began with."""
        self.has_reloaded = False
        self._clock = clock
        self._turn_log = turn_log
        self._is_dry_run = is_dry_run
        self._log_workers = Workers(1, _LOG_TIMEOUT_S, inline=True)
        self._running: set[object] = set()  # An event loop refers to its tasks only weakly.

    def run(self, request: Request, lease: Lease) -> Reply:
        with lease:
            try:
                return self._attempt(request, lease)
            except OutdatedError:
                pass
            return self._attempt(request, lease)

    def _attempt(self, request: Request, lease: Lease) -> Reply:
        session = lease.take()
        if refresh := self._due_refresh():
            refresh.runner.run(refresh.argument)
        if isinstance(turn := self._begin(request, session, lease), Turn):
            while job := turn.next_job():
                lease.lock()
                try:
                    result = job.runner.run(job.argument)
                except BaseException as error:
                    _fail(turn, error)
                else:
                    turn.resume(result)
        reply, logging_job = self._finish(turn, request, session)
        if logging_job:
            lease.lock()
            logging_job.runner.run(logging_job.argument)
        lease.save()
        return reply

    async def arun(self, request: Request, lease: Lease) -> Reply:
        """A turn that has begun ends even if the caller is cancelled. One that never has to wait costs no task."""
        if not lease.is_at_hand or self._turn_log or self._due_refresh():
            return await self._shielded(self._from_start(request, lease), lease)
        try:
            session = lease.take()
            turn = self._begin(request, session, lease)
            if not isinstance(turn, Turn) or (job := turn.next_job()) is None:
                reply = self._finish(turn, request, session)[0]
                lease.save()
                lease.end()
                return reply
        except BaseException:
            lease.end()
            raise
        return await self._shielded(self._from_job(job, turn, request, lease), lease)

    async def _from_start(self, request: Request, lease: Lease) -> Reply:
        async with lease:
            try:
                return await self._aattempt(request, lease)
            except OutdatedError:
                pass
            return await self._aattempt(request, lease)

    async def _aattempt(self, request: Request, lease: Lease) -> Reply:
        session = await lease.atake()
        if refresh := self._due_refresh():
            with suppress(TimeLimitError):
                await refresh.runner.arun(refresh.argument)
        turn = self._begin(request, session, lease)
        return await self._from_job(turn.next_job() if isinstance(turn, Turn) else None, turn, request, lease)

    async def _from_job(self, job: Job | None, turn: Turn | Reply, request: Request, lease: Lease) -> Reply:
        while job and isinstance(turn, Turn):
            await lease.alock()
            try:
                result = await job.runner.arun(job.argument)
            except BaseException as error:
                _fail(turn, error)
            else:
                turn.resume(result)
            job = turn.next_job()
        reply, logging_job = self._finish(turn, request, lease.session)
        if logging_job:
            await lease.alock()
            with suppress(TimeLimitError):
                await logging_job.runner.arun(logging_job.argument)
        await lease.asave()
        return reply

    async def _shielded(self, rest: Coroutine[Any, Any, Reply], lease: Lease) -> Reply:
        import asyncio  # Late, since a host that never awaits would pay for it at start-up.

        task = asyncio.create_task(rest)
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        task.add_done_callback(lambda _: lease.end())  # Also if the loop closes before the task has begun.
        return await asyncio.shield(task)

    def _due_refresh(self) -> Job | None:
        components = self.components
        if components.database and components.slot_reader.stale():
            return Job(components.database.workers, partial(_refresh_slots, components))
        return None

    def _begin(self, request: Request, session: Session, lease: Lease) -> Turn | Reply:
        """A message that has been answered gets its first reply."""
        components = self.components
        if request.message_id and session.answered:
            retry_s = components.folder.settings.sessions.retry_s
            if record := first_reply(session, request.message_id, request.text, self._clock(), retry_s):
                return Reply.from_record(record)
        if request.category is not None or request.strategy is not None:
            check_names(request, components.flows)
        lost_task = (lease.is_stored or self.has_reloaded) and fit(components.flows, session)
        return Turn(components, session, request, self._clock, is_dry_run=self._is_dry_run, lost_task=lost_task)

    def _finish(self, turn: Turn | Reply, request: Request, session: Session) -> tuple[Reply, Job | None]:
        if not isinstance(turn, Turn):
            return turn, None
        reply = turn.finish()
        if self._turn_log is None:
            return reply, None
        add = partial(self._turn_log.add_turn, session, turn.understanding.text, turn.stored_reply, request.session)
        return reply, Job(self._log_workers, add)


def _fail(turn: Turn, error: BaseException) -> None:
    """An interruption still leaves the session in order, and then goes on its way."""
    turn.fail(error)
    if not isinstance(error, DialogError):
        raise error


def _refresh_slots(components: Components) -> None:
    try:
        components.slot_reader.refresh()
    except DialogError as error:
        logging.getLogger("dialog_runtime").error("%s. The slot keeps its earlier values.", error)
