"""The bot: the one path that every interface runs a turn through."""

import os
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import Future
from datetime import datetime, tzinfo
from functools import partial
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple, Self

from dialog_runtime.assembly import Parts, assemble
from dialog_runtime.chatlog import ASSISTANT, USER, Message
from dialog_runtime.classifier import Classification
from dialog_runtime.config.folder import zone_named
from dialog_runtime.dialogue.turn import Turn, log
from dialog_runtime.errors import DialogError, InputError
from dialog_runtime.hooks import Hook
from dialog_runtime.models.acts import Act
from dialog_runtime.reply import Reply
from dialog_runtime.sessions.memory import MemoryStore
from dialog_runtime.sessions.queue import TurnQueue
from dialog_runtime.sessions.session import MAX_ANSWERED, MAX_HISTORY, Session
from dialog_runtime.text import MAX_MESSAGE_CHARS, clean
from dialog_runtime.waiting import Blocking, OnEventLoop, Waiter, finish

MAX_NAME_CHARS = 256
MAX_WAIT_S = 60

_NO_CONTEXT: Mapping[str, Any] = MappingProxyType({})
_BLOCKING, _ON_EVENT_LOOP = Blocking(), OnEventLoop()
_EARLIER_MESSAGES = 6
_TOP_CATEGORIES = 3


class _Request(NamedTuple):
    text: str
    session: str | None
    context: Mapping[str, Any]
    message_id: str | None
    zone: tzinfo


class Bot:
    """Safe to share between threads and tasks. Every error that it raises is a `DialogError`."""

    def __init__(self, parts: Parts, *, clock: Callable[[], datetime] | None = None, rehearsal: bool = False) -> None:
        self.parts = parts
        self._seconds = (lambda: clock().timestamp()) if clock else time.time
        self._rehearsal = rehearsal
        self._store = MemoryStore(parts.folder.settings.sessions, self._seconds)
        self._queue = TurnQueue()

    @classmethod
    def load(
        cls,
        path: str | os.PathLike[str],
        *,
        hooks: Mapping[str, Hook] | None = None,
        clock: Callable[[], datetime] | None = None,
        rehearsal: bool = False,
    ) -> Self:
        """Load a bot folder. `hooks` add to those in its hooks.py, and `clock` gives the time, with its zone.

        In a `rehearsal`, each database write is undone. Raises `ConfigError` with every mistake, or `ModelError`.
        """
        return cls(assemble(Path(path), hooks or {}), clock=clock, rehearsal=rehearsal)

    def respond(
        self,
        text: str,
        *,
        session: str | None = None,
        context: Mapping[str, Any] | None = None,
        message_id: str | None = None,
        timezone: str | None = None,
    ) -> Reply:
        """Answer a message. Without a `session`, it is a conversation of its own.

        `context` goes to hooks, queries and templates. A repeated `message_id` gets its first reply again.
        A query or a hook that fails gives the bot's error reply; only a bad argument raises, as `InputError`.
        """
        request = self._request(text, session, context, message_id, timezone)
        return finish(self._in_order(request, _BLOCKING, self._enter(session)))

    async def arespond(
        self,
        text: str,
        *,
        session: str | None = None,
        context: Mapping[str, Any] | None = None,
        message_id: str | None = None,
        timezone: str | None = None,
    ) -> Reply:
        """Like `respond`, without blocking the event loop. A turn that has begun ends even if it is cancelled."""
        request = self._request(text, session, context, message_id, timezone)
        ahead = self._enter(session)
        turn = self._in_order(request, _ON_EVENT_LOOP, ahead)
        if ahead is None and not (self.parts.playbook.may_block or self.parts.database):
            return await turn
        import asyncio

        return await asyncio.shield(turn)

    def classify(self, texts: Iterable[str]) -> list[Classification]:
        """The category of each text, judged alone. No session is touched."""
        if isinstance(texts, str) or not isinstance(texts, Iterable):
            raise InputError("classify takes a list of texts. For one, call classify([text]).")
        classifier = self.parts.classifier
        return classifier.classify_all([classifier.mask(_readable(text)) for text in texts])

    def act(self, text: str, history: Sequence[Message] = ()) -> Act:
        """The dialogue act of a text, after the messages of `history`."""
        if (act := self.parts.classify_act(_readable(text), history)) is None:
            raise InputError("This bot has no act model. Train one, and name its folder under 'acts' in bot.yaml.")
        return act

    def transcript(self, session: str) -> list[Message]:
        """The session's latest messages, oldest first."""
        state = self._store.load(session)
        return [message for message in state.history if message.content] if state else []

    def hand_off(self, session: str) -> None:
        """Silence the bot in this session, until `resume`."""
        self._change(session, Session.hand_off)

    def resume(self, session: str) -> None:
        """Let the bot answer again after a handoff."""
        self._change(session, Session.resume)

    def overhear(self, session: str, reply: str) -> None:
        """Record that the user was last told this, in place of what the bot said: by a person, for instance."""
        self._change(session, partial(Session.overhear, reply=_readable(reply[-MAX_MESSAGE_CHARS:])))

    def forget(self, session: str) -> None:
        """Delete a session."""
        self._change(session, None)

    def _request(
        self,
        text: str,
        session: str | None,
        context: Mapping[str, Any] | None,
        message_id: str | None,
        zone: str | None,
    ) -> _Request:
        for name in (session, message_id):
            if name is not None and not (isinstance(name, str) and 0 < len(name) <= MAX_NAME_CHARS):
                raise InputError(f"A session's name and a message's id are text of 1 to {MAX_NAME_CHARS} characters.")
        timezone = zone_named(zone) if zone else self.parts.folder.timezone
        return _Request(_readable(text), session, context or _NO_CONTEXT, message_id, timezone)

    def _enter(self, name: str | None) -> Future[None] | None:
        return None if name is None else self._queue.enter(name)

    async def _in_order(self, request: _Request, waiter: Waiter, ahead: Future[None] | None) -> Reply:
        name = request.session
        if name is None:
            return await self._answer(request, Session(), waiter)
        if ahead:
            await _wait(ahead, waiter)
        try:
            session = self._store.load(name) or Session()
            if request.message_id in session.answered:
                return Reply(**session.answered[request.message_id])
            reply = await self._answer(request, session, waiter)
            if request.message_id and not reply.error:
                session.answered = dict(
                    [*session.answered.items(), (request.message_id, reply.to_dict())][-MAX_ANSWERED:]
                )
            self._store.save(name, session)
            return reply
        finally:
            self._queue.leave(name)

    async def _answer(self, request: _Request, session: Session, waiter: Waiter) -> Reply:
        parts, history = self.parts, session.history
        if parts.database and parts.slot_reader.stale():
            await _refresh_slots(parts, waiter)
        session.turns += 1
        session.step += len(history) < 2 or history[-2].content != request.text
        turn = Turn(
            request.text,
            session,
            request.session,
            request.message_id,
            request.context,
            waiter,
            parts.folder.language,
            partial(self._now, request.zone),
            parts.classify_act,
            self._rehearsal,
            history[-_EARLIER_MESSAGES:],
        )
        await parts.conductor.conduct(turn)
        reply = _reply(turn, parts)
        session.masked_turn = turn.masked
        history += Message(USER, turn.text), Message(ASSISTANT, reply.text)
        del history[:-MAX_HISTORY]
        return reply

    def _now(self, zone: tzinfo) -> datetime:
        return datetime.fromtimestamp(self._seconds(), zone)

    def _change(self, name: str, change: Callable[[Session], None] | None) -> None:
        if ahead := self._queue.enter(name):
            finish(_wait(ahead, _BLOCKING))
        try:
            if change is None:
                self._store.delete(name)
            else:
                change(session := self._store.load(name) or Session())
                self._store.save(name, session)
        finally:
            self._queue.leave(name)


def _readable(text: str) -> str:
    if not isinstance(text, str):
        raise InputError(f"A message is text, not {type(text).__name__}.")
    if len(text) > MAX_MESSAGE_CHARS:
        raise InputError(
            f"The message has {len(text):,} characters, over the limit of {MAX_MESSAGE_CHARS:,}. Shorten it."
        )
    return clean(text)


async def _wait(ahead: Future[None], waiter: Waiter) -> None:
    try:
        await waiter.until(ahead, MAX_WAIT_S)
    except TimeoutError as error:
        if ahead.cancel():  # Otherwise the session came free at the last moment.
            raise DialogError(
                f"The session's earlier turn has run for over {MAX_WAIT_S} s. Try again later."
            ) from error


async def _refresh_slots(parts: Parts, waiter: Waiter) -> None:
    try:
        await waiter.call(parts.slot_reader.refresh)
    except DialogError as error:
        log.error("%s. The slot keeps its earlier values.", error)


def _reply(turn: Turn, parts: Parts) -> Reply:
    session, classification = turn.session, turn.classification
    return Reply(
        turn.language.sentence_gap.join(turn.said),
        turn.category,
        classification.confidence if classification else float(turn.pressed is not None),
        turn.kind,
        dict(session.slots),
        turn.place and str(turn.place),
        [choice.label for choice in session.choices],
        turn.data,
        session.forms[-1].asked if session.forms else None,
        session.handed_off,
        turn.mentions,
        turn.error,
        lambda: turn.act and turn.act.name,
        None if turn.scores is None else partial(parts.classifier.top, turn.scores, _TOP_CATEGORIES),
    )
