"""Sorting rows into conversations, however an export interleaved or ordered them."""

import math
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import pairwise
from typing import NamedTuple

from dialog_runtime.errors import InputError, needs_extra
from dialog_runtime.logs.layout import Layout

NEW_CONVERSATION_AFTER_S = 30 * 60

_NUMBER = re.compile(r"\d+([.,]\d+)?")
_YEAR_FIRST = re.compile(r"(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)日?")
_YEAR_LAST = re.compile(r"(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d)\b")
_TIME_OF_DAY = re.compile(r"\d\d?:[\d:.]+\s*([ap]\.?m\.?)?", re.IGNORECASE)
_ANY_DAY = datetime(2000, 1, 1)


class Entry(NamedTuple):
    place: str
    parts: dict[str, str]
    after_gap: bool
    """Whether an empty row came before."""


def into_conversations(entries: list[Entry], layout: Layout) -> list[list[Entry]]:
    """Rows go by their number if they have one, else by their time, else as they stand."""
    if not entries:
        return []
    if "order" in entries[0].parts:
        return _arranged(entries, "order", day_first=False)
    first, *others = (_arranged(entries, "time", day_first=way) for way in _date_orders(entries, layout))
    if others and others[0] != first:
        place, parts, _ = next(entry for entry in entries if _YEAR_LAST.match(entry.parts["time"]))
        raise InputError(
            f"{place}: in '{parts['time']}' either the day or the month comes first, and the order of messages "
            "depends on it. Add --dates day-first or --dates month-first."
        )
    return first


def _date_orders(entries: list[Entry], layout: Layout) -> list[bool]:
    """Whether the day comes first: both answers, if the dates allow both."""
    if layout.dates:
        return [layout.dates == "day-first"]
    dates = [match for entry in entries if (match := _YEAR_LAST.match(entry.parts.get("time", "")))]
    if not dates or any(int(date[1]) > 12 for date in dates):
        return [True]
    return [False] if any(int(date[2]) > 12 for date in dates) else [True, False]


def _arranged(entries: list[Entry], part: str, *, day_first: bool) -> list[list[Entry]]:
    keys = _keys(entries, part, day_first)
    groups: dict[object, list[int]] = {}
    for index, name in enumerate(_conversation_names(entries, keys, part)):
        groups.setdefault(name, []).append(index)
    steps = [keys[later] - keys[earlier] for group in groups.values() for earlier, later in pairwise(group)]
    # In an export that has the newest first, rows of the same minute are backwards too.
    direction = -1 if sum(step < 0 for step in steps) > 2 * sum(step > 0 for step in steps) else 1
    return [[entries[index] for index in sorted(group[::direction], key=keys.__getitem__)] for group in groups.values()]


def _conversation_names(entries: list[Entry], keys: list[float], part: str) -> Iterator[object]:
    name: object = None
    for index, entry in enumerate(entries):
        step = keys[index] - keys[max(index - 1, 0)]
        if "conversation" in entry.parts:
            name = entry.parts["conversation"] or name  # Merged cells name a conversation only in its first row.
        elif entry.after_gap or (step < 0 if part == "order" else abs(step) > NEW_CONVERSATION_AFTER_S):
            name = index
        yield name


def _keys(entries: list[Entry], part: str, day_first: bool) -> list[float]:
    """A row with no value stays behind the one above it."""
    keys, known = [], {"": 0.0}
    for place, parts, _ in entries:
        written = parts.get(part, "")
        if written not in known:
            try:
                known[written] = _seconds(written, day_first)
            except (ValueError, OverflowError) as error:
                raise InputError(
                    f"{place}: '{written[:40]}' is no time or number to sort by. Write it like 2026-03-01 18:30, "
                    f"or keep the rows in their order with: --column {part}="
                ) from error
        known[""] = known[written]
        keys.append(known[""])
    return keys


def _seconds(written: str, day_first: bool) -> float:
    if _NUMBER.fullmatch(written):
        if not math.isfinite(number := float(written.replace(",", "."))):
            raise ValueError(written)
        return number / 1000 if number > 1e11 else number  # Milliseconds, or else a date in the year 5000.
    if _TIME_OF_DAY.fullmatch(written):
        return 0  # With no date, a conversation that runs past midnight would be turned around.
    if date := _YEAR_LAST.match(written):
        day, month = (date[1], date[2]) if day_first else (date[2], date[1])
        written = f"{date[3].rjust(3, '0').rjust(4, '2')}-{month:0>2}-{day:0>2}{written[date.end() :]}"
    elif date := _YEAR_FIRST.match(written):
        written = f"{date[1]}-{date[2]:0>2}-{date[3]:0>2}{written[date.end() :]}"
    try:
        moment = datetime.fromisoformat(written)
    except ValueError:
        with needs_extra("train"):
            from dateutil.parser import parse
        moment = parse(written, default=_ANY_DAY)
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
