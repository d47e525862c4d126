"""Masking with what the bot itself knows: its slots and its database."""

from collections.abc import Iterator
from datetime import UTC, datetime
from functools import partial
from typing import TYPE_CHECKING

from dialog_runtime.chatlog import ASSISTANT, Conversation, Message
from dialog_runtime.config.slot_spec import Value
from dialog_runtime.understanding.slots.mentions import Context
from dialog_runtime.understanding.slots.reader import SlotReader

if TYPE_CHECKING:
    from dialog_runtime.database.database import Database

MAX_VALUES_PER_COLUMN = 1_000_000

_ANY_TIME = partial(datetime, 2000, 1, 1, tzinfo=UTC)


def database_values(database: "Database") -> Iterator[tuple[str, str]]:
    """Each distinct text in each table, with its column's name."""
    import sqlalchemy

    from dialog_runtime.database.ledger import TABLE

    tables = sqlalchemy.MetaData()
    with database.reflecting() as connection:
        tables.reflect(connection, only=lambda name, _: name != TABLE)
        for column in (column for table in tables.tables.values() for column in table.columns):
            if isinstance(column.type, (sqlalchemy.String, sqlalchemy.types.NullType)):
                name = "".join(filter(str.isalnum, column.name.lower())) or "value"
                cells = connection.scalars(sqlalchemy.select(column).distinct().limit(MAX_VALUES_PER_COLUMN))
                yield from ((name, cell) for cell in cells if isinstance(cell, str))


def mask_slots(reader: SlotReader, conversation: Conversation) -> Conversation:
    """Slot values become `{food}`; in a reply that repeats what its own user chose, `{slot.food}`.

    Only the second kind is ever filled in: another food in a reply was the agent's knowledge, not the user's.
    """
    chosen: dict[str, Value] = {}
    group, masked = None, []
    for role, text, _ in conversation:
        scan = reader.scan(text)
        reading = reader.read(scan, Context(_ANY_TIME, chosen, group=group))
        if role != ASSISTANT:
            chosen |= {one.slot: one.value for one in reading.mentions if one.kind == "value"}
            group = reading.group
            masked.append(Message(role, scan.masked))
            continue
        parts, position = list[str](), 0
        for slot, value, start, end, kind, _ in sorted(reading.mentions, key=lambda mention: mention.start):
            repeats = kind == "value" and chosen.get(slot) == value and text[start:end].lower() == str(value).lower()
            if repeats and start >= position:
                parts += reader.mask(text[position:start]), f"{{slot.{slot}}}"
                position = end
        masked.append(Message(role, "".join(parts) + reader.mask(text[position:])))
    return masked
