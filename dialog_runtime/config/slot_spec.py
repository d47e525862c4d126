"""One entry under `slots:` in bot.yaml."""

import math
import re
from datetime import date, time
from functools import cached_property
from typing import Any, Literal

from msgspec import Struct

from dialog_runtime.config.convert import BOOLEANS

DONT_CARE = "dontcare"
"""The value of a slot for which the user will take anything."""

Value = str | int | float | bool
"""A date is "2026-03-03", a time "09:00", and a listed or queried value is as listed or stored."""

SlotValue = Value | list[Any]
"""A `many` slot holds a list of values. An order holds a list of lines: dicts of item, count and options."""

QUANTITY_TYPES = frozenset({"number", "money", "date", "time", "duration", "period", "digits", "phone", "email"})
"""The types of slot whose values the grammar of quantities finds."""

SPAN_TYPES = frozenset({"name", "address"})
"""The types of slot whose values a model finds in a message."""

Limit = float | date | time

_LISTS_KINDS = re.compile(r"(?i)\b(?:distinct|group\s+by)\b")
_KEY_COLUMN = re.compile(r"(?i)\W*select\s+distinct\W+(?:[\w.]*[._])?(?:id|key|code|number|ref|reference|email|name)\b")
_CODE = re.compile(r"\d{3}")
_LIMIT_FORMS = {
    "number": "a number",
    "money": "a number",
    "date": "a date such as 2026-03-01, or a number of days from today",
    "period": "a date such as 2026-03-01, or a number of days from today",
    "time": "a time such as 18:30",
}
_TYPE_KEYS = {
    "currency": ("money", "[A-Z]{3}", "a code in capitals, such as EUR"),
    "length": ("digits", r"[1-9]\d?", "a number from 1 to 99"),
    "region": ("phone", "[A-Z]{2}", "a code in capitals, such as GB"),
}


class SlotSpec(Struct, frozen=True, kw_only=True, dict=True):
    """A value that the bot listens for."""

    values: tuple[str, ...] | dict[str, tuple[str, ...]] = ()
    """The values, or each value with its synonyms."""
    query: str | None = None
    """SQL whose first column gives values, besides any listed ones."""
    refresh_s: float = 300
    """Seconds after which the query is run again."""
    type: (
        Literal[
            "number",
            "money",
            "date",
            "time",
            "duration",
            "period",
            "digits",
            "phone",
            "email",
            "yes/no",
            "pattern",
            "name",
            "address",
            "text",
        ]
        | None
    ) = None
    """The kind of value, for a slot that has no list of them."""
    pattern: str | None = None
    """A regular expression for the value, in any letter case. Its first group, if it has one, is what is kept."""
    min: str | None = None
    """The lowest number, the earliest time, or the earliest date (also as days from today)."""
    max: str | None = None
    """The highest number, the latest time, or the latest date (also as days from today)."""
    decimals: bool = False
    """Whether a number may have a fraction."""
    currency: str | None = None
    """The currency of a sum of money, as a code such as EUR. A sum in another one is refused."""
    length: int | None = None
    """How many digits there must be."""
    region: str | None = None
    """The country of phone numbers that are said without theirs, as a code such as GB. By default, the language's."""
    clock: Literal["12h", "24h"] = "12h"
    """With 24h, a time with no word for the part of the day is taken as written: 5:30 is in the morning."""
    droppable: tuple[str, ...] = ()
    """Endings that people leave off the values, such as "hotel" or "ltd"."""
    everyday: tuple[str, ...] = ()
    """Values or synonyms that are also ordinary words. They count only after a cue or a question."""
    typos: bool = True
    """Whether a listed or queried value may be slightly misspelt. One with a digit never may."""
    identifier: bool | None = None
    """Whether a value names one thing, such as an order, so that "any" is no answer. See `is_identifier`."""
    ask: str | None = None
    """The question that asks for this slot."""
    buttons: bool = False
    """Whether to offer the listed values as buttons with the question."""
    only_if_asked: bool = False
    """Whether a message fills it only as the answer to its question. Hooks, buttons and `set` always can."""
    open: bool = False
    """Whether an answer that has none of the listed values is taken as free text."""
    interruptions: tuple[str, ...] | None = None
    """The only categories that may interrupt its question, where free text is the answer."""
    called: tuple[str, ...] = ()
    """What people call this slot, if not by its name, as in "any part of town" and "the same day"."""
    before: tuple[str, ...] = ()
    """Cue words that come before a value of this slot, such as "from". Three dots stand for a few words."""
    after: tuple[str, ...] = ()
    """Cue words that directly follow a value of this slot, such as "nights"."""
    group_words: tuple[str, ...] = ()
    """Words, besides the group's name, that turn the conversation to this slot's group."""
    same_as: tuple[str, ...] | dict[str, tuple[str, ...]] = ()
    """Slots of other groups whose values this one takes, also by reference: the group's words, or those given."""
    take_offers: bool = False
    """Whether a value that the previous reply proposed is taken when the user goes along with it."""
    many: bool = False
    """Whether the slot holds a list of values, in the order said."""
    counted: bool = False
    """Whether the slot holds the lines of an order, each an item with its count."""
    options: tuple[str, ...] = ()
    """Slots, such as a size, of which each line of the order has its own value. It implies `counted`."""
    sensitive: bool = False
    """Whether the value is a secret, which no transcript, log or trace shows, and which goes when its task ends."""
    tries: int | None = None
    """How many wrong values a session may give. The default is 3 for a sensitive slot, and no limit for others."""
    validate: str | None = None
    """A hook that judges each new value. None accepts it, and a text refuses it and is said."""

    def __post_init__(self) -> None:
        self._check_source()
        self._check_pattern()
        self._check_limits()
        self._check_list()
        self._check_type_keys()
        if self.open and (self.kind != "listed" or self.is_list):
            raise ValueError("'open' is for a slot that holds one of its 'values'. Use 'type: text', or remove it.")
        if self.buttons and not self.values:
            raise ValueError("'buttons' offers the listed values, and there are none. Add 'values', or remove it.")
        cues = (*self.called, *self.before, *self.after, *self.group_words)
        if any(not part.strip() for cue in cues for part in cue.split("...")):
            raise ValueError("A cue can't be empty, and three dots in one need words on both sides.")
        if self.refresh_s <= 0:
            raise ValueError("'refresh_s' must be a number of seconds above 0.")

    @property
    def kind(self) -> str:
        """The `type`, written or implied. It is "listed" for values from a list or a query."""
        return self.type or ("pattern" if self.pattern else "listed")

    @property
    def limits(self) -> tuple[Limit | None, Limit | None]:
        """`min` and `max`, parsed. For a date, a number is days from today."""
        return self._limit("min", self.min), self._limit("max", self.max)

    @property
    def is_order(self) -> bool:
        return self.counted or bool(self.options)

    @property
    def is_list(self) -> bool:
        return self.many or self.is_order

    @property
    def takes_yes_or_no(self) -> bool:
        return self.kind == "yes/no" or "yes" in self.values or "no" in self.values

    @property
    def takes_any_text(self) -> bool:
        return self.open or self.kind == "text"

    @property
    def max_tries(self) -> int | None:
        return self.tries or (3 if self.sensitive else None)

    def holds(self, value: SlotValue) -> bool:
        """Whether a stored value has the shape that the slot has now."""
        if not isinstance(value, list):
            return not self.is_list or value == DONT_CARE
        return self.is_list and all(isinstance(item, dict) == self.is_order for item in value)

    def value_of(self, written: str) -> SlotValue:
        """A value as a file gives it, in the slot's type. Raises ValueError, which tells what it should be."""
        if self.is_order:
            raise ValueError("lines of an order, which only a hook can give")
        if self.many:
            return [self._single_value(item.strip()) for item in written.split(",")]
        return self._single_value(written)

    def _single_value(self, written: str) -> Value:
        if self.kind == "yes/no":
            if written.lower() not in BOOLEANS:
                raise ValueError("true or false")
            return BOOLEANS[written.lower()]
        if self.kind not in ("number", "money"):
            return written
        if not re.fullmatch(r"-?\d{1,18}(\.\d+)?", written):
            raise ValueError("a number")
        return float(written) if "." in written else int(written)

    @cached_property
    def is_identifier(self) -> bool:
        """Whether a value names one record, such as an order. If `identifier` is unset, it is true when in doubt."""
        if self.identifier is not None:
            return self.identifier
        if self.sensitive or self.tries:
            return True
        if self.query:
            return not _LISTS_KINDS.search(self.query) or bool(_KEY_COLUMN.match(self.query))
        if self.values:
            return all(_CODE.search(value) for value in self.values)
        return self.kind in ("pattern", "text", "digits", "phone", "email", *SPAN_TYPES) or (
            self.kind in ("number", "money") and self.max is None
        )

    def _check_source(self) -> None:
        listed = bool(self.values or self.query)
        if listed and self.kind != "listed":
            raise ValueError(f"A {self.kind} slot takes no 'values' or 'query'. Keep one or the other.")
        if not listed and self.kind == "listed" and not self.same_as:
            raise ValueError("A slot needs 'values', a 'query', a 'pattern' or a 'type' (type: text takes anything).")

    def _check_list(self) -> None:
        if self.is_order and self.kind != "listed":
            raise ValueError("'counted' and 'options' are for the items of an order. Give 'values' or a 'query'.")
        if self.is_list and (self.sensitive or self.kind in ("text", "yes/no")):
            raise ValueError("A sensitive, text or yes/no slot holds one value. Remove 'many'.")
        if self.tries is not None and self.tries < 1:
            raise ValueError("'tries' must be 1 or more.")

    def _check_pattern(self) -> None:
        if (self.kind == "pattern") != bool(self.pattern):
            raise ValueError("'pattern' and 'type: pattern' go together. Give a 'pattern' and no other type.")
        try:
            matches_nothing = self.pattern and re.fullmatch(self.pattern, "")
        except re.error as error:
            raise ValueError(f"'pattern' is not a regular expression: {error}.") from error
        if matches_nothing:
            raise ValueError("'pattern' matches empty text. Make it require a character, as with + in place of *.")

    def _check_type_keys(self) -> None:
        for key, (kind, form, example) in _TYPE_KEYS.items():
            if (written := getattr(self, key)) is None:
                continue
            if self.kind != kind:
                raise ValueError(f"'{key}' is for a slot of type {kind}. Set the 'type', or remove it.")
            if not re.fullmatch(form, str(written)):
                raise ValueError(f"'{key}' must be {example}, not '{written}'.")

    def _check_limits(self) -> None:
        low, high = self.limits
        # Opening hours may run past midnight, so a time's limits can come in either order.
        if isinstance(low, float) and isinstance(high, float):
            backwards = low > high
        else:
            backwards = isinstance(low, date) and isinstance(high, date) and low > high
        if backwards:
            raise ValueError(f"'min' ({self.min}) is above 'max' ({self.max}). Swap them.")

    def _limit(self, key: str, written: str | None) -> Limit | None:
        if written is None:
            return None
        if self.kind not in _LIMIT_FORMS:
            raise ValueError(
                f"'{key}' is for a slot of type money, period, number, date or time. Set the 'type', or remove it."
            )
        try:
            return _parse_limit(self.kind, str(written))
        except ValueError:
            raise ValueError(f"'{key}' must be {_LIMIT_FORMS[self.kind]}, not '{written}'.") from None


def _parse_limit(kind: str, written: str) -> Limit:
    if kind == "time":
        hour, minute = written.split(":")
        return time(int(hour), int(minute))
    if kind in ("date", "period"):
        return float(written) if re.fullmatch(r"[+-]?\d{1,5}", written) else date.fromisoformat(written)
    if not math.isfinite(number := float(written)):
        raise ValueError(written)
    return number
