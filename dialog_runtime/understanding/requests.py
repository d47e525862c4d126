"""A message that comes while nothing is waiting: a request, new terms for a search, or the choice of a row."""

from collections.abc import Sequence

from msgspec.structs import replace

from dialog_runtime.dialogue.commands import Clarify, Command, NoAnswer, RejectValue, SetValue, Start
from dialog_runtime.dialogue.flows import Flow
from dialog_runtime.understanding.controls import picked_row
from dialog_runtime.understanding.message import LIKELY, SURE, Meaning, Message
from dialog_runtime.understanding.parser import Parser
from dialog_runtime.understanding.slots.mentions import Mention
from dialog_runtime.understanding.values import read_values

# Two categories are close if together they are likely, and the second is nearly as likely as the first.
_CLOSE_TOGETHER = 0.7
_CLOSE_RATIO, _CLOSE_RATIO_OF_ANSWERS = 0.72, 0.5
"""The bot asks "Did you mean" sooner before an outright answer, since a task's questions would reveal a wrong guess."""


def read_request(message: Message, parser: Parser) -> Meaning:
    if message.mentions or message.counts or message.conversation.expectation.state.results:
        return _read_with_values(message, parser)
    if (flow := message.flow) is None:
        return Meaning([NoAnswer()])
    return _if_unsure(message, flow, parser) or Meaning([Start(flow.name)], message.category or flow.name)


def _read_with_values(message: Message, parser: Parser) -> Meaning:
    flow, category = message.flow, message.category
    implied = _implied_by_values(message, parser) if message.mentions else None
    if implied:
        flow, category = implied, implied.name
    mentions = useful_to(flow, message, parser)
    is_continued = flow is not None and flow.name == message.conversation.expectation.state.last_search and implied
    values = read_values(message, mentions, is_new_task=not is_continued)
    commands: list[Command] = [*values.commands]

    clearly_meant = flow if implied or message.confidence >= SURE else None
    if any(isinstance(one, RejectValue) for one in commands) and not (clearly_meant and clearly_meant.need):
        return Meaning(commands, category, mentions)
    if pick := picked_row(message):
        state = message.conversation.expectation.state
        exists = pick.position < len(state.results[pick.result].found.rows)
        if not (exists and clearly_meant and pick.result in clearly_meant.rows):
            return Meaning([*commands, pick], state.last_search or category, mentions)
        return Meaning([replace(pick, is_quiet=True), *values.for_task(clearly_meant)], category, mentions)
    if flow is None:
        return Meaning([*commands, NoAnswer()], None, mentions)
    if not implied and (question := _if_unsure(message, flow, parser)):
        return question
    # A value that the flow has no use for was taken because the message says little else. It outlasts the task.
    lasting = [one for one in values.commands if isinstance(one, SetValue) and one.slot not in flow.uses]
    if not lasting or (flow.sees_all_slots and not parser.says_little_else(message)):
        return Meaning(values.for_task(flow), category or flow.name, mentions)
    own = replace(values, commands=[one for one in values.commands if one not in lasting])
    return Meaning([*lasting, *own.for_task(flow)], category or flow.name, mentions)


def useful_to(
    flow: Flow | None, message: Message, parser: Parser, also: frozenset[str] = frozenset()
) -> Sequence[Mention]:
    """A value is taken only if the task has a use for it, or if the message says little else."""
    mentions, slots = message.mentions, message.flows.slots
    if secret := message.flows.sensitive:
        needed = flow.reach | also if flow else also
        mentions = [one for one in mentions if one.slot not in secret or one.slot in needed]
    if not mentions or (flow and flow.sees_all_slots):
        return mentions
    wanted = flow.uses | also | message.flows.unused if flow else also
    may_repeat = flow is not None and not flow.is_wired  # A learned reply may repeat any listed value.
    if message.group:  # The message is about that group, whichever task is at hand.
        wanted |= {one.slot for one in mentions if one.slot.rpartition(".")[0] == message.group}
    useful = [one for one in mentions if one.slot in wanted or (may_repeat and slots[one.slot].kind == "listed")]
    return mentions if len(useful) == len(mentions) or parser.says_little_else(message) else useful


def _implied_by_values(message: Message, parser: Parser) -> Flow | None:
    """The flow that a message's values call for, where its category has no use for them: "actually, Chinese".

    That is the last search, or else the only flow that takes them all and does nothing without a yes.
    """
    state, flows, flow = message.conversation.expectation.state, message.flows, message.flow
    given = {
        flows.order_of.get(one.slot, one.slot)
        for one in message.mentions
        if (one.slot not in state.slots if one.kind == "refused" else _is_news(one, state.slots.get(one.slot)))
    }
    if not given or (flow and message.is_request and (message.confidence >= SURE or not given.isdisjoint(flow.slots))):
        return None
    last = flows.by_name.get(state.last_search or "")
    if last and (not given.isdisjoint(last.slots) or (last.sees_all_slots and given <= flows.unused)):
        return last
    fitting = [one for one in flows.by_name.values() if not given.isdisjoint(one.need) and given <= one.reach]
    if searches := [one for one in fitting if one.searches]:
        return searches[0] if len(searches) == 1 else None
    # A stray number starts no booking, unless there is something to book.
    if flow is None or flow.is_wired or len(given) < 2:
        is_all_it_says = parser.says_little_else(message)
        fitting = [one for one in fitting if is_all_it_says and one.rows and one.rows.issubset(state.results)]
    fitting = [one for one in fitting if one.confirms and one.name not in flows.follow_ups]
    return fitting[0] if len(fitting) == 1 else None


def _if_unsure(message: Message, flow: Flow, parser: Parser) -> Meaning | None:
    """What to do in place of starting a flow that the message may not mean."""
    if message.confidence >= SURE:
        return None
    if _is_poor_guess(message, flow):
        return Meaning([NoAnswer(is_unsure=True)])
    rival = _close_rival(message, flow, parser)
    return Meaning([Clarify((_start(message, flow, parser), _start(message, rival, parser)))]) if rival else None


def _is_poor_guess(message: Message, flow: Flow) -> bool:
    """Whether to distrust an unsure category. After a search, the message is more likely about the rows found."""
    if message.confidence >= LIKELY or not message.conversation.expectation.state.last_search:
        return False
    is_about_rows = flow.searches or (flow.rows and not flow.leads_to_commit)
    return not is_about_rows and not any(one.slot in flow.slots for one in message.mentions)


def _is_news(mention: Mention, current: object) -> bool:
    return mention.kind == "negated" or (mention.value != current and mention.start < mention.end)


def _close_rival(message: Message, flow: Flow, parser: Parser) -> Flow | None:
    ratio = _CLOSE_RATIO_OF_ANSWERS if flow.only_talks else _CLOSE_RATIO
    if message.scores is None or not message.is_request or message.confidence * (1 + ratio) > 1:
        return None
    ranked = parser.classifier.top(message.scores, 2)
    (_, best), (name, second) = ranked[0], ranked[-1]
    rival = message.flows.by_category[name]
    if best + second < _CLOSE_TOGETHER or second < best * ratio or rival is flow:
        return None
    if not (flow.label and rival.label) or rival.label == flow.label:
        return None
    if not rival.is_wired or rival.is_small_talk or rival.controls or flow.controls:
        return None
    if rival.is_like(flow):  # They ask for the same values, so a wrong guess loses nothing.
        return None
    return rival


def _start(message: Message, flow: Flow, parser: Parser) -> Start:
    secret = message.flows.sensitive
    mentions = [one for one in parser.values_for(message, flow, {}) if one.slot in flow.uses and one.slot not in secret]
    commands = read_values(message, mentions, is_new_task=True).commands
    return Start(flow.name, tuple(one for one in commands if isinstance(one, SetValue)))
