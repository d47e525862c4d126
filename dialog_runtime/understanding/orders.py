"""The lines of an order: "two large lattes and a mocha with oat milk", and what changes them."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from dialog_runtime.dialogue.commands import RejectValue, SetValue
from dialog_runtime.understanding.lists import MAX_ITEMS, is_removed, is_swap, items_so_far, replaces
from dialog_runtime.understanding.message import Message
from dialog_runtime.understanding.slots.mentions import Mention

Line = dict[str, Any]

_MAX_WORDS_AFTER_COUNT = 2


class _Phrase(NamedTuple):
    """The words for one line."""

    item: Mention | None
    number: Mention | None
    options: list[Mention]


def order_at_hand(message: Message) -> str | None:
    """The order that "make it three" would be about."""
    expectation = message.conversation.expectation
    slots = (slot for flow in expectation.task for slot in flow.slots if slot in expectation.state.slots)
    order = next((slot for slot in slots if message.flows.slots[slot].is_order), None)
    return order if message.has(message.language.correction) or replaces(message) else None


def edit(
    message: Message, slot: str, mentions: Sequence[Mention], *, is_new_task: bool
) -> list[SetValue | RejectValue]:
    lines = [dict(line) for line in items_so_far(message, slot, is_new_task=is_new_task)]
    phrases = _phrases(message, slot, mentions[: 4 * MAX_ITEMS])
    if any(one.number and not (isinstance(one.number.value, int) and one.number.value >= 0) for one in phrases):
        return [RejectValue(slot, message.language.phrases.whole_count)]
    if phrases[0].item is None:
        for line in _lines_meant(message, lines, phrases[0]):
            _update(message, line, phrases[0])
    elif swapped := _swapped(message, lines, phrases):
        _update(message, *swapped)
    else:
        earlier = list(lines)
        for phrase in phrases:
            _apply(message, lines, earlier, phrase)
    return [SetValue(slot, _merged(lines)[:MAX_ITEMS] or None)] if lines else []


def _phrases(message: Message, slot: str, mentions: Sequence[Mention]) -> list[_Phrase]:
    items = [one for one in mentions if one.slot == slot]
    options = [one for one in mentions if one.slot != slot]
    if not items:
        return [_Phrase(None, message.counts[-1] if message.counts and not options else None, options)]
    beside = message.beside_values()
    counts = [_count_of(message, beside, item, items) for item in items]
    cuts = [_cut(message, beside, *pair, count) for pair, count in zip(pairwise(items), counts[1:], strict=True)]
    spans = pairwise([0, *cuts, len(message.text)])
    return [
        _Phrase(item, count, [one for one in options if start <= one.start < end])
        for item, count, (start, end) in zip(items, counts, spans, strict=True)
    ]


def _count_of(message: Message, beside: str, item: Mention, items: Sequence[Mention]) -> Mention | None:
    language = message.language
    for count in message.counts:
        if count.start >= item.end and language.count_after.compiled.fullmatch(beside, item.end, count.start):
            return count
    for count in reversed(message.counts):
        if count.end <= item.start:
            between = beside[count.end : item.start]
            is_near = len(between.split()) <= _MAX_WORDS_AFTER_COUNT and not language.line_break.compiled.search(
                between
            )
            is_taken = any(count.end <= other.start < item.start for other in items)
            is_last_items = any(language.count_after.compiled.fullmatch(beside, one.end, count.start) for one in items)
            return count if is_near and not (is_taken or is_last_items) else None
    return None


def _cut(message: Message, beside: str, first: Mention, second: Mention, count: Mention | None) -> int:
    """Where the words for one item end and those for the next begin."""
    if count and count.start < second.start:
        return count.start
    breaks = list(message.language.line_break.compiled.finditer(beside, first.end, second.start))
    articles = [one for one in breaks if one.lastgroup == "article"]
    return (articles or breaks)[-1].start() if breaks else first.end


def _lines_meant(message: Message, lines: list[Line], phrase: _Phrase) -> list[Line]:
    """The lines meant by options or a count with no item: the one that was asked about, all of them, or the last."""
    if message.has(message.language.both):
        return lines
    asked = message.conversation.expectation.slot
    if any(option.slot == asked for option in phrase.options):
        return [line for line in lines if asked not in line][:1]
    return lines[-1:]


def _swapped(message: Message, lines: list[Line], phrases: list[_Phrase]) -> tuple[Line, _Phrase] | None:
    """A line and what it becomes: "a mocha instead of the latte", "change the latte to a mocha", "make it a mocha"."""
    items = [phrase.item for phrase in phrases if phrase.item]
    gone = [phrase for phrase in phrases if phrase.item and phrase.item.kind == "negated"]
    if len(phrases) == 2 and (len(gone) == 1 or is_swap(message, items)):
        old = gone[0] if gone else phrases[0]
        line = _line_of(lines, old)
        return (line, phrases[old is phrases[0]]) if line else None
    is_new_item = len(phrases) == 1 and not is_removed(message, items[0]) and not _line_of(lines, phrases[0])
    return (lines[-1], phrases[0]) if lines and is_new_item and replaces(message) else None


def _apply(message: Message, lines: list[Line], earlier: list[Line], phrase: _Phrase) -> None:
    """An item that is in the order already is changed, unless the message says to add it."""
    assert phrase.item
    line, count = _line_of(earlier, phrase), phrase.number and int(phrase.number.value)
    if is_removed(message, phrase.item):
        if line:
            line["count"] -= min(count or line["count"], line["count"])
    elif line and not message.has(message.language.addition):
        earlier.remove(line)
        _update(message, line, phrase)
    else:
        like = line if line and not phrase.options else {}  # "Another latte" is like the first.
        lines.append({"item": phrase.item.value, **like, "count": 1})
        _update(message, lines[-1], phrase)


def _line_of(lines: list[Line], phrase: _Phrase) -> Line | None:
    """The line of the phrase's item that has most of its options, and of those the last."""
    same = [line for line in reversed(lines) if phrase.item and line["item"] == phrase.item.value]
    return max(same, key=lambda line: sum(line.get(one.slot) == one.value for one in phrase.options), default=None)


def _update(message: Message, line: Line, phrase: _Phrase) -> None:
    if phrase.item:
        line["item"] = phrase.item.value
    if phrase.number:
        line["count"] = phrase.number.value
    for option in phrase.options:
        is_list = message.flows.slots[option.slot].many
        values = list(line.get(option.slot, ())) if is_list else [line[option.slot]] if option.slot in line else []
        values = [value for value in values if value != option.value]
        values += [] if is_removed(message, option) else [option.value]
        line.pop(option.slot, None)
        if values:
            line[option.slot] = values if is_list else values[-1]


def _merged(lines: list[Line]) -> list[Line]:
    merged: list[Line] = []
    for line in lines:
        if same := next((one for one in merged if {**one, "count": 0} == {**line, "count": 0}), None):
            same["count"] += line["count"]
        elif line["count"]:
            merged.append(line)
    return merged
