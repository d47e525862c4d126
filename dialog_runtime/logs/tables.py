"""CSV, TSV and Excel files, as a header and rows of text."""

import csv
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import BadZipFile, ZipFile

from dialog_runtime.errors import InputError, needs_extra, suggest
from dialog_runtime.files import open_text
from dialog_runtime.logs.layout import COLUMNS, Layout, UnknownLayout, fold
from dialog_runtime.logs.records import Skipped

MAX_WORKBOOK_BYTES = 1_000_000_000

_MAX_ROWS_ABOVE_HEADER = 20
_SEPARATORS = ",;\t|"
_KINDS = {"speaker": "text", "reply": "turn", "label": "text", "act": "text"}
"""The part that shows what kind of table this is, and the one that must come with it."""

Row = tuple[str, Sequence[str]]
"""A place, and the cells there."""


class Table(NamedTuple):
    header: Sequence[str]
    columns: dict[str, int]
    """Where each part of `COLUMNS` is. Of speaker, reply and label, at most one is there."""
    rows: Iterable[Row]


def find_columns(header: Sequence[str], layout: Layout) -> dict[str, int] | None:
    """None if this is no header of logs or examples."""
    names = [fold(cell) for cell in header]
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
            return {part: columns[part] for part in parts if part in columns}
    return None


def unknown_header(place: object, header: Sequence[str], layout: Layout) -> UnknownLayout:
    names = [cell.strip()[:40] for cell in header if cell.strip()]
    for name in layout.columns.values():
        if name and fold(name) not in map(fold, names):
            return UnknownLayout(f"{place}: there is no column '{name}'. {suggest(name, map(str.lower, names))}")
    return UnknownLayout(
        f"{place}: no header names the columns of logs or examples (found: {', '.join(names[:12]) or 'none'}). "
        "Use conversation,speaker,text or turn,reply or text,label, "
        "or name yours, as in: --column speaker=From --column text=Said"
    )


def read_delimited(path: Path, layout: Layout, skipped: Skipped) -> Iterator[Table]:
    with open_text(path) as file:
        top = list(islice(file, _MAX_ROWS_ABOVE_HEADER))
        splits = [
            (number, separator, [cell.strip().strip('"') for cell in line.split(separator)])
            for number, line in enumerate(top)
            for separator in _SEPARATORS
        ]
        for number, separator, _ in (split for split in splits if find_columns(split[2], layout)):
            skipped.add("rows above the header", path, sum(bool(line.strip()) for line in top[:number]))
            yield _table(path, _csv_rows(chain(top[number:], file), separator, path, number), layout, skipped)
            return
        widest = max((cells for _, _, cells in splits[: 3 * len(_SEPARATORS)]), key=len, default=[])
        raise unknown_header(f"{path}:1", widest, layout)


def _csv_rows(lines: Iterable[str], separator: str, path: Path, above: int) -> Iterator[Row]:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    line = above + 1
    try:
        for cells in reader:
            yield f"{path}:{line}", cells
            line = above + reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"{path}:{line}: this is not valid CSV ({error}). Check the quotes in this row.") from error


def read_workbook(path: Path, layout: Layout, skipped: Skipped) -> Iterator[Table]:
    """Every visible sheet that has a header."""
    tables, unknown = [], []
    for title, is_visible, rows in _sheets(path):
        if not is_visible:
            skipped.add("hidden sheets", title)
        elif any(any(cells) for _, cells in rows):
            try:
                tables.append(_table(title, iter(rows), layout, skipped))
            except UnknownLayout as error:
                unknown.append(error)
                skipped.add("sheets with no known header", title)
    if unknown and not tables:
        raise unknown[0]
    return iter(tables)


def _sheets(path: Path) -> list[tuple[str, bool, list[Row]]]:
    with needs_extra("train"):
        from openpyxl import load_workbook
    try:
        with ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_WORKBOOK_BYTES:
                raise InputError(f"{path}: the workbook unpacks to over {MAX_WORKBOOK_BYTES:,} bytes. Save it as CSV.")
        # openpyxl warns of each style and extension that it would lose in saving.
        with (
            warnings.catch_warnings(action="ignore"),
            closing(load_workbook(path, read_only=True, data_only=True)) as workbook,
        ):
            return [_sheet(sheet, f"{path}[{sheet.title}]") for sheet in workbook.worksheets]
    except (BadZipFile, KeyError, ValueError, SyntaxError) as error:
        raise InputError(f"{path}: this is not a whole Excel workbook ({error}). Save it again as .xlsx.") from error


def _sheet(sheet: Any, title: str) -> tuple[str, bool, list[Row]]:
    sheet.reset_dimensions()  # Some programs write a wrong size, which would hide rows.
    rows: list[Row] = [
        (f"{title}:{number}", ["" if value is None else str(value) for value in values])
        for number, values in enumerate(sheet.iter_rows(values_only=True), start=1)
    ]
    return title, sheet.sheet_state == "visible", rows


def _table(name: object, rows: Iterator[Row], layout: Layout, skipped: Skipped) -> Table:
    above: list[Sequence[str]] = []
    for _, cells in islice(rows, _MAX_ROWS_ABOVE_HEADER):
        if columns := find_columns(cells, layout):
            skipped.add("rows above the header", name, sum(map(any, above)))
            return Table(cells, columns, rows)
        above.append(cells)
    raise unknown_header(name, max(above[:3], key=lambda cells: sum(map(bool, cells)), default=[]), layout)
