"""A table's header, which says what its rows are."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from dialog_runtime.errors import suggest
from dialog_runtime.logs.layout import COLUMNS, Layout, UnknownLayout, fold
from dialog_runtime.logs.records import Skipped

MAX_ROWS_ABOVE_HEADER = 20
MAX_COLUMNS = 1000

_KINDS = {"speaker": "text", "reply": "turn", "label": "text", "act": "text"}
"""The part that shows what kind of table this is, and the one that must come with it."""

Row = tuple[str, Sequence[str]]
"""A place, and the cells there."""


class Table(NamedTuple):
    header: Sequence[str]
    columns: dict[str, int]
    """Where each part of `COLUMNS` is. Of speaker, reply and label, at most one is there."""
    rows: Iterable[Row]


def table_of(name: object, rows: Iterator[Row], layout: Layout, skipped: Skipped) -> Table:
    """The rows below the first that is a header. Raises `UnknownLayout`."""
    above: list[Sequence[str]] = []
    for _, cells in islice(rows, MAX_ROWS_ABOVE_HEADER):
        if columns := find_columns(cells, layout):
            skipped.add("rows above the header", name, sum(map(any, above)))
            return Table(cells, columns, rows)
        above.append(cells)
    raise unknown_header(name, above[:3], layout)


def find_columns(header: Sequence[str], layout: Layout) -> dict[str, int] | None:
    """None if this is no header of logs or examples."""
    names = [fold(cell) for cell in header[:MAX_COLUMNS]]
    chosen = {fold(name) for name in layout.columns.values()}
    columns = {}
    for part in COLUMNS:
        usable = (name for name in layout.names(part) if part in layout.columns or name not in chosen)
        if name := next((name for name in usable if name in names), None):
            columns[part] = names.index(name)
    if any(name and part not in columns for part, name in layout.columns.items()):
        return None
    if "text" in layout.columns and "text" in columns:
        columns.setdefault("turn", columns["text"])
    for kind in sorted(_KINDS, key=lambda kind: kind == "act" or kind not in layout.columns):
        if kind in columns and _KINDS[kind] in columns:
            parts = (kind, _KINDS[kind], "conversation", "order", "time", "act")
            found = {part: columns[part] for part in parts if part in columns}
            # A column named "customer" may hold the customer's words.
            is_free = "person" in columns and columns["person"] not in found.values()
            return found | {"person": columns["person"]} if is_free else found
    return None


def unknown_header(place: object, rows: Iterable[Sequence[str]], layout: Layout) -> UnknownLayout:
    """It quotes the fullest of the rows that might have been the header."""
    names = max(([cell.strip()[:40] for cell in cells if cell.strip()] for cells in rows), key=len, default=[])
    for name in layout.columns.values():
        if name and fold(name) not in map(fold, names):
            return UnknownLayout(f"{place}: there is no column '{name}'. {suggest(name, map(str.lower, names))}")
    return UnknownLayout(
        f"{place}: no header names the columns of logs or examples (found: {', '.join(names[:12]) or 'none'}). "
        "Use conversation,speaker,text or turn,reply or text,label, "
        "or name yours, as in: --column speaker=From --column text=Said"
    )
