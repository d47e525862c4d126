"""One turn: understand the message, apply its commands, advance the flows, and build the reply.

It never waits. Whatever may block, it hands to its driver as a `Job`.
"""

import logging
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from msgspec import Struct

from dialog_runtime.answers.actions import Action, Caller, Runner
from dialog_runtime.answers.speaker import ReplySpeaker
from dialog_runtime.answers.variables import Variables
from dialog_runtime.database.rows import plain
from dialog_runtime.database.write_key import WriteKey
from dialog_runtime.dialogue import advance as flows
from dialog_runtime.dialogue.apply import apply
from dialog_runtime.dialogue.commands import SetValue, Start
from dialog_runtime.dialogue.dialogue import Dialogue
from dialog_runtime.dialogue.effects import Effect, Perform
from dialog_runtime.dialogue.expectation import expect
from dialog_runtime.dialogue.trace import trace
from dialog_runtime.errors import DialogError, OutcomeUnknownError
from dialog_runtime.loading.components import Components
from dialog_runtime.reply import Reply
from dialog_runtime.sessions import retries
from dialog_runtime.sessions.session import Session
from dialog_runtime.system.workers import TimeLimitError
from dialog_runtime.turns.occasion import Occasion
from dialog_runtime.turns.request import Request
from dialog_runtime.understanding.message import Conversation
from dialog_runtime.understanding.secrets import data_without, without

log = logging.getLogger("dialog_runtime")

_EARLIER_MESSAGES = 6
_TOP_CATEGORIES = 3


class Job(Struct, frozen=True):
    runner: Runner
    argument: Any


class Turn:
    def __init__(
        self,
        components: Components,
        session: Session,
        request: Request,
        clock: Callable[[], float],
        *,
        is_dry_run: bool = False,
        lost_task: bool = False,
    ) -> None:
        """`lost_task` tells that an edit to the bot has ended a task of this session."""
        self._components, self._session, self._request = components, session, request
        self._is_dry_run = is_dry_run
        self._effect: Effect | None = None
        self._error: DialogError | None = None
        folder, now_s = components.folder, clock()
        earlier = session.history[-_EARLIER_MESSAGES:]
        self._occasion = occasion = Occasion(components, now_s, request.zone or folder.timezone, earlier)

        is_doubled = session.begin_turn(request.text)
        expectation = expect(components.flows, session)
        conversation = Conversation(
            expectation, occasion.now, session.masked_turn, session.last_reply, session.group, is_doubled
        )
        if request.strategy is None:
            heard = components.understander.understand(request.text, conversation, request.category)
        else:
            flow = components.flows.by_name[request.strategy]
            heard = components.understander.starting(flow, request.slots or {}, conversation)
        self.understanding, occasion.text = heard, heard.text
        self._secrets = self._sensitive_values() if components.flows.sensitive else set()
        self._variables = Variables(session, heard, folder.language, request.context, occasion.now, occasion.act)
        self._speaker = ReplySpeaker(self._variables)
        retry_s = folder.settings.sessions.retry_s
        request_name = partial(retries.request_name, session, request.session, request.message_id, now_s, retry_s)
        self._dialogue = Dialogue(components.flows, session, self._speaker, request_name)
        if lost_task:
            self._speaker.say_phrase("dropped", "cancel")
        try:
            apply(self._dialogue, heard.commands)
        except DialogError as error:
            self._report(error)

    def next_job(self) -> Job | None:
        """Pass its result to `resume`, or its error to `fail`. None once the reply is complete."""
        while True:
            try:
                self._effect = None
                self._effect = effect = flows.advance(self._dialogue)
                if effect is None:
                    return None
                caller = Caller(self._variables, self._request.text, self._request.session, self._key, self._is_dry_run)
                action = self._action
                return Job(action.runner, action.argument(effect, caller))
            except DialogError as error:
                self.fail(error)

    def resume(self, result: Any) -> None:
        assert self._effect
        try:
            outcome = self._action.outcome(result)
        except DialogError as error:
            self.fail(error)
            return
        effect, self._effect = self._effect, None
        try:
            flows.resume(self._dialogue, effect, outcome)
        except DialogError as error:
            self._report(error)

    def fail(self, error: BaseException) -> None:
        """Report a job's error. A write that a time limit or an interruption cut off may still have happened."""
        if self._effect is None:
            self._report(error if isinstance(error, DialogError) else DialogError(repr(error)))
            return
        is_cut_off = error.started if isinstance(error, TimeLimitError) else not isinstance(error, DialogError)
        commits = isinstance(self._effect, Perform) and self._effect.commits
        is_unknown = isinstance(error, OutcomeUnknownError) or (commits and is_cut_off)
        located = (OutcomeUnknownError if is_unknown else DialogError)(f"{self._action.source}: {error}")
        located.__cause__ = error.__cause__
        self._report(located)

    def finish(self) -> Reply:
        """Gives the reply, and leaves the session ready to be saved."""
        session, speaker, heard, components = self._session, self._speaker, self.understanding, self._components
        sensitive = components.flows.sensitive
        frame = session.frames[-1] if session.frames else None
        waiting = [one.flow for one in session.frames]
        reply = Reply(
            components.folder.language.sentence_gap.join(speaker.messages),
            heard.category,
            heard.confidence,
            "error" if self._error else speaker.kind or "silent",
            {slot: plain(value) for slot, value in session.slots.items() if slot not in sensitive},
            speaker.place.label if speaker.place else None,
            [choice.label for choice in session.choices],
            speaker.data,
            frame.slot if frame and frame.waiting == "slot" else None,
            session.handed_off,
            heard.mentions,
            self._error,
            speaker.messages,
            speaker.attachments,
            self._occasion.act,
            None if heard.scores is None else partial(components.classifier.top, heard.scores, _TOP_CATEGORIES),
            partial(trace, heard.commands, self._dialogue.steps_taken, waiting, self._dialogue.fallback_cause),
        )
        self.stored_reply = stored = self._without_secrets(reply) if self._secrets else reply
        session.masked_turn, session.group = heard.masked, heard.group
        session.add_exchange(None if self._request.strategy else heard.text, stored.text)
        if self._request.message_id and not self._error:  # After a failure, the same id tries again.
            text = self._request.text if heard.text == self._request.text else None
            retries.remember_reply(session, self._request.message_id, text, self._occasion.seconds, stored.to_record())
        return reply

    @property
    def _action(self) -> Action:
        effect = self._effect
        assert effect
        action: Any = (
            effect.step.action if isinstance(effect, Perform) else self._components.flows.validators[effect.slot]
        )
        return action  # type: ignore[no-any-return]

    def _report(self, error: DialogError) -> None:
        if self._secrets:  # A new error is made without the cause, whose message may quote a secret.
            error = type(error)(without(self._secrets, str(error)))
        log.error("%s", error, exc_info=error.__cause__)
        self._error, effect, self._effect = error, self._effect, None
        flows.fail(self._dialogue, effect, error)

    def _key(self) -> WriteKey:
        effect, now_s = self._effect, self._occasion.seconds
        retry_s = self._components.folder.settings.sessions.retry_s
        if not isinstance(effect, Perform):
            return retries.write_key(self._dialogue.request(), effect, now_s, retry_s)
        key = retries.write_key(effect.request, effect.terms, now_s, retry_s)
        return key._replace(value=effect.stored_key, previous=None) if effect.stored_key else key

    def _sensitive_values(self) -> set[object]:
        commands = self.understanding.commands
        given = [*commands, *(one for start in commands if isinstance(start, Start) for one in start.values)]
        pairs = [*self._session.slots.items(), *((one.slot, one.value) for one in given if isinstance(one, SetValue))]
        return {value for slot, value in pairs if slot in self._components.flows.sensitive and value is not None}

    def _without_secrets(self, reply: Reply) -> Reply:
        hide = partial(data_without, self._secrets)
        return replace(
            reply,
            text=hide(reply.text),
            messages=hide(reply.messages),
            buttons=hide(reply.buttons),
            data=hide(reply.data),
            attachments=[one._replace(buttons=hide(one.buttons), data=hide(one.data)) for one in reply.attachments],
        )
