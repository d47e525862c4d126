"""A message that comes while a task is waiting: an answer, a correction, a yes or a no, an aside, or none of these."""

from collections import Counter
from collections.abc import Sequence

from dialog_runtime.config.slot_spec import DONT_CARE
from dialog_runtime.dialogue.commands import (
    Agree,
    Command,
    Dispute,
    MissedRequest,
    NoAnswer,
    Refuse,
    RejectValue,
    RuleOut,
    SetValue,
    Start,
    Steer,
    ValueCommand,
)
from dialog_runtime.dialogue.flows import Ask, Collect, Flow
from dialog_runtime.text.words import any_whole, words
from dialog_runtime.understanding.controls import picked_row
from dialog_runtime.understanding.message import LIKELY, SURE, Meaning, Message
from dialog_runtime.understanding.parser import Parser
from dialog_runtime.understanding.requests import useful_to
from dialog_runtime.understanding.slots.mentions import Mention
from dialog_runtime.understanding.values import read_values

_VERY_SURE = 0.9


def is_awaited(message: Message) -> bool:
    """Whether to read the message as an answer. After a search that found nothing, only new terms are one."""
    expectation = message.conversation.expectation
    if expectation.waiting == "terms":
        return any(one.kind != "refused" and _is_wanted(message, one) for one in message.mentions)
    return bool(expectation.task)


def read_answer(message: Message, parser: Parser) -> Meaning:
    expectation = message.conversation.expectation
    asking, aside = expectation.task[-1], _aside(message)
    if aside and message.verdict.kind != "yes" and _interrupts(message, aside, parser):
        return _interruption(message, aside, parser)

    mentions = _for_task(message, parser)
    if message.verdict.asks_more:
        mentions = [one for one in mentions if not _is_asked_about(message, one)]
    values = read_values(message, mentions)
    commands: list[Command] = [*values.commands, *filter(None, [pick := picked_row(message)])]
    changes = pick is not None or any(_is_change(message, command) for command in values.commands)
    if (reply := _reply_to_question(message, changes=changes, has_aside=aside is not None)) is not None:
        if expectation.waiting == "slot":  # The slot is skipped, so the words are no value.
            return Meaning([reply], asking.name)
        further = [_further_request(message, aside)] if message.verdict.asks_more and not changes else []
        return Meaning([*commands, reply, *further], asking.name, mentions)
    answers = any(one.kind != "refused" and _is_wanted(message, one) for one in mentions)
    if pick or answers or (changes and message.counts):
        return Meaning([*commands, *values.repeats(expectation.task[0])], asking.name, mentions)
    is_rejected = any(isinstance(command, RejectValue) for command in commands)
    if aside and not is_rejected:
        return _interruption(message, aside, parser)
    is_understood = is_rejected or changes or message.flow in expectation.task
    is_question = message.flow is None and not is_understood and message.has(message.language.inquiry)
    return Meaning(
        [*commands, NoAnswer(is_understood, is_question=is_question)], asking.name if is_understood else None, mentions
    )


def _is_wanted(message: Message, mention: Mention) -> bool:
    slot = message.flows.order_of.get(mention.slot, mention.slot)
    return any(slot in flow.reach for flow in message.conversation.expectation.task)


def _for_task(message: Message, parser: Parser) -> Sequence[Mention]:
    expectation, slots = message.conversation.expectation, message.flows.slots
    if expectation.slot and slots[expectation.slot].sensitive:  # A mistyped PIN is no amount.
        return [one for one in message.mentions if one.slot == expectation.slot or slots[one.slot].kind == "listed"]
    return useful_to(expectation.task[0], message, parser, also=expectation.task[-1].uses)


def _is_change(message: Message, command: ValueCommand) -> bool:
    slots = message.conversation.expectation.state.slots
    if isinstance(command, SetValue):
        return slots.get(command.slot) != command.value and not command.was_offered
    return not isinstance(command, RuleOut) or slots.get(command.slot, DONT_CARE) in (DONT_CARE, command.value)


def _is_asked_about(message: Message, mention: Mention) -> bool:
    """Whether a value after a yes is only part of a question, as in "how expensive is it?" or "see if it has wifi".

    A number or a day that the task already has may still be a correction.
    """
    language, is_word = message.language, message.flows.slots[mention.slot].kind in ("listed", "yes/no")
    is_new = mention.slot not in message.conversation.expectation.state.slots
    signs = (language.inquiry, language.indirect_question) if is_new else (language.inquiry,) * is_word
    return any(sign.compiled.search(message.text, 0, mention.start) for sign in signs)


def _further_request(message: Message, aside: Flow | None) -> Command:
    """The request after a yes, where no clause was sure enough alone. Only a flow with a simple answer is started."""
    if aside is None or aside.slots or aside.leads_to_commit or aside.controls or aside.is_small_talk:
        return MissedRequest()
    return Start(aside.name, waits=True) if message.confidence >= SURE else MissedRequest()


def _reply_to_question(message: Message, *, changes: bool, has_aside: bool) -> Command | None:
    """The command for a yes, a no, or an objection to a confirmation. None if the message is none of these."""
    expectation, language, verdict = message.conversation.expectation, message.language, message.verdict
    step, waiting = expectation.step, expectation.waiting
    if expectation.wants_yes_or_no and isinstance(step, Ask) and waiting == "option":
        agrees = verdict.affirms
        if step.is_consent and agrees and verdict.kind != "yes":
            agrees = None
        elif agrees is None and not step.is_consent and any(one.slot in step.yes_slots for one in message.mentions):
            agrees = True
    elif expectation.wants_yes_or_no and not changes:
        if verdict.kind != "yes" and (fault := _fault_found(message, has_aside=has_aside)):
            return fault
        agrees = {"yes": True, "no": False}.get(verdict.kind)
    elif waiting == "slot" and isinstance(step, Collect) and step.is_optional:
        is_declined = language.no.whole.compiled.match(message.text) or message.has(language.indifference)
        is_answered = any(one.slot == expectation.slot and one.kind == "value" for one in message.mentions)
        return Refuse() if is_declined and (_wants_text(message) or not is_answered) else None
    else:
        return None
    return None if agrees is None else Agree() if agrees else Refuse()


def _fault_found(message: Message, *, has_aside: bool) -> Command | None:
    """The command for an objection to a confirmation that gives no new value: "the day is wrong"."""
    expectation, verdict, slots = message.conversation.expectation, message.verdict, message.flows.slots
    needed = [name for name in expectation.task[-1].need if name in slots]
    wants_change, was_asked = verdict.kind == "change", expectation.waiting == "change"
    if not message.mentions and (wants_change or was_asked or message.has(message.language.objection)):
        for name in needed:
            if any_whole([name.rpartition(".")[2].replace("_", " "), *slots[name].called]).search(message.text):
                return SetValue(name, None)
    if was_asked and (meant := _slot_in_other_words(message, needed)):
        return SetValue(meant, None)
    repeats_values = verdict.affirms and message.mentions
    if not wants_change or has_aside or repeats_values or was_asked:
        return None
    if not any(flow.reach for flow in expectation.task):  # There is nothing to change.
        return Refuse() if verdict.affirms is False else None
    # Free text is taken only when it is asked for.
    return SetValue(needed[0], None) if [slots[name].kind for name in needed] == ["text"] else Dispute()


def _slot_in_other_words(message: Message, slots: Sequence[str]) -> str | None:
    """The slot whose name has the most of the message's words, in any form: "the pets name" for `pet_name`."""
    said = {form for word in words(message.text.lower()) for form in (word, word[:-1])}
    counts = Counter({name: len(said.intersection(name.rpartition(".")[2].split("_"))) for name in slots})
    (name, most), (_, second), *_ = [*counts.most_common(2), ("", 0), ("", 0)]
    return name if most > second else None


def _aside(message: Message) -> Flow | None:
    """The other flow that the message asks for, if any. One that steers or commits needs more confidence."""
    flow, allowed = message.flow, _interruptions(message)
    if flow is None or flow in message.conversation.expectation.task:
        return None
    if not (flow.is_wired if allowed is None else flow.name in allowed):
        return None
    if message.verdict.kind in ("change", "no") and flow.is_like(message.conversation.expectation.task[-1]):
        return None
    if not any(word.isalpha() for word in words(message.text)):  # A mistyped number is no request.
        return None
    return flow if message.confidence >= (SURE if flow.controls or flow.leads_to_commit else LIKELY) else None


def _interrupts(message: Message, aside: Flow, parser: Parser) -> bool:
    """Whether the aside stands even if the message could be read as an answer."""
    language, expectation = message.language, message.conversation.expectation
    if message.has(language.inquiry) or _interruptions(message):
        return True
    is_no_answer = aside.only_talks and ("handoff" in aside.controls or "repeat" in aside.controls)
    if is_no_answer and not message.mentions and not language.yes.whole.compiled.match(message.text):
        return True
    is_other_task = message.confidence >= _VERY_SURE and not aside.is_small_talk
    if _wants_text(message):  # A user who was interrupted here before is taken to mean the words as the answer.
        return bool(aside.controls) or (is_other_task and not expectation.was_interrupted)
    corrects = message.verdict.kind == "change" or message.has(language.correction) or message.has(language.objection)
    answers = any(one.slot == expectation.slot for one in message.mentions)
    finds_row = any(aside in message.flows.providers[row] for row in expectation.task[0].rows)
    if not (is_other_task and message.mentions) or corrects or answers or finds_row:
        return False
    return _names_own_subject(message, aside, parser) and not parser.says_little_else(message)


def _names_own_subject(message: Message, aside: Flow, parser: Parser) -> bool:
    """Whether the message has a word of the aside's examples that the waiting task's lack: "pay a bill of 30"."""
    content, task = message.language.content_words, message.conversation.expectation.task
    own, *waiting = (content(flow.name.replace("_", " ")) | parser.examples.words_of(flow) for flow in (aside, *task))
    return bool((content(message.beside_values()) & own).difference(*waiting))


def _wants_text(message: Message) -> bool:
    asked = message.conversation.expectation.slot
    return asked is not None and message.flows.slots[asked].takes_any_text


def _interruptions(message: Message) -> tuple[str, ...] | None:
    asked = message.conversation.expectation.slot
    return message.flows.slots[asked].interruptions if asked else None


def _interruption(message: Message, aside: Flow, parser: Parser) -> Meaning:
    """The words of an aside fill no slot but its own. What comes before a question may still answer the bot's."""
    inquiry = message.language.inquiry.compiled.search(message.text)
    start = inquiry.start() if inquiry else 0
    before = [] if _wants_text(message) else [one for one in _for_task(message, parser) if one.end <= start]
    own = parser.values_for(message, aside, message.conversation.expectation.state.slots) if message.flows.slots else ()
    own = [one for one in own if one.end > start and (one.slot in aside.uses or aside.sees_all_slots)]
    commands = [*read_values(message, before).commands, *read_values(message, own, is_new_task=True).for_task(aside)]
    replaces = aside.leads_to_commit and message.has(message.language.instead)
    return Meaning(
        [Steer("cancel"), *commands] if replaces else commands, message.category or aside.name, [*before, *own]
    )
