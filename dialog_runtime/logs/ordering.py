"""Sorting rows into conversations, however an export interleaved or ordered them."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterator
from datetime import datetime
from itertools import pairwise
from unicodedata import normalize

from dialog_runtime.errors import InputError, needs_extra
from dialog_runtime.logs.layout import Layout
from dialog_runtime.logs.records import Entry

NEW_CONVERSATION_AFTER_S = 30 * 60

_LONGEST_TIME_CHARS = 100
_NUMBER = re.compile(r"\d+([.,]\d+)?([eE]\+?\d+)?")
_ROUNDED_NUMBER = re.compile(r"\d([.,]\d+)?[eE]\+[1-9]\d")
_ISO_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")
_YEAR_FIRST = re.compile(r"(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)日?")
_YEAR_LAST = re.compile(r"(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d)\b")
_TIME_OF_DAY = re.compile(r"\d\d?:[\d:.]+\s*([ap]\.?m\.?)?", re.IGNORECASE)
_EPOCH = datetime(1970, 1, 1)
_ANY_DAY = datetime(2000, 1, 1)


def into_conversations(entries: list[Entry], parts: Container[str], layout: Layout) -> list[list[Entry]]:
    """Rows go by their number if they have one, else by their time, else as they stand."""
    if "order" in parts:
        return _arranged(entries, parts, "order", day_first=False)
    first, *others = (_arranged(entries, parts, "time", day_first=way) for way in _date_orders(entries, layout))
    if others and others[0] != first:
        entry = next(entry for entry in entries if _YEAR_LAST.match(entry.time))
        raise InputError(
            f"{entry.place}: in '{entry.time}' either the day or the month comes first, and the order of messages "
            "depends on it. Add --dates day-first or --dates month-first."
        )
    return first


def _date_orders(entries: list[Entry], layout: Layout) -> list[bool]:
    """Whether the day comes first: both answers, if the dates allow both."""
    if layout.dates:
        return [layout.dates == "day-first"]
    dates = {date.group(1, 2) for entry in entries if (date := _YEAR_LAST.match(entry.time))}
    if not dates or any(int(first) > 12 for first, _ in dates):
        return [True]
    return [False] if any(int(second) > 12 for _, second in dates) else [True, False]


def _arranged(entries: list[Entry], parts: Container[str], by: str, *, day_first: bool) -> list[list[Entry]]:
    keys = list(_keys(entries, by, day_first))
    names = _given_names(entries) if "conversation" in parts else _starts(entries, keys, by)
    groups: dict[object, list[int]] = defaultdict(list)
    for index, name in enumerate(names):
        groups[name].append(index)
    rises = Counter(
        keys[later] > keys[earlier]
        for group in groups.values()
        for earlier, later in pairwise(group)
        if keys[later] != keys[earlier]
    )
    # In an export that has the newest first, rows of the same minute are backwards too.
    direction = -1 if rises[False] > 2 * rises[True] else 1
    return [[entries[index] for index in sorted(group[::direction], key=keys.__getitem__)] for group in groups.values()]


def _given_names(entries: list[Entry]) -> Iterator[str]:
    written = name = ""
    for entry in entries:
        if entry.conversation not in ("", written):  # Merged cells name a conversation only in its first row.
            written, name = entry.conversation, normalize("NFKC", entry.conversation)
            if _ROUNDED_NUMBER.fullmatch(name):
                raise InputError(
                    f"{entry.place}: a spreadsheet has rounded the conversation's number to '{name}', so it no longer "
                    "tells conversations apart. Export the file again, with that column as text."
                )
        yield name


def _starts(entries: list[Entry], keys: list[float], by: str) -> Iterator[int]:
    """For each row of a table that names no conversations, the row where its conversation seems to start."""
    start = 0
    for index, entry in enumerate(entries):
        step = keys[index] - keys[max(index - 1, 0)]
        if entry.after_gap or (step < 0 if by == "order" else abs(step) > NEW_CONVERSATION_AFTER_S):
            start = index
        yield start


def _keys(entries: list[Entry], part: str, day_first: bool) -> Iterator[float]:
    """A row with no value stays behind the one above it."""
    written, key = "", 0.0
    for entry in entries:
        if getattr(entry, part) not in ("", written):
            written = getattr(entry, part)
            try:
                key = _seconds(written, day_first)
            except (ValueError, ArithmeticError) as error:
                raise InputError(
                    f"{entry.place}: '{written[:40]}' is no time or number to sort by. "
                    f"Write it like 2026-03-01 18:30, or keep the rows in their order with: --column {part}="
                ) from error
        yield key


def _seconds(written: str, day_first: bool) -> float:
    if len(written) > _LONGEST_TIME_CHARS:
        raise ValueError(written)
    written = normalize("NFKC", written)
    if _NUMBER.fullmatch(written):
        if not math.isfinite(number := float(written.replace(",", "."))):
            raise ValueError(written)
        return number / 1000 if number > 1e11 else number  # Milliseconds, or else a date in the year 5000.
    if _TIME_OF_DAY.fullmatch(written):
        return 0  # With no date, a conversation that runs past midnight would be turned around.
    if date := _YEAR_LAST.match(written):
        day, month = (date[1], date[2]) if day_first else (date[2], date[1])
        written = f"{date[3].rjust(3, '0').rjust(4, '2')}-{month:0>2}-{day:0>2}{written[date.end() :]}"
    elif not _ISO_DATE.match(written) and (date := _YEAR_FIRST.match(written)):
        written = f"{date[1]}-{date[2]:0>2}-{date[3]:0>2}{written[date.end() :]}"
    try:
        moment = datetime.fromisoformat(written)
    except ValueError:
        with needs_extra("train"):
            from dateutil.parser import parse
        moment = parse(written, default=_ANY_DAY)
    return moment.timestamp() if moment.tzinfo else (moment - _EPOCH).total_seconds()
