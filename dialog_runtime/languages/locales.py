"""How each language and region writes numbers, sums and dates, from an extract of the Unicode CLDR.

`exports/cldr/build.py` makes the extract with Babel, which is a hundred times its size.
"""

import json
from collections.abc import Mapping, Sequence
from datetime import date
from decimal import Decimal
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from dialog_runtime.languages.folders import about, code_and_region

EXTRACT = Path(__file__).with_name("cldr.tsv")
"""A line for each locale: its tag, a tab, and as JSON the fields of `Locale` that differ from its language's."""


class Locale(NamedTuple):
    decimal: str
    group: str
    month_first: bool
    """Whether 4/5 is in April."""
    months: Sequence[str]
    short_months: Sequence[str]
    weekdays: Sequence[str]
    """From Monday."""
    short_weekdays: Sequence[str]
    day_format: str
    """A pattern for `str.format`, as the next three are."""
    year_format: str
    full_format: str
    money_format: str
    units: Mapping[str, Sequence[str]]
    """How to write one, and several, of each unit of time."""
    scales: Mapping[str, int]
    """Words such as "million"."""
    signs: Mapping[str, str]
    """By currency code, for the currencies that have a sign here."""
    currencies: Mapping[str, Sequence[str]]
    """The names of each currency. Only languages with a folder have them."""

    def write_date(self, day: date, pattern: str) -> str:
        month_name, weekday = self.months[day.month - 1], self.weekdays[day.weekday()]
        return pattern.format(year=day.year, month=day.month, day=day.day, month_name=month_name, weekday=weekday)

    def write_day(self, day: date, today: date) -> str:
        """The year is left out when it is the current one."""
        return self.write_date(day, self.day_format if day.year == today.year else self.year_format)

    def write_number(self, number: Decimal | float, places: int | None = None) -> str:
        exact = Decimal(str(number))
        written = f"{exact.normalize():,f}" if places is None else f"{exact:,.{places}f}"
        return written.translate({ord(","): self.group, ord("."): self.decimal})


@lru_cache(maxsize=16)
def locale_of(tag: str) -> Locale:
    """A language that the CLDR does not know gets its neutral conventions."""
    code, region = code_and_region(tag)
    region = region or about(code).get("region", "")
    extract = EXTRACT.read_bytes()
    return Locale(**_entry(extract, "root") | _entry(extract, code) | _entry(extract, f"{code}-{region}"))


def _entry(extract: bytes, tag: str) -> dict[str, Any]:
    start = extract.find(f"\n{tag}\t".encode())
    if start < 0:
        return {}
    fields: dict[str, Any] = json.loads(extract[extract.index(b"\t", start) : extract.index(b"\n", start + 1)])
    return fields
