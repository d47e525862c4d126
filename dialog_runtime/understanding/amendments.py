"""A message about a task that has been done: "make it 6", "cancel the booking".

To an encoder these are much like the request itself, which would do the task a second time.
"""

from collections.abc import Sequence

from dialog_runtime.dialogue.commands import ChangeFinished, Command, SetValue
from dialog_runtime.dialogue.flows import Flow
from dialog_runtime.dialogue.state import Finished
from dialog_runtime.text.patterns import Pattern
from dialog_runtime.understanding.message import SURE, Meaning, Message
from dialog_runtime.understanding.parser import Parser
from dialog_runtime.understanding.slots.mentions import Mention
from dialog_runtime.understanding.values import read_values


def read_amendment(message: Message, parser: Parser) -> Meaning | None:
    state, flow, language = message.conversation.expectation.state, message.flow, message.language
    if flow and flow.name in message.flows.follow_ups:
        return None
    done = _task_meant(message)
    target = message.flows.by_name[done.flow] if done else flow or _task_named(message, parser)
    if target is None or message.has(language.repetition) or message.has(language.inquiry):
        return None
    mentions = parser.values_for(message, target, done.slots if done else {})
    mentions = [one for one in mentions if one.slot in target.slots]
    if message.conversation.expectation.task and not _looks_past_task(message, target, mentions, parser):
        return None
    is_elsewhere = message.is_request and flow is not target and message.confidence >= SURE
    is_elsewhere = is_elsewhere and bool(message.mentions or _subject(message, parser))
    if is_elsewhere and (not mentions or (flow and any(one.slot in flow.slots for one in mentions))):
        return None

    is_named = flow is target or _may_be_about(message, target, parser)
    cancels = is_named and _is_foreign(language.undoing, message, target)
    if not cancels:
        corrects = bool(mentions) and message.has(language.correction)
        amends = _is_foreign(language.amending, message, target) and (is_named or bool(mentions))
        is_bare = bool(mentions and message.mentions) and not is_elsewhere and _is_only_values(message, parser)
        is_for_earlier = amends and bool(target.change) and not state.frames  # Done in another conversation.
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
    if is_elsewhere or not _is_foreign(language.undoing, message, task[0]):
        return False
    expectation, slots = message.conversation.expectation, message.flows.slots
    is_answer = any(one.slot == expectation.slot or slots[one.slot].is_list for one in message.mentions)
    has_doubts = message.has(language.inquiry) or message.has(language.objection) or message.has(language.condition)
    return not (is_answer or has_doubts) and _may_be_about(message, task[0], parser)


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
    """Whether it has no subject but the flow's: "cancel that" and "change my booking", but not "change my email"."""
    return not (subject := _subject(message, parser)) or not subject.isdisjoint(parser.examples.stems_of(flow))


def _subject(message: Message, parser: Parser) -> set[str]:
    language = message.language
    rest = language.amending.compiled.sub(" ", language.undoing.compiled.sub(" ", message.beside_values()))
    return parser.examples.stems(rest)


def _task_meant(message: Message) -> Finished | None:
    """The latest of the message's own category, or else the latest of all. After a new search, "it" is a new row."""
    state = message.conversation.expectation.state
    if state.last_search and not (message.has(message.language.undoing) or message.has(message.language.amending)):
        return None
    own = (done for done in reversed(state.finished) if message.flow and done.flow == message.flow.name)
    return next(own, state.finished[-1] if state.finished else None)


def _task_named(message: Message, parser: Parser) -> Flow | None:
    """The only task that can be changed or cancelled and fits the subject of a message that has no category."""
    if not (subject := _subject(message, parser)):
        return None
    flows = {flow for owners in message.flows.follow_ups.values() for flow in owners}
    fitting = [flow for flow in flows if subject <= parser.examples.stems_of(flow)]
    return fitting[0] if len(fitting) == 1 else None


def _is_foreign(verbs: Pattern, message: Message, flow: Flow) -> bool:
    """Whether the message has one of the verbs and the task doesn't. "Change my address" may be the task itself."""
    return message.has(verbs) and not any(map(verbs.compiled.search, flow.wordings))


def _is_only_values(message: Message, parser: Parser) -> bool:
    return not message.has(message.language.addition) and parser.says_little_else(message)
