"""A message about a task that has been done: "make it 6", "cancel the booking".

To an encoder these are much like the request itself, which would do the task a second time.
"""

import re
from collections.abc import Sequence

from dialog_runtime.dialogue.commands import ChangeFinished, Command, SetValue
from dialog_runtime.dialogue.flows import Flow
from dialog_runtime.dialogue.state import Finished
from dialog_runtime.text.patterns import Pattern
from dialog_runtime.understanding.message import SURE, Meaning, Message
from dialog_runtime.understanding.parser import Parser
from dialog_runtime.understanding.slots.mentions import Mention
from dialog_runtime.understanding.values import read_values

_CLAUSE_END = re.compile("[,.;!、。]")


def read_amendment(message: Message, parser: Parser) -> Meaning | None:
    state, flow, language = message.conversation.expectation.state, message.flow, message.language
    done = _task_meant(message)
    if flow and flow.name in message.flows.follow_ups and not _corrects_despite_category(message, done):
        return None
    target = message.flows.by_name[done.flow] if done else flow or _task_named(message, parser)
    if target is None or message.has(language.repetition) or message.has(language.inquiry):
        return None
    mentions = parser.values_for(message, target, done.slots if done else {})
    mentions = [one for one in mentions if one.slot in target.slots]
    if message.conversation.expectation.task and not _looks_past_task(message, target, mentions, parser):
        return None
    is_own = flow is target or (flow is not None and flow.name == target.cancel)
    is_elsewhere = message.is_request and not is_own and message.confidence >= SURE
    is_elsewhere = is_elsewhere and bool(message.mentions or _subject(message, parser))
    if is_elsewhere and (not mentions or (flow and any(one.slot in flow.slots for one in mentions))):
        return None

    is_named = flow is target or _may_be_about(message, target, parser) or _has_bare_verb(message, parser)
    cancels = is_named and _is_foreign(language.undoing, message, target, parser)
    if not cancels:
        corrects = bool(mentions) and (message.has(language.correction) or _swaps_value(mentions, done))
        amends = _is_foreign(language.amending, message, target, parser) and (is_named or bool(mentions))
        is_bare = bool(mentions and message.mentions) and not is_elsewhere and _is_only_values(message, parser)
        # The task may have been done in another conversation.
        is_for_earlier = amends and bool(target.change) and not state.frames
        if not ((corrects or amends or is_bare) if done else is_for_earlier):
            return None
    elif not (done or target.cancel):
        return None
    commands = read_values(message, mentions).commands
    values = tuple(one for one in commands if isinstance(one, SetValue))
    follow_up = target.cancel if cancels else target.change
    others: list[Command] = [one for one in commands if not isinstance(one, SetValue) and follow_up and not cancels]
    count = sum(one.flow == target.name for one in state.finished) if cancels and message.has(language.both) else 1
    return Meaning(
        [*others, *[ChangeFinished(target.name, values, cancels)] * max(count, 1)], follow_up or target.name, mentions
    )


def calls_off_task(message: Message, parser: Parser) -> bool:
    """Whether the message cancels the task at hand in so many words: "cancel the booking for Friday"."""
    task, language = message.conversation.expectation.task, message.language
    is_elsewhere = message.flow and message.flow not in task and (message.is_request or message.flow.controls)
    if is_elsewhere or not _is_foreign(language.undoing, message, task[0], parser):
        return False
    expectation, slots = message.conversation.expectation, message.flows.slots
    is_answer = any(one.slot == expectation.slot or slots[one.slot].is_list for one in message.mentions)
    has_doubts = message.has(language.inquiry) or message.has(language.objection) or message.has(language.condition)
    return not (is_answer or has_doubts) and _may_be_about(message, task[0], parser)


def _corrects_despite_category(message: Message, done: Finished | None) -> bool:
    """Whether a message that was taken for a cancellation asks for a change.

    To an encoder, "make it Friday" is much like "I can't make it".
    """
    language, flow = message.language, message.flow
    if not (done and flow and flow.name == message.flows.by_name[done.flow].cancel) or message.has(language.undoing):
        return False
    has_news = any(one.kind == "value" and done.slots.get(one.slot) != one.value for one in message.mentions)
    rest, verbs = _without_verbs(message.text, message)
    corrects = bool(verbs) or (has_news and message.has(language.correction))
    return (corrects and not language.objection.compiled.search(rest)) or _swaps_value(message.mentions, done)


def _swaps_value(mentions: Sequence[Mention], done: Finished | None) -> bool:
    """Whether the message rules out a value of the finished task and gives another: "Friday, not Monday"."""
    old = done.slots if done else {}
    ruled_out = {one.slot for one in mentions if one.kind == "negated" and old.get(one.slot) == one.value}
    return any(one.kind == "value" and one.slot in ruled_out for one in mentions)


def _looks_past_task(message: Message, finished: Flow, mentions: Sequence[Mention], parser: Parser) -> bool:
    """While a question is open, a message is about a finished task only if it can't be about the task at hand."""
    expectation, language = message.conversation.expectation, message.language
    if not any(map(message.has, (language.correction, language.amending, language.undoing))):
        return False
    first, flow = expectation.state.task[0], expectation.task[0]
    if first.settled and flow is finished:
        return bool(mentions or _subject(message, parser)) and not any(
            one.slot == expectation.slot for one in message.mentions
        )
    if flow is finished or flow.name in message.flows.follow_ups or any(one.slot in flow.uses for one in mentions):
        return False
    return bool(mentions) or (_may_be_about(message, finished, parser) and not _may_be_about(message, flow, parser))


def _may_be_about(message: Message, flow: Flow, parser: Parser) -> bool:
    """Whether the message has no subject but the flow's: "cancel that", "change my booking", not "change my email"."""
    return not (subject := _subject(message, parser)) or not subject.isdisjoint(parser.examples.stems_of(flow))


def _subject(message: Message, parser: Parser) -> set[str]:
    return parser.examples.stems(_without_verbs(message.beside_values(), message)[0])


def _without_verbs(text: str, message: Message) -> tuple[str, int]:
    """The text without its verbs for changing and cancelling, and their number."""
    text, undoing = message.language.undoing.compiled.subn(" ", text)
    text, amending = message.language.amending.compiled.subn(" ", text)
    return text, undoing + amending


def _task_meant(message: Message) -> Finished | None:
    """The finished task that a message may be about: the latest of its category, or else the latest of all.

    After a new search there is none, unless the message has a verb for changing or cancelling.
    """
    state = message.conversation.expectation.state
    if state.last_search and not (message.has(message.language.undoing) or message.has(message.language.amending)):
        return None
    own = (done for done in reversed(state.finished) if message.flow and done.flow == message.flow.name)
    return next(own, state.finished[-1] if state.finished else None)


def _has_bare_verb(message: Message, parser: Parser) -> bool:
    """Whether a message with no category has a clause that only changes or cancels: "I'm ill, I need to cancel"."""
    if message.flow or not message.conversation.expectation.state.finished:
        return False
    rests = (_without_verbs(clause, message) for clause in _CLAUSE_END.split(message.beside_values()))
    return any(count and not parser.examples.stems(rest) for rest, count in rests)


def _task_named(message: Message, parser: Parser) -> Flow | None:
    """The only task that can be changed or cancelled and fits the subject of a message that has no category."""
    if not (subject := _subject(message, parser)):
        return None
    flows = {flow for owners in message.flows.follow_ups.values() for flow in owners}
    fitting = [flow for flow in flows if subject <= parser.examples.stems_of(flow)]
    return fitting[0] if len(fitting) == 1 else None


def _is_foreign(verbs: Pattern, message: Message, flow: Flow, parser: Parser) -> bool:
    """Whether the message has one of the verbs and the task doesn't. "Change my address" may be the task itself.

    Values are left out of both, since an "oil change" changes no booking.
    """
    if not (message.has(verbs) and verbs.compiled.search(message.beside_values())):
        return False
    return not any(
        verbs.compiled.search(parser.reader.mask(text)) for text in flow.wordings if verbs.compiled.search(text)
    )


def _is_only_values(message: Message, parser: Parser) -> bool:
    """Whether the message only gives values. Adding an item or a day makes a new task, but "add parking" doesn't."""
    language = message.language
    if not message.has(language.addition):
        return parser.says_little_else(message)
    if any(message.flows.slots[one.slot].kind != "yes/no" for one in message.mentions):
        return False
    return not parser.reader.subject_words(language.addition.compiled.sub(" ", message.beside_values()))
