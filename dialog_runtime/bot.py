"""The bot: the one path that every interface runs a turn through."""

import json
import os
import threading
import time
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Mapping, MutableMapping, Sequence
from contextlib import suppress
from datetime import datetime
from functools import partial
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Self

from dialog_runtime.answering import run_turn
from dialog_runtime.config.folder import zone_named
from dialog_runtime.dialogue.fitting import fit
from dialog_runtime.errors import DialogError, InputError
from dialog_runtime.hooks import Hook
from dialog_runtime.loading.components import Components, assemble
from dialog_runtime.models.acts import Act
from dialog_runtime.reply import Reply
from dialog_runtime.sessions.keeper import SessionKeeper
from dialog_runtime.sessions.retries import first_reply
from dialog_runtime.sessions.session import Session
from dialog_runtime.sessions.urls import MEMORY, open_store
from dialog_runtime.system.workers import TimeLimitError, Workers
from dialog_runtime.text.chatlog import Message
from dialog_runtime.text.words import MAX_MESSAGE_CHARS
from dialog_runtime.turn import Turn
from dialog_runtime.turns.arguments import (
    checked_history,
    checked_mapping,
    checked_name,
    checked_path,
    readable,
    seconds_by,
)
from dialog_runtime.understanding.classifier import Classification
from dialog_runtime.waiting import Blocking, OnEventLoop, Waiter, finish

if TYPE_CHECKING:
    from dialog_runtime.sessions.turn_log import TurnLog

_NO_CONTEXT: Mapping[str, Any] = MappingProxyType({})
_BLOCKING = Blocking()


class Bot:
    """Safe to share between threads, tasks and forked workers. Every error that it raises is a `DialogError`."""

    def __init__(
        self,
        components: Components,
        *,
        sessions: str = MEMORY,
        turn_log: str | os.PathLike[str] | None = None,
        clock: Callable[[], datetime] | None = None,
        rehearsal: bool = False,
    ) -> None:
        self.components = components
        self.reload_error: DialogError | None = None
        """Why the latest reload failed, if it did."""
        self._seconds = seconds_by(clock) if clock else time.time
        self._rehearsal = rehearsal
        self.store = open_store(sessions, components.folder.settings.sessions, self._seconds)
        self._keeper = SessionKeeper(self.store)
        self._on_event_loop = OnEventLoop()
        self._reloading = threading.Lock()
        self._has_changed = self.store.shared
        """Whether other files than the present ones may have shaped a session in the store."""
        self._log_workers = Workers(1, self.store.limits.timeout_s, inline=True)
        self._turn_log = None if turn_log is None else _open_turn_log(turn_log)

    @classmethod
    def load(
        cls,
        path: str | os.PathLike[str],
        *,
        hooks: Mapping[str, Hook] | None = None,
        sessions: str = MEMORY,
        turn_log: str | os.PathLike[str] | None = None,
        clock: Callable[[], datetime] | None = None,
        rehearsal: bool = False,
    ) -> Self:
        """Load a bot folder. Raises `ConfigError` with every mistake, or `ModelError`.

        `hooks` add to those in its hooks.py. `sessions` is the URL of a session store. `turn_log` is a file that
        gets the conversations, for training. `clock` gives the time, with its zone. In a `rehearsal`, each database
        write is undone.
        """
        components = assemble(checked_path(path, "path"), checked_mapping(hooks or {}, "hooks"))
        return cls(components, sessions=sessions, turn_log=turn_log, clock=clock, rehearsal=rehearsal)

    def reload(self) -> None:
        """Read the folder again. Turns in progress end as they began, and sessions go on.

        Raises what `load` raises, and then nothing has changed.
        """
        with self._reloading:
            try:
                components = self.components.reassembled()
            except DialogError as error:
                self.reload_error = error
                raise
            self._has_changed = True
            self.components, self.store.limits, self.reload_error = (
                components,
                components.folder.settings.sessions,
                None,
            )

    def respond(
        self,
        text: str,
        *,
        session: str | None = None,
        context: Mapping[str, Any] | None = None,
        message_id: str | None = None,
        timezone: str | None = None,
        category: str | None = None,
        state: MutableMapping[str, Any] | None = None,
    ) -> Reply:
        """Answer a message. Without a `session` or a `state`, it is a conversation of its own.

        `context` goes to hooks, queries and templates. A repeated `message_id` gets its first reply again.
        A `category` gets the turn without classification, as from a button of the caller's own.
        `state` is for a caller that keeps the session itself: a dict, empty at first, that is updated to plain JSON.

        A query or a hook that fails gives the bot's error reply. Raises `InputError` for a bad argument,
        `StoreError` or `SessionBusyError`.
        """
        return finish(self.begin_turn(text, session, context, message_id, timezone, category, state, _BLOCKING))

    async def arespond(
        self,
        text: str,
        *,
        session: str | None = None,
        context: Mapping[str, Any] | None = None,
        message_id: str | None = None,
        timezone: str | None = None,
        category: str | None = None,
        state: MutableMapping[str, Any] | None = None,
    ) -> Reply:
        """Like `respond`, without blocking the event loop. A turn that has begun ends even if it is cancelled."""
        waiter = self._on_event_loop
        turn = self.begin_turn(text, session, context, message_id, timezone, category, state, waiter)
        return await waiter.finish(turn)

    def classify(self, texts: Iterable[str]) -> list[Classification]:
        """The category of each text, judged alone. No session is touched."""
        if isinstance(texts, str) or not hasattr(texts, "__iter__"):
            raise InputError("classify takes a list of texts. For one, call classify([text]).")
        classifier = self.components.classifier
        return classifier.classify_all([classifier.mask(readable(text)) for text in texts])

    def act(self, text: str, history: Sequence[Message] = ()) -> Act:
        """The dialogue act of a text, after the messages of `history`."""
        if (act := self.components.classify_act(readable(text), checked_history(history))) is None:
            raise InputError("This bot has no act model. Train one, and name its folder under 'acts' in bot.yaml.")
        return act

    def transcript(self, session: str) -> list[Message]:
        """The session's latest messages, oldest first."""
        stored = self.store.load(checked_name(session))
        return [message for message in stored.history if message.content] if stored else []

    def hand_off(self, session: str) -> None:
        """Silence the bot in this session, until `resume`."""
        self._change(session, Session.hand_off)

    def resume(self, session: str) -> None:
        """Let the bot answer again after a handoff."""
        self._change(session, Session.resume)

    def overhear(self, session: str, reply: str) -> None:
        """Record that the user was told this: by a person after a handoff, or else in place of the bot's reply."""
        text = readable(reply[-MAX_MESSAGE_CHARS:] if isinstance(reply, str) else reply)

        def record(stored: Session) -> None:
            stored.overhear(text)
            if self._turn_log:
                self._turn_log.add_reply(stored, text, session)

        self._change(session, record)

    def forget(self, session: str) -> None:
        """Delete a session."""
        finish(self._keeper.delete(checked_name(session), _BLOCKING))

    def begin_turn(
        self,
        text: str,
        session: str | None,
        context: Mapping[str, Any] | None,
        message_id: str | None,
        timezone: str | None,
        category: str | None,
        state: MutableMapping[str, Any] | None,
        waiter: Waiter,
    ) -> Coroutine[Any, Any, Reply]:
        """`respond` as a coroutine, which each of this package's interfaces runs to its end in its own way."""
        turn = Turn(
            readable(text),
            session if session is None else checked_name(session),
            message_id if message_id is None else checked_name(message_id),
            _NO_CONTEXT if context is None else checked_mapping(context, "context"),
            category,
            zone_named(timezone) if timezone else None,
            self._seconds,
            waiter,
            self._rehearsal,
        )
        work = partial(self._in_session, turn, state is not None)
        if state is not None:
            return _on_state(checked_mapping(state, "state", MutableMapping), work)
        return work(Session()) if session is None else self._keeper.visit(session, waiter, work)

    async def _in_session(self, turn: Turn, caller_keeps_state: bool, session: Session) -> Reply:
        components = self.components
        retry_s = components.folder.settings.sessions.retry_s
        if turn.message_id and (record := first_reply(session, turn.message_id, turn.text, self._seconds(), retry_s)):
            return Reply.from_record(record)
        if caller_keeps_state or self._has_changed:
            fit(session, components.playbook, components.folder.settings.slots)
        reply = await run_turn(components, turn, session)
        if self._turn_log:
            add = partial(self._turn_log.add_turn, session, turn.text, reply, turn.session_name)
            with suppress(TimeLimitError):
                await turn.waiter.call(self._log_workers, add)
        return reply

    def _change(self, name: str, change: Callable[[Session], None]) -> None:
        async def work(session: Session) -> None:
            change(session)

        finish(self._keeper.visit(checked_name(name), _BLOCKING, work))


async def _on_state(state: MutableMapping[str, Any], work: Callable[[Session], Awaitable[Reply]]) -> Reply:
    from dialog_runtime.sessions.format import dumps, from_fields

    session = from_fields(dict(state)) if state else Session()
    reply = await work(session)
    state.update(json.loads(dumps(session)))
    return reply


def _open_turn_log(path: str | os.PathLike[str]) -> "TurnLog":
    if os.name != "posix":
        raise InputError("The turn log needs the file locks of Linux or macOS.")
    from dialog_runtime.sessions.turn_log import TurnLog

    return TurnLog(checked_path(path, "turn_log"))
