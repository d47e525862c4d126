"""CSV and TSV files, as a table."""

import csv
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path

from dialog_runtime.errors import InputError
from dialog_runtime.logs import switchboard
from dialog_runtime.logs.layout import Layout
from dialog_runtime.logs.limits import read_lines
from dialog_runtime.logs.records import Skipped
from dialog_runtime.logs.tables import (
    MAX_COLUMNS,
    MAX_ROWS_ABOVE_HEADER,
    Row,
    Table,
    find_columns,
    table_of,
    unknown_header,
)

_SEPARATORS = ",;\t|"
_MAX_HEADER_CHARS = 100_000


def read_delimited(path: Path, layout: Layout, skipped: Skipped) -> Table:
    """The separator is the one that makes a header of some row. Only Switchboard's files need no header."""
    lines = read_lines(path)
    top = list(islice(lines, MAX_ROWS_ABOVE_HEADER))
    splits = [
        (number, separator, _cells(line, separator)) for number, line in enumerate(top) for separator in _SEPARATORS
    ]

    def rows(first: int, separator: str, *, quoted: bool = True) -> Iterator[Row]:
        skipped.add("rows above the header", path, sum(bool(line.strip()) for line in top[:first]))
        return _rows(chain(top[first:], lines), separator, path, first + 1, quoted=quoted)

    for number, separator, cells in splits:
        if find_columns(cells, layout):
            return table_of(path, rows(number, separator), layout, skipped)
    for number, separator, cells in splits:
        if switchboard.is_utterance(cells) and not layout.columns:
            # As distributed, with bars, the files quote nothing, so a quotation mark there is text.
            return switchboard.as_table(rows(number, separator, quoted=separator != "|" or top[number][0] == '"'))
    raise unknown_header(f"{path}:1", (cells for number, _, cells in splits if number < 3), layout)


def _cells(line: str, separator: str) -> list[str]:
    """A line may be anything, so this never fails, and is right for a header."""
    cells = next(csv.reader([line[:_MAX_HEADER_CHARS].strip("\n")], delimiter=separator, skipinitialspace=True), [])
    return [cell.strip() for cell in cells[:MAX_COLUMNS]]


def _rows(lines: Iterable[str], separator: str, path: Path, first_line: int, *, quoted: bool) -> Iterator[Row]:
    quote = '"' if quoted else None
    reader = csv.reader(lines, delimiter=separator, quotechar=quote, skipinitialspace=True, strict=True)
    name, line = str(path), first_line
    try:
        for cells in reader:
            yield f"{name}:{line}", cells
            line = first_line + reader.line_num
    except csv.Error as error:
        if "field limit" in str(error):
            raise InputError(
                f"{name}:{line}: a cell is over {csv.field_size_limit():,} characters long. "
                "Close the quotes in this row, or shorten its text."
            ) from error
        raise InputError(f"{name}:{line}: this is not valid CSV ({error}). Check the quotes in this row.") from error
