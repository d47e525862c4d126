"""Labelled examples: a table with a text and a label in each row."""

import csv
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from dialog_runtime.errors import InputError
from dialog_runtime.files import open_text
from dialog_runtime.text import MAX_MESSAGE_CHARS, clean

OUT_OF_SCOPE_LABELS = frozenset({"oos", "out_of_scope", "fallback"})

_TEXT_COLUMNS = ("text", "utterance", "example", "message", "sentence", "query")
_LABEL_COLUMNS = ("label", "category", "intent", "class")
_MAX_LINES_ABOVE_HEADER = 20


class Example(NamedTuple):
    text: str
    label: str | None
    """None for a turn that is out of scope."""


def is_table(path: Path) -> bool:
    return any(suffix.lower() in (".csv", ".tsv") for suffix in path.suffixes[-2:])


def read_examples(path: Path) -> list[Example]:
    with open_text(path) as file:
        top = list(islice(file, _MAX_LINES_ABOVE_HEADER))
        skipped, separator, header = _header(top, path)
        rows = csv.reader(chain(top[skipped:], file), delimiter=separator, skipinitialspace=True, strict=True)
        try:
            numbered = [(rows.line_num + skipped, row) for row in rows if any(map(str.strip, row))]
        except csv.Error as error:
            raise InputError(
                f"{path}:{rows.line_num + skipped}: this is not valid CSV ({error}). Check the quotes."
            ) from error
    return list(_examples(numbered, header, path))


def _header(lines: list[str], path: Path) -> tuple[int, str, list[str]]:
    """The header's line number, the separator that it shows, and its column names."""
    for number, line in enumerate(lines, start=1):
        for separator in ",;\t|":
            names = [name.strip().strip('"').strip().lower() for name in line.split(separator)]
            if set(names) & set(_TEXT_COLUMNS) and set(names) & set(_LABEL_COLUMNS):
                return number, separator, names
    raise InputError(f"{path}:1: no header names a text and a label column. Start the file with the line: text,label")


def _examples(rows: list[tuple[int, list[str]]], header: list[str], path: Path) -> Iterator[Example]:
    columns = [
        next(header.index(name) for name in names if name in header) for names in (_TEXT_COLUMNS, _LABEL_COLUMNS)
    ]
    spellings: dict[str, str] = {}
    for number, row in rows:
        if any(map(str.strip, row[len(header) :])):
            raise InputError(f"{path}:{number}: the row has more cells than the header. Put its text in quotes.")
        text, label = (clean(row[column]).strip() if column < len(row) else "" for column in columns)
        if not text or not label:
            raise InputError(
                f"{path}:{number}: the row has no {'label' if text else 'text'}. Fill it in, or delete it."
            )
        if [text.lower(), label.lower()] != [header[column] for column in columns]:
            label = spellings.setdefault(label.lower(), label)
            yield Example(text[:MAX_MESSAGE_CHARS], None if label.lower() in OUT_OF_SCOPE_LABELS else label)
