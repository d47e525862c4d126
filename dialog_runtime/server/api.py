"""The operations of the JSON API. The first line of each docstring is its summary in the OpenAPI description."""

import asyncio
import math
import secrets
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from starlette.concurrency import run_in_threadpool

from dialog_runtime.bot import Bot
from dialog_runtime.chatlog import Message
from dialog_runtime.reply import Reply
from dialog_runtime.server import bodies
from dialog_runtime.server.access import Audience, Gate, Issuer, Refusal
from dialog_runtime.server.endpoint import Call, Operation
from dialog_runtime.server.metrics import Metrics
from dialog_runtime.server.rate_limit import RateLimit
from dialog_runtime.sessions.errors import StoreError
from dialog_runtime.turns.arguments import checked_name

TURNS_PATH = "/v1/turns"

_RECOUNT_AFTER_S = 1


class Api:
    def __init__(self, bot: Bot, gate: Gate, rate_limit: RateLimit, metrics: Metrics) -> None:
        self.bot = bot
        self._gate = gate
        self._rate_limit = rate_limit
        self._metrics = metrics
        self._session_count, self._counted_at = 0, -math.inf

    def operations(self, *, public: bool) -> list[Operation]:
        one_session = "/v1/sessions/{session:path}"
        return [
            Operation("POST", TURNS_PATH, Audience.BROWSERS, self.take_turn),
            Operation("POST", "/v1/starts", Audience.BACKEND, self.start),
            Operation("POST", "/v1/classify", Audience.BACKEND, self.classify),
            Operation("POST", "/v1/acts", Audience.BACKEND, self.classify_act),
            Operation("POST", "/v1/sessions", Audience.ANYONE if public else Audience.BACKEND, self.grant_session),
            Operation("GET", one_session, Audience.BROWSERS, self.show_session),
            Operation("PATCH", one_session, Audience.BACKEND, self.change_session),
            Operation("DELETE", one_session, Audience.BROWSERS, self.delete_session),
            Operation("POST", "/v1/reload", Audience.BACKEND, self.reload),
            Operation("GET", "/health", Audience.ANYONE, self.health),
            Operation("GET", "/ready", Audience.ANYONE, self.readiness),
            Operation("GET", "/metrics", Audience.BACKEND, self.metrics),
        ]

    async def respond(
        self,
        text: str,
        session: str | None,
        context: Mapping[str, Any] | None,
        message_id: str | None,
        timezone: str | None,
        category: str | None,
    ) -> Reply:
        # Under load, the two pauses have the loop read all waiting requests, then run their turns, then answer them.
        # Each kind of work then finds its code in the processor's cache.
        await asyncio.sleep(0)
        if session is not None:
            await self._admit(session)
        reply = await self.bot.arespond(
            text, session=session, context=context, message_id=message_id, timezone=timezone, category=category
        )
        await asyncio.sleep(0)
        self._metrics.count_turn(reply)
        return reply

    async def new_public_session(self, call: Call) -> str:
        """An unguessable name, for a caller that nobody vouches for."""
        self._rate_limit.count_new_session(call.scope)
        await self._admit(session := _new_name())
        return session

    async def take_turn(self, call: Call, body: bodies.TurnRequest) -> bodies.TurnReply:
        """Answer a message."""
        session = call.caller.may_use(body.session)
        if not call.caller.is_backend and (body.context is not None or body.explain):
            raise Refusal(403, "Only the backend may send 'context' or 'explain'.")
        reply = await self.respond(body.text, session, body.context, body.message_id, body.timezone, body.category)
        return _turn_reply(session, reply, explain=body.explain)

    async def start(self, call: Call, body: bodies.StartRequest) -> bodies.TurnReply:
        """Run a strategy with no message, for a greeting or a notice."""
        if body.session is not None:
            await self._admit(body.session)
        reply = await self.bot.astart(
            body.strategy,
            session=body.session,
            slots=body.slots,
            context=body.context,
            message_id=body.message_id,
            timezone=body.timezone,
        )
        self._metrics.count_turn(reply)
        return _turn_reply(body.session, reply, explain=False)

    async def classify(self, call: Call, body: bodies.ClassifyRequest) -> bodies.ClassifyReply:
        """Find the category of each text, judged alone."""
        classify, texts = self.bot.classify, body.texts
        is_quick = len(texts) == 1  # No slower than a turn, and quicker than the way to a thread.
        found = classify(texts) if is_quick else await run_in_threadpool(classify, texts)
        return bodies.ClassifyReply([bodies.Classified(*one) for one in found])

    async def classify_act(self, call: Call, body: bodies.ActRequest) -> bodies.Scored:
        """Find the dialogue act of a text."""
        history = [Message(said.role, said.content) for said in body.history]
        return bodies.Scored(*self.bot.act(body.text, history))

    async def grant_session(self, call: Call, body: bodies.GrantRequest) -> bodies.Grant:
        """Get a token for a browser, good for one session."""
        if call.caller.is_backend:
            await self._admit(session := checked_name(body.session or _new_name()))
            return bodies.Grant(session, *self._gate.grant(session, Issuer.BACKEND))
        if body.session is not None:
            raise Refusal(403, "Only the backend may name a session. Leave 'session' out.")
        session = await self.new_public_session(call)
        return bodies.Grant(session, *self._gate.grant(session, Issuer.PUBLIC))

    async def show_session(self, call: Call) -> bodies.SessionView:
        """Read a session's slots and latest messages."""
        name = _session_in_path(call)
        if (session := await run_in_threadpool(self.bot.store.load, name)) is None:
            raise Refusal(404, "There is no such session. It has expired, or has had no turn yet.")
        messages = [bodies.Said(role, content) for role, content, _ in session.history if content]
        sensitive = self.bot.components.flows.sensitive
        slots = {slot: value for slot, value in session.slots.items() if slot not in sensitive}
        return bodies.SessionView(name, slots, session.handed_off, messages)

    async def change_session(self, call: Call, body: bodies.SessionChange) -> None:
        """Hand a session to a person or back, or record what the person answered."""
        await self._admit(name := _session_in_path(call))
        if body.told is not None:
            await run_in_threadpool(self.bot.overhear, name, body.told)
        if body.handed_off is not None:
            await run_in_threadpool(self.bot.hand_off if body.handed_off else self.bot.resume, name)

    async def delete_session(self, call: Call) -> None:
        """Delete a session."""
        await run_in_threadpool(self.bot.forget, _session_in_path(call))

    async def reload(self, call: Call) -> bodies.Status:
        """Read the bot's files again, in the worker that gets this request."""
        await run_in_threadpool(self.bot.reload)
        return bodies.Status("reloaded")

    async def health(self, call: Call) -> bodies.Status:
        """Tell that the process is alive."""
        return bodies.Status("ok")

    async def readiness(self, call: Call) -> bodies.Status:
        """Tell whether the session store can save a turn."""
        await run_in_threadpool(self.bot.store.check)
        return bodies.Status("ready")

    async def metrics(self, call: Call) -> bytes:
        """Give metrics in Prometheus's text format."""
        gauges = {("dialog_reload_failed", "1 while the bot's files have a mistake."): int(bool(self.bot.reload_error))}
        with suppress(StoreError):
            gauges["dialog_sessions", "Sessions in the store."] = await run_in_threadpool(self.bot.store.count)
        return await run_in_threadpool(self._metrics.report, gauges)

    async def _admit(self, session: str) -> None:
        """Refuse a new session when the store is full, since the store would end another to make room."""
        store = self.bot.store
        if not store.shared:
            self._session_count = store.count()
        elif (now := time.monotonic()) > self._counted_at + _RECOUNT_AFTER_S:
            self._counted_at = now
            self._session_count = await run_in_threadpool(store.count)
        limit = store.limits.max
        if self._session_count >= limit and await run_in_threadpool(store.load, checked_name(session)) is None:
            raise Refusal(429, f"The server has reached its limit of {limit:,} sessions. Try again later.")


def _new_name() -> str:
    return secrets.token_hex(16)


def _session_in_path(call: Call) -> str:
    name = checked_name(call.scope["path_params"]["session"])
    call.caller.may_use(name)
    return name


def _turn_reply(session: str | None, reply: Reply, *, explain: bool) -> bodies.TurnReply:
    return bodies.TurnReply(
        session,
        reply.text,
        list(reply.messages),
        reply.category,
        reply.confidence,
        reply.strategy,
        reply.slots,
        list(reply.buttons),
        reply.data,
        reply.asked,
        reply.handed_off,
        _why(reply) if explain else None,
    )


def _why(reply: Reply) -> bodies.Why:
    return bodies.Why(reply.source, reply.act, [bodies.Scored(*pair) for pair in reply.top_categories])
