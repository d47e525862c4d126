"""From a table's rows to conversations or labelled texts."""

from collections.abc import Iterator
from itertools import islice

from dialog_runtime.chatlog import ASSISTANT, USER, Conversation, Message
from dialog_runtime.errors import InputError
from dialog_runtime.logs import switchboard
from dialog_runtime.logs.layout import Layout, fold
from dialog_runtime.logs.ordering import Entry, into_conversations
from dialog_runtime.logs.records import Labelled, Record, Skipped
from dialog_runtime.logs.tables import Table


def read_table(table: Table, layout: Layout, skipped: Skipped) -> Iterator[Record]:
    entries = _entries(table, skipped)
    if "label" in table.columns:
        return (_labelled(entry, skipped) for entry in entries)
    if "speaker" in table.columns:
        conversations = _from_messages(list(entries), layout, skipped)
        is_raw_swda = {*map(fold, table.header)} >= switchboard.RAW_COLUMNS
        return (switchboard.tidy(one, skipped) for one in conversations) if is_raw_swda else conversations
    groups = into_conversations(list(entries), layout) if "conversation" in table.columns else ([e] for e in entries)
    return ([message for entry in group for message in _pair(entry, skipped)] for group in groups)


def _entries(table: Table, skipped: Skipped) -> Iterator[Entry]:
    titles = {part: table.header[index].strip().casefold() for part, index in table.columns.items()}
    first_part, after_gap = next(iter(titles)), False
    for place, cells in table.rows:
        if not any(map(str.strip, cells)):
            skipped.add("empty rows", place)
            after_gap = True
            continue
        if any(map(str.strip, cells[len(table.header) :])):
            raise InputError(f"{place}: the row has more cells than the header. Put its text in quotes.")
        parts = {part: cells[index].strip() if index < len(cells) else "" for part, index in table.columns.items()}
        if parts[first_part].casefold() == titles[first_part] and all(
            fold(parts[part]) == fold(title) for part, title in titles.items()
        ):
            skipped.add("repeats of the header", place)
            continue
        yield Entry(place, parts, after_gap)
        after_gap = False


def _labelled(entry: Entry, skipped: Skipped) -> Labelled:
    text, label = (skipped.readable(entry.parts[part], entry.place) for part in ("text", "label"))
    if not text or not label:
        raise InputError(f"{entry.place}: the row has no {'label' if text else 'text'}. Fill it in, or delete it.")
    return Labelled(text, label)


def _pair(entry: Entry, skipped: Skipped) -> Iterator[Message]:
    """A row with a turn and its reply, or with a turn and its act. Either side may have said nothing."""
    place, parts, _ = entry
    turn, reply = parts.get("turn") or parts.get("text"), parts.get("reply")
    if turn:
        yield Message(USER, skipped.readable(turn, place), parts.get("act") or None)
    if reply:
        yield Message(ASSISTANT, skipped.readable(reply, place))
    if not (turn or reply):
        skipped.add("rows with no text", place)


def _from_messages(entries: list[Entry], layout: Layout, skipped: Skipped) -> Iterator[Conversation]:
    for entry in entries:
        if not entry.parts["speaker"]:
            skipped.add("rows with no speaker", entry.place)
    groups = into_conversations([entry for entry in entries if entry.parts["speaker"]], layout)
    roles = iter(layout.roles([entry.parts["speaker"] for group in groups for entry in group]))
    for group in groups:
        yield [
            Message(role, skipped.readable(parts["text"], place), parts.get("act") or None)
            for (place, parts, _), role in zip(group, islice(roles, len(group)), strict=True)
        ]
