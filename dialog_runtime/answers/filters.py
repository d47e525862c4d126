"""Template filters that write the values of slots out as people do in the bot's language."""

import re
from collections.abc import Callable
from datetime import date
from decimal import Decimal, InvalidOperation
from functools import cached_property
from typing import Any

from jinja2 import pass_context
from jinja2.runtime import Context

from dialog_runtime.answers import template_limits as limits
from dialog_runtime.answers.variables import NOW
from dialog_runtime.languages.folders import code_and_region
from dialog_runtime.languages.language import Language
from dialog_runtime.languages.locales import Locale, locale_of

_DURATION = re.compile(
    r"P(?:(?P<year>\d+)Y)?(?:(?P<month>\d+)M)?(?:(?P<week>\d+)W)?(?:(?P<day>\d+)D)?"
    r"(?:T(?:(?P<hour>\d+)H)?(?:(?P<minute>\d+)M)?(?:(?P<second>\d+)S)?)?"
)
_GROUP_DIGITS = 4


class Filters:
    """Each raises ValueError for a value that is not of its type."""

    def __init__(self, language: Language, tag: str) -> None:
        self._language, self._tag = language, tag

    def by_name(self) -> dict[str, Callable[..., str]]:
        @pass_context
        def written_date(context: Context, value: Any, pattern: str | None = None) -> str:
            day = date.fromisoformat(str(value)[:10])
            if pattern:
                limits.check_call("date", (pattern,))
                return day.strftime(pattern)
            return self.day(day, context[NOW]().year)

        @pass_context
        def written_period(context: Context, value: Any) -> str:
            return self.period(str(value), context[NOW]().year)

        plain = {"number": self.number, "money": self.money, "duration": self.duration, "phone": self.phone}
        return {"date": written_date, "period": written_period, "digits": digits, **plain}

    @cached_property
    def _locale(self) -> Locale:
        return locale_of(self._tag)

    def day(self, day: date, this_year: int) -> str:
        """A date with its weekday, and with its year unless that is the current one."""
        language, locale = self._language, self._locale
        if not language.date_format:
            return locale.write_date(day, locale.full_format)
        pattern = language.date_format if day.year == this_year else language.date_format_with_year
        return locale._replace(weekdays=language.weekdays).write_date(day, pattern)

    def period(self, value: str, this_year: int) -> str:
        first, last = map(date.fromisoformat, value.split("/"))
        locale = self._locale
        pattern = locale.day_format if first.year == last.year == this_year else locale.year_format
        return " – ".join(locale.write_date(day, pattern) for day in sorted({first, last}))

    def number(self, value: Any) -> str:
        return self._locale.write_number(_exact(value))

    def money(self, value: Any, currency: str | None = None) -> str:
        """Cents are shown if there are any, and nothing is rounded away."""
        amount = _exact(value)
        places = -int(amount.normalize().as_tuple().exponent)
        written = self._locale.write_number(abs(amount), max(places, 2) if places > 0 else 0)
        if currency:
            sign = self._locale.signs.get(currency, currency)
            # A sign that ends in a letter must not touch the digits.
            pattern = self._locale.money_format.replace(
                "{sign}{sum}", "{sign} {sum}" if sign[-1].isalpha() else "{sign}{sum}"
            )
            written = pattern.format(sign=sign, sum=written)
        return f"-{written}" if amount < 0 else written

    def duration(self, value: Any) -> str:
        if not (match := _DURATION.fullmatch(str(value))):
            raise ValueError(f"'{value}' is not a duration such as PT1H30M.")
        counts = {unit: int(count) for unit, count in match.groupdict().items() if count}
        if counts.keys() == {"day"} and counts["day"] and counts["day"] % 7 == 0:
            counts = {"week": counts["day"] // 7}
        return " ".join(self._locale.units[unit][count != 1].format(count) for unit, count in counts.items())

    def phone(self, value: Any) -> str:
        """In national format for the bot's region, or else international. One with no country code is unchanged."""
        if not (number := str(value)).startswith("+"):
            return number
        import phonenumbers  # Only a bot that writes phone numbers pays for the import.

        try:
            parsed = phonenumbers.parse(number)
        except phonenumbers.NumberParseException as error:
            raise ValueError("The value is not a phone number.") from error
        is_home = parsed.country_code == phonenumbers.country_code_for_region(code_and_region(self._tag)[1] or "ZZ")
        styles = phonenumbers.PhoneNumberFormat
        return phonenumbers.format_number(parsed, styles.NATIONAL if is_home else styles.INTERNATIONAL)


def digits(value: Any, group: int = _GROUP_DIGITS) -> str:
    """Digits in groups with spaces between them. With `group=1`, a speech synthesiser says each digit."""
    written = str(value)
    return " ".join(written[start : start + group] for start in range(0, len(written), group))


def _exact(value: Any) -> Decimal:
    try:
        number = Decimal(str(value))
    except InvalidOperation:
        raise ValueError(f"'{value}' is not a number.") from None
    if not number.is_finite() or abs(number.adjusted()) > 100:
        raise ValueError(f"'{value}' is too large or too small to write out.")
    return number
