"""From a table's rows to conversations or labelled texts."""

from collections.abc import Iterable, Iterator
from operator import itemgetter

from dialog_runtime.chatlog import ASSISTANT, USER, Conversation, Message
from dialog_runtime.errors import InputError
from dialog_runtime.logs import switchboard
from dialog_runtime.logs.layout import Layout, fold, is_somebody
from dialog_runtime.logs.ordering import into_conversations
from dialog_runtime.logs.records import Entry, Labelled, Record, Skipped, attributed
from dialog_runtime.logs.tables import Table


def read_table(table: Table, layout: Layout, skipped: Skipped) -> Iterator[Record]:
    entries = _entries(table, skipped)
    if "label" in table.columns:
        return (_labelled(entry, skipped) for entry in entries)
    if "speaker" in table.columns:
        groups = into_conversations(list(_with_speaker(entries, skipped)), table.columns, layout)
        conversations = _messages(groups, layout, skipped)
        is_raw_swda = {*map(fold, table.header)} >= switchboard.RAW_COLUMNS
        return (switchboard.tidy(one, skipped) for one in conversations) if is_raw_swda else conversations
    if "conversation" in table.columns:
        return _pairs(into_conversations(list(entries), table.columns, layout), skipped)
    return _pairs(([entry] for entry in entries), skipped)


def _entries(table: Table, skipped: Skipped) -> Iterator[Entry]:
    columns, width = table.columns, len(table.header)
    columns = {"text": columns.get("turn", -1), **columns}
    # Each row is given empty cells at its end, which stand for the parts that it lacks.
    pick, padding = itemgetter(*(columns.get(part, -1) for part in Entry._fields[2:])), [""] * (width + 1)
    first_column, after_gap = next(iter(table.columns.values())), False
    first_title = table.header[first_column].strip().casefold()
    for place, written in table.rows:
        if not any(map(str.strip, written)):
            skipped.add("empty rows", place)
            after_gap = True
            continue
        if len(written) > width and any(map(str.strip, written[width:])):
            raise InputError(f"{place}: the row has more cells than the header. Put its text in quotes.")
        cells = [*written, *padding[min(len(written), width) :]]
        if cells[first_column].strip().casefold() == first_title and all(
            fold(cells[index]) == fold(table.header[index]) for index in table.columns.values()
        ):
            skipped.add("repeats of the header", place)
            continue
        yield Entry._make((place, after_gap, *map(str.strip, pick(cells))))
        after_gap = False


def _labelled(entry: Entry, skipped: Skipped) -> Labelled:
    text, label = skipped.readable(entry.text, entry.place), skipped.readable(entry.label, entry.place)
    if not text or not label:
        raise InputError(f"{entry.place}: the row has no {'label' if text else 'text'}. Fill it in, or delete it.")
    return Labelled(text, label)


def _with_speaker(entries: Iterable[Entry], skipped: Skipped) -> Iterator[Entry]:
    for entry in entries:
        if entry.speaker:
            yield entry
        else:
            skipped.add("rows with no speaker", entry.place)


def _messages(groups: list[list[Entry]], layout: Layout, skipped: Skipped) -> Iterator[Conversation]:
    roles = iter(layout.roles([entry.speaker for group in groups for entry in group]))
    for group in groups:
        messages = [skipped.message(next(roles), entry.text, entry.act, entry.place) for entry in group]
        yield attributed(messages, (entry.person or entry.speaker * is_somebody(entry.speaker) for entry in group))


def _pairs(groups: Iterable[list[Entry]], skipped: Skipped) -> Iterator[Conversation]:
    for group in groups:
        if messages := [message for entry in group for message in _pair(entry, skipped)]:
            yield attributed(messages, (), next(filter(None, (entry.person for entry in group)), ""))


def _pair(entry: Entry, skipped: Skipped) -> Iterator[Message]:
    """A row with a turn and its reply, or with a turn and its act. Either side may have said nothing."""
    if entry.text:
        yield skipped.message(USER, entry.text, entry.act, entry.place)
    if entry.reply:
        yield skipped.message(ASSISTANT, entry.reply, "", entry.place)
    if not (entry.text or entry.reply):
        skipped.add("rows with no text", entry.place)
