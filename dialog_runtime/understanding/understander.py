"""From a message to commands. It changes nothing, and waits for nothing."""

from collections.abc import Mapping

from msgspec.structs import replace

from dialog_runtime.config.slot_spec import SlotValue
from dialog_runtime.dialogue.commands import (
    Agree,
    Command,
    Forbid,
    MissedRequest,
    NoAnswer,
    Refuse,
    SetValue,
    Start,
    Steer,
)
from dialog_runtime.dialogue.flows import Flow
from dialog_runtime.text.patterns import prepare
from dialog_runtime.understanding import buttons, clauses, controls, follow_ups, payloads, repeats, secrets, switches
from dialog_runtime.understanding.amendments import calls_off_task, read_amendment
from dialog_runtime.understanding.answers import is_awaited, read_answer
from dialog_runtime.understanding.message import Conversation, Meaning, Message, Understanding
from dialog_runtime.understanding.parser import Parser
from dialog_runtime.understanding.requests import read_request, useful_to
from dialog_runtime.understanding.values import read_values


class Understander:
    def __init__(self, parser: Parser) -> None:
        self.parser = parser
        flows, language = parser.flows.by_category.values(), parser.language
        self._splits = len({flow for flow in flows if flow.is_wired and not flow.is_small_talk}) > 1
        if self._splits:
            prepare(language.disowning, language.joint, language.also, language.conjunction, language.answer_and_more)
        if any(flow.need or flow.confirms for flow in flows):
            prepare(language.cancel, language.back, language.skip, language.start_over, language.repeat)
            prepare(*language.yes, *language.no, language.forbidding, language.inquiry, language.objection)
            prepare(language.undoing, language.one_more, language.correction, language.self_correction)

    def understand(self, text: str, conversation: Conversation, category: str | None = None) -> Understanding:
        """With a `category`, the text may give values, but is no answer to a question."""
        parser, state, message = self.parser, conversation.expectation.state, None
        if state.handed_off:
            meaning = Meaning([])
        elif category is not None:
            meaning = self._as_category(text, conversation, parser.flows.by_category[category])
        elif not text.strip():
            meaning = Meaning([NoAnswer(is_blank=True)])
        elif state.choices and (button := buttons.pressed(text, state.choices)):
            meaning = buttons.meaning_of([button], text, conversation, parser)
        elif text.lstrip()[0] == "/" and (payload := payloads.read(text, conversation, parser)):
            meaning = payload
        else:
            message = parser.parse(text, conversation)
            if state.expected and (usual := follow_ups.answered(message, parser)):
                meaning = self._as_category(text, conversation, usual)
            elif self._splits:
                meaning = self._read_switch(message) or self._read_parts(message) or self._read(message)
            else:
                meaning = self._read(message)
        commands, category, mentions = meaning.commands, meaning.category, meaning.mentions
        safe, masked = text, message.masked if message else ""
        if parser.flows.sensitive and (safe := secrets.hidden_text(text, meaning, conversation, parser)) != text:
            masked, mentions = parser.classifier.mask(safe), secrets.hidden_mentions(mentions, parser.flows.sensitive)
        if message:
            return Understanding(
                commands, safe, category, message.confidence, message.scores, mentions, message.group, masked
            )
        is_certain = bool(category or (commands and text.strip()))
        return Understanding(commands, safe, category, float(is_certain), None, mentions, conversation.group)

    def starting(self, flow: Flow, slots: Mapping[str, SlotValue], conversation: Conversation) -> Understanding:
        """The commands for a task that the host program starts, with no message."""
        values = tuple(SetValue(slot, value) for slot, value in slots.items())
        commands = [] if conversation.expectation.state.handed_off else [Start(flow.name, values)]
        return Understanding(commands, "", flow.name, 1.0, group=conversation.group, masked=conversation.previous_turn)

    def _read(self, message: Message) -> Meaning:
        if message.conversation.expectation.task:
            return self._read_in_task(message)
        return self._read_steering(message) or read_request(message, self.parser)

    def _read_in_task(self, message: Message) -> Meaning:
        task, kind = message.conversation.expectation.task, message.verdict.kind
        # To "Cancel the order?", "yes, cancel it" is the answer, and "cancel it" could mean either.
        if kind == "yes" or (kind == "doubt" and message.has(message.language.cancel)):
            message.flow = message.flow if message.verdict.asks_more else None
        elif withdrawals := repeats.withdrawals(message):
            return Meaning(withdrawals, task[-1].name)
        elif steering := self._read_steering(message):
            return steering
        elif repeats.asks_for_another(message, 0, len(message.text)):
            return self._as_request(message.text, message.conversation, task[0], waits=True)
        return read_answer(message, self.parser) if is_awaited(message) else read_request(message, self.parser)

    def _read_steering(self, message: Message) -> Meaning | None:
        """Read a message that stops or changes a task, or points to a button. None for any other."""
        state, task = message.conversation.expectation.state, message.conversation.expectation.task
        if (flow := message.flow) and controls.forbids(message, flow):
            return Meaning([Forbid(flow.name)], flow.name if flow in task else None)
        may_amend = state.finished or (flow.cancel if flow else message.flows.follow_ups)
        if may_amend and (amendment := read_amendment(message, self.parser)):
            return amendment
        control = controls.control_in(message)
        if state.choices and not (control and task) and (choices := buttons.pointed_to(message)):
            return buttons.meaning_of(choices, message.text, message.conversation, self.parser)
        if control := control or ("cancel" if task and calls_off_task(message, self.parser) else None):
            return Meaning([Steer(control)], task[-1].name if task else None)
        return None

    def _read_switch(self, message: Message) -> Meaning | None:
        if message.verdict.kind == "yes" or not (found := switches.wanted_instead(message, self.parser)):
            return None
        start, flow = found
        rest = " " * start + message.text[start:]  # So that its values keep their places.
        request = self._as_request(rest, message.conversation, flow)
        cancel = [Steer("cancel")] if message.conversation.expectation.task else []
        return replace(request, commands=[*cancel, *request.commands])

    def _read_parts(self, message: Message) -> Meaning | None:
        """None if the message is better read as a whole."""
        parts = clauses.split(message, self.parser)
        if len(parts) < 2:
            return None
        text, conversation, first = message.text, message.conversation, parts[0]
        if first.flow:
            opening = self._as_part(text[: first.end], conversation, first.flow)
        elif answer := self._answer_before(parts[1], first.end, message):
            opening = answer
        else:
            return None
        commands, category, mentions = list(opening.commands), opening.category, list(opening.mentions)
        is_reply = any(isinstance(command, (Agree, Refuse)) for command in commands)
        started = {command.flow: command for command in commands if isinstance(command, Start)}
        for part in parts[1:]:
            start, end, flow = part.start, part.end, part.flow
            if flow is None:
                commands += [] if MissedRequest() in commands else [MissedRequest()]
                continue
            waits = is_reply or (flow.leads_to_commit and not started)
            request = self._as_part(text[start:end], conversation, flow, waits=waits)
            if flow.name not in started or request.mentions:
                commands += request.commands
                category = category if started or waits else request.category
                mentions += [one._replace(start=one.start + start, end=one.end + start) for one in request.mentions]
                started |= {command.flow: command for command in request.commands if isinstance(command, Start)}
        return Meaning(commands, category, mentions)

    def _answer_before(self, following: clauses.Part, end: int, message: Message) -> Meaning | None:
        """What the words before a further request mean, if they mean something without it."""
        head = self.parser.parse(message.text[:end], message.conversation)
        if message.verdict.kind == "yes" and head.verdict.kind != "yes":  # "Great, thanks" agrees by what follows.
            head.verdict = replace(message.verdict, asks_more=False)
        meaning = self._read(head)
        if any(isinstance(command, NoAnswer) for command in meaning.commands):
            return None
        # "OK, what does it cost?" has not agreed yet, and neither has "yes, but first change my address".
        kind = message.verdict.kind
        if head.verdict.kind != "yes" or kind == "yes" or Agree() not in meaning.commands:
            return meaning
        # The model can't know that "and change my address" is another task, and some languages have no model.
        is_added = following.is_joined and following.flow and kind not in ("doubt", "no")
        return meaning if is_added and not message.has(message.language.condition) else None

    def _as_part(self, text: str, conversation: Conversation, flow: Flow, *, waits: bool = False) -> Meaning:
        if conversation.expectation.state.finished and not conversation.expectation.task:
            amendment = read_amendment(self.parser.parse(text, conversation, flow), self.parser)
            if amendment:
                return amendment
        return self._as_request(text, conversation, flow, waits=waits)

    def _as_category(self, text: str, conversation: Conversation, flow: Flow) -> Meaning:
        """Read the text as a request for a category's flow, or for the flow that a `next` has put in its place."""
        name = conversation.expectation.state.expected.get(flow.name, flow.name)
        return replace(self._as_request(text, conversation, self.parser.flows.by_name[name]), category=flow.name)

    def _as_request(self, text: str, conversation: Conversation, flow: Flow, *, waits: bool = False) -> Meaning:
        message = self.parser.parse(text, conversation.afresh(), flow)
        mentions = useful_to(flow, message, self.parser)
        commands: list[Command] = read_values(message, mentions, is_new_task=True).for_task(flow, waits=waits)
        if (pick := controls.picked_row(message)) and pick.result in flow.rows:
            commands.insert(0, replace(pick, is_quiet=True))
        return Meaning(commands, flow.name, mentions)
