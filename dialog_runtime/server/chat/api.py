"""The widget's requests. It is shown the conversation as stored, which holds no sensitive value, and nothing else."""

import logging

from msgspec import Struct
from starlette.concurrency import run_in_threadpool

from dialog_runtime.chatlog import ASSISTANT
from dialog_runtime.server.access import Audience, Gate, Issuer, Refusal
from dialog_runtime.server.api import Api
from dialog_runtime.server.bodies import MessageText, Name
from dialog_runtime.server.endpoint import Call, Operation
from dialog_runtime.sessions.retries import digest
from dialog_runtime.sessions.session import Session

log = logging.getLogger("dialog_runtime")


class ChatTurn(Struct, forbid_unknown_fields=True):
    text: MessageText
    message_id: Name
    is_button: bool = False


class ChatMessage(Struct):
    role: str
    text: str
    parts: list[str]


class ChatView(Struct):
    token: str
    """A fresh one, so that a conversation that goes on never outlasts its token."""
    messages: list[ChatMessage]
    buttons: list[ChatTurn]
    """What to send to press each."""
    answered: list[str]
    """The latest message ids, which tell the widget that a message arrived although its reply did not."""
    wants_secret: bool
    handed_off: bool


class ChatApi:
    def __init__(self, api: Api, gate: Gate) -> None:
        self._api = api
        self._bot = api.bot
        self._gate = gate

    def operations(self, *, has_token: bool) -> list[Operation]:
        """A server without a token has nothing to sign with, so its chat is for this machine alone."""
        return [
            Operation("POST", "/chat/sessions", Audience.ANYONE if has_token else Audience.BACKEND, self.begin),
            Operation("POST", "/chat/turns", Audience.CHAT, self.take_turn),
            Operation("GET", "/chat/conversation", Audience.CHAT, self.show),
            Operation("DELETE", "/chat/conversation", Audience.CHAT, self.delete),
        ]

    async def begin(self, call: Call) -> ChatView:
        return self._view(await self._api.new_public_session(call), Session())

    async def take_turn(self, call: Call, body: ChatTurn) -> ChatView:
        name = _session_of(call)
        if body.is_button:
            session = await self._load(name)
            if body.message_id in session.answered:
                return self._view(name, session)
            if body not in _buttons(session):
                raise Refusal(410, "That button is no longer on offer.")
        reply = await self._api.respond(
            body.text, name, context=None, message_id=body.message_id, timezone=None, category=None
        )
        if reply.handed_off and reply.strategy != "silent":
            log.info("The visitor of session %s is waiting for a person.", name)
        return await self.show(call)

    async def show(self, call: Call) -> ChatView:
        name = _session_of(call)
        return self._view(name, await self._load(name))

    async def delete(self, call: Call) -> None:
        await run_in_threadpool(self._bot.forget, _session_of(call))

    async def _load(self, name: str) -> Session:
        return await run_in_threadpool(self._bot.store.load, name) or Session()

    def _view(self, name: str, session: Session) -> ChatView:
        flows, limits = self._bot.components.flows, self._bot.store.limits
        token, _ = self._gate.grant(name, Issuer.CHAT, max(limits.idle_s, limits.handoff_idle_s))
        # The history joins the parts of a reply. The replies that are kept for retries have them apart.
        parts = {(ASSISTANT, reply["text"]): reply.get("messages") for reply in session.answered.values()}
        messages = [
            ChatMessage(role, text, list(parts.get((role, text)) or [text]))
            for role, text, _ in session.history
            if text
        ]
        wants_secret = bool(session.frames) and session.frames[-1].slot in flows.sensitive
        return ChatView(token, messages, _buttons(session), list(session.answered), wants_secret, session.handed_off)


def _buttons(session: Session) -> list[ChatTurn]:
    """An id is good for one turn. It is the same in every tab, so a second press is a retry and not a second yes."""
    labels = [choice.label for choice in session.choices]
    return [ChatTurn(label, digest((session.nonce, session.turns, label)), is_button=True) for label in labels]


def _session_of(call: Call) -> str:
    assert call.caller.session
    return call.caller.session
