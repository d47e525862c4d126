"""Rasa's REST channel and its /model/parse, for clients that were written for Rasa."""

from collections.abc import Iterator
from datetime import datetime
from functools import partial
from typing import Any

from msgspec import Struct
from starlette.concurrency import run_in_threadpool

from dialog_runtime.dialogue.flows import Flow
from dialog_runtime.reply import Reply
from dialog_runtime.server.access import Audience
from dialog_runtime.server.api import Api
from dialog_runtime.server.bodies import MessageText, Name, Scored, Status
from dialog_runtime.server.endpoint import Call, Operation
from dialog_runtime.text.words import clean
from dialog_runtime.understanding import payloads
from dialog_runtime.understanding.slots.mentions import Context

_REJECTED = "nlu_fallback"
_RANKED = 10
_RESTARTS = ("restart", "session_start")
_MEDIA = ("custom", "image", "attachment")


class RasaMessage(Struct):
    """Without a sender, the turn is a conversation of its own. A browser's token overrides the sender."""

    message: MessageText
    sender: Name | int | None = None
    message_id: Name | None = None
    metadata: dict[str, Any] | None = None


class RasaButton(Struct):
    title: str
    payload: str


class RasaReply(Struct, omit_defaults=True):
    recipient_id: str
    text: str | None = None
    buttons: list[RasaButton] | None = None
    image: Any = None
    attachment: Any = None
    custom: Any = None


class ParseRequest(Struct):
    text: MessageText


class Entity(Struct):
    entity: str
    value: Any
    start: int
    end: int


class Parsed(Struct):
    text: str
    intent: Scored
    entities: list[Entity]
    intent_ranking: list[Scored]


class RasaApi:
    def __init__(self, api: Api) -> None:
        self._api = api

    def operations(self) -> list[Operation]:
        return [
            Operation("POST", "/webhooks/rest/webhook", Audience.BROWSERS, self.rasa_webhook),
            Operation("GET", "/webhooks/rest/", Audience.ANYONE, self.rasa_health),
            Operation("POST", "/model/parse", Audience.BACKEND, self.rasa_parse),
        ]

    async def rasa_webhook(self, call: Call, body: RasaMessage) -> list[RasaReply]:
        """Answer a message, as Rasa's REST channel does."""
        bot, text = self._api.bot, body.message
        sender = None if body.sender is None else str(body.sender)
        session = sender if call.caller.is_backend else call.caller.session
        if (name := (payloads.split(text) or ("", {}))[0]) in _RESTARTS:
            if session:
                await run_in_threadpool(bot.forget, session)
            if not _has_words(payloads.flow_named(name, bot.components.flows)):
                return []
        reply = await self._api.respond(
            text,
            session,
            # Widgets fill it in the browser, so it must not pass for what the backend knows, such as `context.user`.
            context={"metadata": body.metadata} if body.metadata and call.caller.is_backend else None,
            message_id=body.message_id,
            timezone=None,
            category=None,
        )
        return list(_messages(reply, sender or session or ""))

    async def rasa_health(self, call: Call) -> Status:
        """Tell that the channel is there."""
        return Status("ok")

    async def rasa_parse(self, call: Call, body: ParseRequest) -> Parsed:
        """Find the category and the slot values of a text, as Rasa's intent and entities. No strategy runs."""
        components, text = self._api.bot.components, clean(body.text)
        if (payload := payloads.split(text)) and payloads.flow_named(payload[0], components.flows):
            return _parsed_payload(body.text, *payload)
        classifier = components.classifier
        scores = classifier.score_alone(text)
        found = classifier.decide(scores)
        ranking = [Scored(*pair) for pair in classifier.top(scores, _RANKED)]
        wanted: tuple[str, ...] = ()
        if found.category is None:
            ranking.insert(0, Scored(_REJECTED, found.out_of_scope))
        else:
            wanted = components.flows.by_category[found.category].slots
        reading = components.slot_reader.read(
            text, Context(partial(datetime.now, components.folder.timezone), wanted=wanted)
        )
        entities = [Entity(one.slot, one.value, one.start, one.end) for one in reading.mentions if one.kind == "value"]
        return Parsed(body.text, ranking[0], entities, ranking)


def _has_words(flow: Flow | None) -> bool:
    """Rasa restarts in silence, unless the project has a response or an action for it."""
    return flow is not None and (flow.acts or any(getattr(step, "template", None) for step in flow.steps))


def _messages(reply: Reply, recipient: str) -> Iterator[RasaReply]:
    """In Rasa's order: each text with its buttons, and then its media. A blank line ends a text that has no buttons."""
    last, own_data = len(reply.messages), dict[str, Any]()
    place_of = {label: one.after or last for one in reply.attachments for label in one.buttons}
    for position, text in enumerate(["", *reply.messages]):
        if labels := [label for label in reply.buttons if place_of.get(label, last) == position]:
            yield RasaReply(recipient, text, [RasaButton(label, label) for label in labels])
        elif text:
            yield from (RasaReply(recipient, part) for part in text.strip().split("\n\n"))
        for data in (one.data for one in reply.attachments if one.after == position):
            if data.keys() <= {*_MEDIA}:
                yield from (RasaReply(recipient, **{key: data[key]}) for key in _MEDIA if data.get(key))
            else:
                own_data |= data
    if own_data:
        yield RasaReply(recipient, custom=own_data)


def _parsed_payload(text: str, name: str, values: dict[str, Any]) -> Parsed:
    span, intent = (text.find("{"), text.rfind("}") + 1), Scored(name, 1.0)
    lists = {entity: value if isinstance(value, list) else [value] for entity, value in values.items()}
    return Parsed(text, intent, [Entity(key, value, *span) for key, some in lists.items() for value in some], [intent])
