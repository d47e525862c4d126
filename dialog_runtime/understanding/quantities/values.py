"""What phrases mean, before any slot's type or limits are applied."""

from collections.abc import Callable
from datetime import date, datetime
from fractions import Fraction
from typing import Any, Literal, NamedTuple

from msgspec import Struct

Now = Callable[[], datetime]
Number = int | Fraction

UNSAID = ""
"""The unit of a duration that was only implied, as in "the next day"."""


def simplified(number: Number) -> Number:
    """A whole number is always an int, so that `isinstance` tells."""
    return number.numerator if number.denominator == 1 else number


def plain(number: Number) -> int | float:
    return number.numerator if number.denominator == 1 else float(number)


class Money(NamedTuple):
    amount: Number
    currencies: frozenset[str]
    """The codes of the currencies that it may be in: "$" has several. Empty for "50 cents", which may be in any."""


class Clock(NamedTuple):
    hour: int
    minute: int
    certain: bool
    """False if it could be either am or pm."""


class Day(NamedTuple):
    options: tuple[date, ...]
    """The dates that it may be, the likeliest first. A slot's limits choose."""
    recurs: Literal["week", "month", "year"] | None = None
    """How often a day of that name comes: Friday, the 5th, 5 May."""
    weekday: int | None = None
    """A weekday that was said with it, and may contradict it."""
    offset: "Duration | None" = None
    """For "the next day" and "a week later": how far it is from a date that was named before, if one was."""


class Duration(NamedTuple):
    """Months, days and seconds are kept apart, because none is a fixed number of the next."""

    months: int
    days: int
    seconds: int
    unit: str
    """The smallest unit that was said."""


class Period(NamedTuple):
    options: tuple[tuple[date, date], ...]
    """The first and last days that it may have, the likeliest first."""


class Range(NamedTuple):
    """From one day or time to another."""

    first: Day | Clock
    last: Day | Clock


class Party(NamedTuple):
    """A head count that was spelt out, as "my wife and I"."""

    size: int


class Quantity(Struct, frozen=True):
    """A whole phrase of a message. `start` and `end` are its place in the text."""

    start: int
    end: int
    kind: str
    value: Any
    first: int
    last: int
    """The phrase runs from word `first` up to, but not including, word `last`."""
