"""What digits and the marks between them may mean: 1,250.50, 14/6/62, 7.30."""

import re
from fractions import Fraction
from typing import Any, NamedTuple

from dialog_runtime.languages.locales import Locale
from dialog_runtime.understanding.quantities.values import Clock, simplified

NUMERAL_TAGS = frozenset(
    {"number", "two_digits", "year", "clock", "time", "dotted_time", "dotted_date", "numeric_date", "fraction"}
    | {"written_fraction", "foreign_decimal"}
)

_MOST_DIGITS = 15
"""The most digits that a float holds exactly."""
_MARK = re.compile(r"(\D)")
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:(\D)(?:\d{2}\1)*\d{3}(?:\1\d{3})*)")


class DateFields(NamedTuple):
    day: int
    month: int
    year: int | None


def meanings(numeral: str, locale: Locale) -> dict[str, Any]:
    """What a numeral may mean, by tag. It is empty for one that means nothing, such as 25:61."""
    if len(numeral) > 2 * _MOST_DIGITS:
        return {}
    if numeral.isdigit():
        return _of_digits(numeral)
    if numeral.startswith("-"):
        positive = meanings(numeral[1:], locale).get("number")
        return {"number": -positive} if positive is not None else {}
    if "e" in numeral:
        number = Fraction(numeral)
        return {"number": simplified(number)} if 10**-_MOST_DIGITS < number < 10**_MOST_DIGITS else {}
    if numeral.startswith("."):
        return {"number": simplified(Fraction(numeral))}
    pieces = _MARK.split(numeral.replace(" / ", "/").replace(" - ", "-").replace("\\", "/").replace(";", ":"))
    return {} if "" in pieces else _of_parts(numeral, pieces[::2], "".join(pieces[1::2]), locale)


def _of_parts(numeral: str, parts: list[str], marks: str, locale: Locale) -> dict[str, Any]:
    found: dict[str, Any] = {}
    if marks in (":", "::", ".") and len(parts[1]) == 2 and (clock := _clock(parts[0], parts[1])):
        found["dotted_time" if marks == "." else "time"] = clock
    if marks in ("/", ".", "//", "/,", "..", "--", "  ") and (fields := _date_fields(parts, locale)):
        found["dotted_date" if marks in (".", "  ") else "numeric_date"] = fields
    if marks == "/" and int(parts[1]):
        found["fraction"] = Fraction(int(parts[0]), int(parts[1]))
        if parts[1] in ("2", "3", "4", "8", "16"):  # Only these may follow a whole number, as in 2 1/2.
            found["written_fraction"] = found["fraction"]
    if not marks.strip(".,' 、٫٬") and sum(map(len, parts)) <= _MOST_DIGITS:
        number = _number(numeral, marks[-1], parts[-1], locale)
        if number is not None:
            found["number"] = number
        elif marks == "," and len(parts[1]) == 2:  # Only a currency shows that 12,50 is no list.
            found["foreign_decimal"] = Fraction(".".join(parts))
        if isinstance(number, int) and 1900 <= number < 2100:  # A year may be written with a separator: 2.018.
            found["year"] = number
    return found


def _of_digits(digits: str) -> dict[str, Any]:
    found: dict[str, Any] = {}
    if len(digits) <= 2 or (len(digits) <= _MOST_DIGITS and digits[0] != "0"):
        found["number"] = int(digits)
    if len(digits) == 2:
        found["two_digits"] = int(digits)
    elif len(digits) == 4 and "1" <= digits < "22":
        found["year"] = int(digits)
    elif len(digits) == 8 and digits[:2] in ("19", "20") and "01" <= digits[4:6] <= "12":
        found["dotted_date"] = DateFields(int(digits[6:]), int(digits[4:6]), int(digits[:4]))
    if len(digits) in (3, 4) and (clock := _clock(digits[:-2], digits[-2:])):
        found["clock"] = clock
    return found


def _clock(hour: str, minute: str) -> Clock | None:
    if len(hour) > 2 or int(hour) > 24 or int(minute) > 59:
        return None
    return Clock(int(hour) % 24, int(minute), certain=hour[0] == "0" or int(hour) > 12)


def _date_fields(parts: list[str], locale: Locale) -> DateFields | None:
    if len(parts) == 3 and (len(parts[0]) == 4 or (locale.year_format.startswith("{year}") and len(parts[2]) < 3)):
        return DateFields(int(parts[2]), int(parts[1]), int(parts[0]))
    if len(parts[0]) > 2 or len(parts[1]) > 2 or (len(parts) == 3 and len(parts[2]) not in (2, 4)):
        return None
    day, month, *year = map(int, parts)
    if month > 12 or (locale.month_first and day <= 12):
        day, month = month, day
    return DateFields(day, month, year[0] if year else None) if 1 <= month <= 12 and 1 <= day <= 31 else None


def _number(numeral: str, last_mark: str, last_part: str, locale: Locale) -> int | Fraction | None:
    """1.500 depends on the locale. 1.500,25 and 1,500.25 and 2.5 do not."""
    whole = numeral[: -len(last_part) - 1]
    is_decimal_mark = last_mark in (locale.decimal, "٫")
    if _GROUPED.fullmatch(numeral) and not (is_decimal_mark and whole.isdigit()):
        return int(_MARK.sub("", numeral))
    if whole.isdigit():
        # Where the point is the decimal mark, 1,3 is as likely to be a list.
        is_fraction = is_decimal_mark or last_mark == "."
    else:
        is_fraction = last_mark in ".,٫" and last_mark not in whole and bool(_GROUPED.fullmatch(whole))
    return simplified(Fraction(int(_MARK.sub("", numeral)), 10 ** len(last_part))) if is_fraction else None
