"""Numbers, dates and times: the shape of a language's rules, and the calendar arithmetic that all languages share."""

import re
from calendar import monthrange
from collections.abc import Callable, Container, Iterable
from datetime import date, datetime, timedelta
from typing import NamedTuple

from dialog_runtime.text.patterns import Pattern

Now = Callable[[], datetime]

_FARTHEST_DAYS = 36_500


class Clock(NamedTuple):
    hour: int
    minute: int
    certain: bool
    """False when it could as well be twelve hours later."""


class Party(NamedTuple):
    """A head count that was spelt out, as "my wife and I"."""

    size: int


Amount = int | float | date | datetime | Clock | Party


class Rule:
    """A pattern and what its matches mean.

    It is tried only at the words in `starts`, where "0" is any that starts with a digit, and only in messages that
    have one of the words in `needs`, if there are any. One that `answers` a kind of slot is tried only when such a
    slot was asked for. One that `guesses` a kind is tried only in a bot that has such a slot, and not when a number
    was asked for.
    """

    def __init__(
        self,
        source: str,
        read: Callable[[re.Match[str], Now], Amount | None],
        starts: Iterable[str],
        *,
        needs: Iterable[str] = (),
        answers: str | None = None,
        guesses: str | None = None,
    ) -> None:
        self.pattern = Pattern(source)
        self.read = read
        self.starts = frozenset(starts)
        self.needs = frozenset(needs)
        self._answers = answers
        self._guesses = guesses

    def applies(self, kinds: Container[str], asked_kind: str | None) -> bool:
        if self._guesses:
            return self._guesses in kinds and asked_kind != "number"
        return self._answers in (None, asked_kind)


def ignore(match: re.Match[str], now: Now) -> None:
    """The meaning of words that only look like a value."""


def clock(hour: int, minute: int = 0, *, afternoon: bool | None = None, padded: bool = False) -> Clock:
    """Raises ValueError for a time that no clock shows."""
    if not (0 <= hour <= 24 and 0 <= minute < 60):
        raise ValueError(f"{hour}:{minute}")
    if afternoon is None or hour > 12:
        return Clock(hour % 24, minute, certain=padded or not 0 < hour < 12)
    return Clock(hour % 12 + 12 * afternoon, minute, certain=True)


def minutes_from(now: datetime, minutes: float) -> datetime:
    if minutes > _FARTHEST_DAYS * 24 * 60:
        raise OverflowError(minutes)
    # By timestamp, because adding to a wall-clock time is an hour out when the clocks change.
    return datetime.fromtimestamp(now.timestamp() + 60 * minutes, now.tzinfo)


def days_from(today: date, days: float) -> date:
    if abs(days) > _FARTHEST_DAYS:
        raise OverflowError(days)
    return today + timedelta(days)


def months_from(today: date, months: int) -> date:
    if abs(months) * 30 > _FARTHEST_DAYS:
        raise OverflowError(months)
    year, month = divmod(today.year * 12 + today.month - 1 + months, 12)
    return date(year, month + 1, min(today.day, monthrange(year, month + 1)[1]))


def coming_weekday(today: date, weekday: int) -> date:
    """Today counts."""
    return days_from(today, (weekday - today.weekday()) % 7)


def weekday_in_week(today: date, weekday: int, weeks_ahead: int) -> date:
    """Weeks start on Monday."""
    return days_from(today, weekday - today.weekday() + 7 * weeks_ahead)


def coming_date(today: date, day: int, month: int | None = None, year: int | None = None) -> date:
    """The first such date from today on, unless the year is given. Raises ValueError if there is none."""
    if year is not None and month is not None:
        return date(year + 2000 if year < 100 else year, month, day)
    # 29 February can be eight years away.
    for months_ahead in range(12 * 8 + 1):
        first = months_from(today.replace(day=1), months_ahead)
        fits = month in (None, first.month) and day <= monthrange(first.year, first.month)[1]
        if fits and first.replace(day=day) >= today:
            return first.replace(day=day)
    raise ValueError(f"{month}-{day}")


def _iso_date(match: re.Match[str], now: Now) -> date:
    return date(int(match[1]), int(match[2]), int(match[3]))


def _digital_time(match: re.Match[str], now: Now) -> Clock:
    return clock(int(match[1]), int(match[2]), padded=match[1].startswith("0"))


def _digits(match: re.Match[str], now: Now) -> int | float:
    number = float(match[0].replace(",", "")) * (1 if match["minus"] is None else -1)
    return int(number) if number.is_integer() else number


ISO_DATE = Rule(r"(\d{4})[-/](\d\d?)[-/](\d\d?)(?![\d-])", _iso_date, "0")
DIGITAL_TIME = Rule(r"(?<!\d:)(\d\d?):(\d\d)(?::\d\d)?(?!:?\d)", _digital_time, "0")
# Digits inside a code, a price or a phone number are not a count.
DIGITS = Rule(
    r"(?<![#$£€¥/])(?<!\d[,.:])(?<![a-z\d]-)(?P<minus>(?<=-))?(?!0\d|(?<=\d{3} )\d{3})"
    r"(?:\d{1,3}(?:,\d{3}){1,3}|\d{1,12})(?:\.\d{1,6})?(?![\d%]|[.,:/-]\d|[a-z]+\d|(?:st|nd|rd|th)\b)",
    _digits,
    "0",
)
