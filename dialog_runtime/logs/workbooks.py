"""Excel workbooks, as tables."""

import re
import warnings
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import ZipFile

from dialog_runtime.errors import DialogError, InputError, needs_extra
from dialog_runtime.logs.layout import Layout, UnknownLayout
from dialog_runtime.logs.limits import check_unpacked
from dialog_runtime.logs.records import Skipped
from dialog_runtime.logs.tables import MAX_COLUMNS, Row, Table, table_of
from dialog_runtime.system.files import explained_errors

_EXCELS_LAST_ROW = 2**20
_CARRIAGE_RETURN = re.compile("(?i)_x000D_\n?")
"""As Excel escapes it, with the line feed that usually follows."""


class _Sheet(NamedTuple):
    title: str
    is_visible: bool
    rows: list[Row]


def read_workbook(path: Path, layout: Layout, skipped: Skipped) -> list[Table]:
    """Every visible sheet that has a header."""
    tables, unknown = [], []
    for title, is_visible, rows in _sheets(path):
        if not is_visible:
            skipped.add("hidden sheets", title)
        elif rows:
            try:
                tables.append(table_of(title, iter(rows), layout, skipped))
            except UnknownLayout as error:
                unknown.append(error)
                skipped.add("sheets with no known header", title)
    if unknown and not tables:
        raise unknown[0]
    return tables


def _sheets(path: Path) -> list[_Sheet]:
    with needs_extra("train"):
        from openpyxl import load_workbook
    with explained_errors(path), path.open("rb") as file:
        try:
            check_unpacked(path, sum(member.file_size for member in ZipFile(file).infolist()), whole=True)
            # openpyxl warns of each style and extension that it would lose in saving.
            with (
                warnings.catch_warnings(action="ignore"),
                closing(load_workbook(file, read_only=True, data_only=True)) as workbook,
            ):
                sheets = ((f"{path}[{sheet.title}]", sheet) for sheet in workbook.worksheets)
                return [_Sheet(name, sheet.sheet_state == "visible", [*_rows(sheet, name)]) for name, sheet in sheets]
        except (DialogError, MemoryError):
            raise
        except Exception as error:  # For a damaged file, zipfile and openpyxl raise errors of every kind.
            raise InputError(
                f"{path}: this is not a whole Excel workbook ({error}). Save it again as .xlsx."
            ) from error


def _rows(sheet: Any, title: str) -> Iterator[Row]:
    """Empty cells and rows at the end are left out, since a sheet can be formatted far beyond its contents."""
    sheet.reset_dimensions()  # Some programs write a wrong size, which would hide rows.
    last = 0
    for number, values in enumerate(sheet.iter_rows(values_only=True), start=1):
        if number > _EXCELS_LAST_ROW:
            raise ValueError(f"a sheet has over {_EXCELS_LAST_ROW:,} rows")
        cells = ["" if value is None else _CARRIAGE_RETURN.sub("\n", str(value)) for value in values[:MAX_COLUMNS]]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield from [(f"{title}:{last + 1}", [])] * (number - last - 1)
            yield f"{title}:{number}", cells
            last = number
