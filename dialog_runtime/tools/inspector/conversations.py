"""The conversations of the page's chat pane: their turns with traces, and the tests that they become."""

import threading
from collections import OrderedDict
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import astuple

from dialog_runtime.bot import Bot
from dialog_runtime.config.folder import SETTINGS_FILE
from dialog_runtime.config.nodes import Place, place_of
from dialog_runtime.errors import ConfigError, InputError
from dialog_runtime.loading.components import Components
from dialog_runtime.replay.recording import script_of
from dialog_runtime.reply import Reply
from dialog_runtime.tools.inspector.documents import Documents
from dialog_runtime.tools.tracing import Tracer

MAX_CONVERSATIONS = 50


class _Conversation(NamedTuple):
    started: datetime
    turns: list[tuple[str, Reply]]


class Conversations:
    def __init__(self, bot: Bot) -> None:
        self._bot, self._tracer = bot, Tracer(bot)
        self._speaking = threading.Lock()
        self._by_session: OrderedDict[str, _Conversation] = OrderedDict()

    def say(self, text: str, session: str) -> dict[str, Any]:
        with self._speaking:
            components, now = self._bot.components, datetime.now(UTC)
            stored = self._bot.store.load(session)
            task = stored.frames[-1].flow if stored and stored.frames else None
            heard, reply, queries, elapsed_ms = self._tracer.respond(text, session)
            self._by_session.setdefault(session, _Conversation(now, [])).turns.append((heard, reply))
            self._by_session.move_to_end(session)
            if len(self._by_session) > MAX_CONVERSATIONS:
                self._by_session.popitem(last=False)
        documents, trace = Documents(components), reply.trace

        def located(place: Place) -> dict[str, Any]:
            return {"file": documents.of_path.get(place.path), "line": place.line}

        return {
            **reply.to_dict(),
            "heard": heard,
            "source": located(_source(reply, task, components, documents)),
            "top": reply.top_categories,
            "act": reply.act,
            "commands": trace.commands,
            "steps": [{"flow": flow, "what": what, **located(place)} for flow, what, place in trace.steps if place],
            "waiting": trace.waiting,
            "fallback": trace.fallback,
            "error": reply.error and str(reply.error),
            "queries": [query._asdict() for query in queries],
            "elapsed_ms": elapsed_ms,
        }

    def as_test(self, session: str) -> str:
        """It is played once more, to find what differs from run to run, such as a booking's reference."""
        if session not in self._by_session:
            raise InputError("The bot has no turn of this conversation. Say something first.")
        started, turns = self._by_session[session]
        components = self._bot.components
        again = Bot.load(components.folder.path, hooks=components.hooks, clock=lambda: started, dry_run=True)
        return script_of(turns, started, again=[again.respond(text, session=session) for text, _ in turns])


def _source(reply: Reply, task: str | None, components: Components, documents: Documents) -> Place:
    """A built-in phrase has no line of its own, so it gets the line that led to it. `task` was waiting before it."""
    if reply.source:
        path, _, line = reply.source.rpartition(":")
        return Place(Path(path), int(line))
    settings = Place(components.folder.path / SETTINGS_FILE, 1)
    if reply.messages and reply.messages[0] in astuple(components.folder.settings.phrases):
        with suppress(ConfigError):
            return place_of(reply.messages[0], settings)
    if steps := [step.place for step in reply.trace.steps if step.place]:
        return steps[-1]
    name = reply.category or (reply.top_categories[0][0] if reply.strategy == "clarify" else task or "")
    if (flow := components.flows.by_name.get(name)) and flow.place:
        return flow.place
    return Place(documents.named(documents.of_category[name]).path, 2) if name in documents.of_category else settings
