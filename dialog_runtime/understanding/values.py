"""From the values that a message mentions to commands."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec import Struct

from dialog_runtime.dialogue.commands import AskWhich, Command, RejectValue, RuleOut, SetValue, Start, ValueCommand
from dialog_runtime.dialogue.flows import Flow
from dialog_runtime.understanding import lists, orders
from dialog_runtime.understanding.message import Message
from dialog_runtime.understanding.slots.mentions import Mention

_MAX_CHARS_BETWEEN = 25
_MAX_OPTIONS = 10


class Values(Struct, frozen=True):
    commands: list[ValueCommand]
    further: Sequence[Sequence[SetValue]] = ()
    """Further things that the task is asked for, one after another: "cancel A-1 and A-2"."""

    def for_task(self, flow: Flow, *, waits: bool = False) -> list[Command]:
        """The commands that start a flow with these values."""
        given = [command for command in self.commands if isinstance(command, SetValue)]
        others = [command for command in self.commands if not isinstance(command, SetValue)]
        return [*others, Start(flow.name, tuple(given), waits), *self.repeats(flow)]

    def repeats(self, flow: Flow) -> list[Start]:
        if not self.further:
            return []
        given = [command for command in self.commands if isinstance(command, SetValue)]
        return [Start(flow.name, (*given, *values), waits=True) for values in self.further]


def read_values(message: Message, mentions: Sequence[Mention], *, is_new_task: bool = False) -> Values:
    """For a new task, a list starts empty unless the message adds to it."""
    flows = message.flows
    commands: list[ValueCommand] = []
    several: dict[str, list[Mention]] = {}
    by_slot: dict[str, list[Mention]] = {}
    for mention in mentions:
        by_slot.setdefault(flows.order_of.get(mention.slot, mention.slot), []).append(mention)
    if message.counts and not by_slot and (order := orders.order_at_hand(message)):
        by_slot[order] = []
    for slot, said in by_slot.items():
        spec, taken = flows.slots[slot], [one for one in said if one.kind != "refused"]
        if said and not taken:
            commands.append(RejectValue(slot, said[-1].reason or ""))
        elif spec.is_order:
            commands += orders.edit(message, slot, taken, is_new_task=is_new_task)
        elif spec.many:
            commands += lists.edit(message, slot, taken, is_new_task=is_new_task)
        elif len(taken) == 1 or spec.sensitive or len(together := _side_by_side(message, taken)) < 2:
            commands += map(command_of, taken)
        else:
            several[slot] = together
    if several and (groups := _one_task_each(message, list(several.values()))):
        first, *further = ([SetValue(one.slot, one.value) for one in group] for group in groups)
        return Values([*commands, *first], further)
    for slot, together in several.items():
        commands.append(AskWhich(slot, tuple(dict.fromkeys(one.value for one in together))[:_MAX_OPTIONS]))
    return Values(commands)


def command_of(mention: Mention) -> SetValue | RuleOut | RejectValue:
    if mention.kind == "negated":
        return RuleOut(mention.slot, mention.value)
    if mention.kind == "refused":
        return RejectValue(mention.slot, mention.reason or "")
    return SetValue(mention.slot, mention.value, mention.start == mention.end)


def _side_by_side(message: Message, mentions: Sequence[Mention]) -> list[Mention]:
    """The values that a message gives together, as opposed to one that corrects another."""
    wanted = list({one.value: one for one in mentions if one.kind == "value" and one.start < one.end}.values())
    language, is_strict = message.language, bool(wanted) and names_things(message, wanted[0].slot)
    for first, second in pairwise(wanted):
        between = message.text[first.end : second.start]
        is_joined = len(between) <= _MAX_CHARS_BETWEEN and language.conjunction.compiled.search(between)
        is_in_list = len(wanted) > 2 and not between.strip(",、 ")
        if language.self_correction.compiled.search(between) or not (is_joined or is_in_list or is_strict):
            return []
    return wanted


def _one_task_each(message: Message, columns: list[list[Mention]]) -> list[tuple[Mention, ...]]:
    """The values of each task, for a plain list of references or for pairs: "50 to Ann and 30 to Bob"."""
    if len({len(column) for column in columns}) > 1:
        return []
    groups = list(zip(*columns, strict=True))
    if len(columns) == 1:
        return groups if names_things(message, groups[0][0].slot) and _is_plain_list(message, columns[0]) else []
    gaps = [(max(one.end for one in first), min(one.start for one in second)) for first, second in pairwise(groups)]
    is_joined = all(message.language.conjunction.compiled.search(message.text, *gap) for gap in gaps)
    return groups if is_joined else []


def names_things(message: Message, slot: str) -> bool:
    """Whether a slot's values are references, as to orders. Of several, the last one said then doesn't simply win."""
    spec = message.flows.slots[slot]
    return spec.kind == "pattern" or (spec.kind == "listed" and spec.is_identifier)


def _is_plain_list(message: Message, mentions: Sequence[Mention]) -> bool:
    gaps = (message.text[first.end : second.start] for first, second in pairwise(mentions))
    return all(message.language.list_gap.compiled.fullmatch(gap) for gap in gaps)
