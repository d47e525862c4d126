"""The bot: the one path that every interface runs a turn through."""

import logging
import os
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, MutableMapping, Sequence
from contextlib import contextmanager
from datetime import datetime
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Self

from msgspec.structs import replace

from dialog_runtime.chatlog import Message
from dialog_runtime.config.folder import zone_named
from dialog_runtime.config.slot_spec import SlotValue
from dialog_runtime.dialogue.controls import hand_off
from dialog_runtime.dialogue.upkeep import forget_sensitive
from dialog_runtime.errors import DialogError, InputError
from dialog_runtime.hooks import Hook
from dialog_runtime.loading.components import Components, assemble
from dialog_runtime.models.acts import Act
from dialog_runtime.reply import Reply
from dialog_runtime.sessions.lease import Lease, StateLease
from dialog_runtime.sessions.session import Session
from dialog_runtime.sessions.urls import MEMORY, open_store
from dialog_runtime.text.words import MAX_MESSAGE_CHARS
from dialog_runtime.turns.arguments import (
    checked_history,
    checked_mapping,
    checked_name,
    checked_path,
    readable,
    seconds_by,
)
from dialog_runtime.turns.drivers import Drivers
from dialog_runtime.turns.request import Request
from dialog_runtime.understanding.classifier import Classification

if TYPE_CHECKING:
    from dialog_runtime.sessions.turn_log import TurnLog

_NO_CONTEXT: Mapping[str, Any] = MappingProxyType({})


class Bot:
    """Safe to share between threads, tasks and forked workers. Every error that it raises is a `DialogError`."""

    def __init__(
        self,
        components: Components,
        *,
        sessions: str = MEMORY,
        turn_log: str | os.PathLike[str] | None = None,
        clock: Callable[[], datetime] | None = None,
        dry_run: bool = False,
    ) -> None:
        self.reload_error: DialogError | None = None
        """Why the latest reload failed, if it did."""
        seconds = seconds_by(clock) if clock else time.time
        self.store = open_store(sessions, components.folder.settings.sessions, seconds)
        self._reloading = threading.Lock()
        self._turn_log = None if turn_log is None else _open_turn_log(turn_log)
        self._drivers = Drivers(components, seconds, self._turn_log, is_dry_run=dry_run)

    @property
    def components(self) -> Components:
        return self._drivers.components

    @classmethod
    def load(
        cls,
        path: str | os.PathLike[str],
        *,
        hooks: Mapping[str, Hook] | None = None,
        sessions: str = MEMORY,
        turn_log: str | os.PathLike[str] | None = None,
        clock: Callable[[], datetime] | None = None,
        dry_run: bool = False,
    ) -> Self:
        """Load a bot folder. Raises `ConfigError` with every mistake, or `ModelError`.

        `hooks` add to those in its hooks.py. `sessions` is the URL of a session store. `turn_log` is a file that
        gets the conversations, for training. `clock` gives the time, with its zone. In a `dry_run`, each database
        write is undone, unless the database is a throwaway one.
        """
        components = assemble(checked_path(path, "path"), checked_mapping(hooks or {}, "hooks"))
        _warn_of_untrained(components)
        return cls(components, sessions=sessions, turn_log=turn_log, clock=clock, dry_run=dry_run)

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
            _warn_of_untrained(components)
            self._drivers.has_reloaded = True
            self._drivers.components, self.reload_error = components, None
            self.store.limits = components.folder.settings.sessions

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
        request = _request(text, session, message_id, context, timezone, category)
        return self._drivers.run(request, self._lease(session, state))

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
        request = _request(text, session, message_id, context, timezone, category)
        return await self._drivers.arun(request, self._lease(session, state))

    def start(
        self,
        strategy: str,
        *,
        session: str | None = None,
        slots: Mapping[str, SlotValue] | None = None,
        context: Mapping[str, Any] | None = None,
        message_id: str | None = None,
        timezone: str | None = None,
        state: MutableMapping[str, Any] | None = None,
    ) -> Reply:
        """Run a strategy with no message, for a greeting or a notice. A task under way resumes after it.

        `slots` are values for it. The other arguments are those of `respond`.
        """
        request = _starting(strategy, slots, _request("", session, message_id, context, timezone, None))
        return self._drivers.run(request, self._lease(session, state))

    async def astart(
        self,
        strategy: str,
        *,
        session: str | None = None,
        slots: Mapping[str, SlotValue] | None = None,
        context: Mapping[str, Any] | None = None,
        message_id: str | None = None,
        timezone: str | None = None,
        state: MutableMapping[str, Any] | None = None,
    ) -> Reply:
        """Like `start`, without blocking the event loop."""
        request = _starting(strategy, slots, _request("", session, message_id, context, timezone, None))
        return await self._drivers.arun(request, self._lease(session, state))

    def classify(self, texts: Iterable[str]) -> list[Classification]:
        """The category of each text, judged alone. No session is touched."""
        if isinstance(texts, str) or not hasattr(texts, "__iter__"):
            raise InputError("classify takes a list of texts. For one, call classify([text]).")
        classifier, examples = self.components.classifier, self.components.understander.parser.examples
        messages = list(map(readable, texts))
        found = classifier.classify_all(list(map(classifier.mask, messages)))
        return [
            one if one.category else examples.reconsider(one, text) for one, text in zip(found, messages, strict=True)
        ]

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
        with self._changing(session) as stored:
            hand_off(stored)
            forget_sensitive(self.components.flows, stored)

    def resume(self, session: str) -> None:
        """Let the bot answer again after a handoff."""
        with self._changing(session) as stored:
            stored.handed_off = False

    def overhear(self, session: str, reply: str) -> None:
        """Record that the user was told this: by a person after a handoff, or else in place of the bot's reply."""
        text = readable(reply[-MAX_MESSAGE_CHARS:] if isinstance(reply, str) else reply)
        with self._changing(session) as stored:
            stored.overhear(text)
            if self._turn_log:
                self._turn_log.add_reply(stored, text, session)

    def forget(self, session: str) -> None:
        """Delete a session."""
        with self.store.lease(checked_name(session)) as lease:
            lease.delete()

    def _lease(self, session: str | None, state: MutableMapping[str, Any] | None) -> Lease:
        if state is not None:
            return StateLease(checked_mapping(state, "state", MutableMapping))
        return Lease() if session is None else self.store.lease(session)

    @contextmanager
    def _changing(self, session: str) -> Iterator[Session]:
        with self.store.lease(checked_name(session)) as lease:
            lease.lock()
            yield lease.take()
            lease.save()


def _warn_of_untrained(components: Components) -> None:
    for warning in components.untrained:
        logging.getLogger("dialog_runtime").warning("%s", warning)


def _request(
    text: str,
    session: str | None,
    message_id: str | None,
    context: Mapping[str, Any] | None,
    timezone: str | None,
    category: str | None,
) -> Request:
    return Request(
        readable(text),
        session if session is None else checked_name(session),
        message_id if message_id is None else checked_name(message_id),
        _NO_CONTEXT if context is None else checked_mapping(context, "context"),
        zone_named(timezone) if timezone else None,
        category,
    )


def _starting(strategy: str, slots: Mapping[str, SlotValue] | None, request: Request) -> Request:
    return replace(request, strategy=checked_name(strategy), slots=checked_mapping(slots or {}, "slots"))


def _open_turn_log(path: str | os.PathLike[str]) -> "TurnLog":
    if os.name != "posix":
        raise InputError("The turn log needs the file locks of Linux or macOS.")
    from dialog_runtime.sessions.turn_log import TurnLog

    return TurnLog(checked_path(path, "turn_log"))
