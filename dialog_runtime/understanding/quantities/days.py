"""Calendar arithmetic. Each function raises ValueError or OverflowError for a date that does not exist."""

from calendar import monthrange
from datetime import date, datetime, timedelta
from typing import Literal

from dialog_runtime.understanding.quantities.values import Day, Duration

_FARTHEST_YEARS = 100
_SHORT_YEARS_AHEAD = 20
"""A year of two digits is taken to be at most this far ahead, unless a slot's limits say otherwise."""
_RECENT = timedelta(180)


def shifted(day: date, duration: Duration, sign: int = 1) -> date:
    if duration.months > 12 * _FARTHEST_YEARS or duration.days > 366 * _FARTHEST_YEARS:
        raise OverflowError(duration)
    return months_from(day, sign * duration.months) + timedelta(sign * duration.days)


def moment_from(now: datetime, duration: Duration, sign: int) -> datetime:
    if duration.seconds > 366 * 86_400 * _FARTHEST_YEARS:
        raise OverflowError(duration)
    start = datetime.combine(shifted(now.date(), duration, sign), now.timetz())
    # By timestamp, because adding to a wall-clock time is an hour out when the clocks change.
    return datetime.fromtimestamp(start.timestamp() + sign * duration.seconds, now.tzinfo)


def months_from(day: date, months: int) -> date:
    if not months:
        return day
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(year, month + 1, day.day if day.day < 29 else min(day.day, monthrange(year, month + 1)[1]))


def end_of_month(day: date) -> date:
    return day.replace(day=monthrange(day.year, day.month)[1])


def coming_weekday(day: date, weekday: int) -> date:
    """The first date with this weekday, from `day` on. That may be `day` itself."""
    return day + timedelta((weekday - day.weekday()) % 7)


def nth_weekday(first: date, last: date, weekday: int, position: int) -> date:
    """The first, second or (for -1) last such weekday between two dates."""
    start = first + timedelta(7 * (position - 1)) if position > 0 else last + timedelta(7 * position + 1)
    if not first <= (day := coming_weekday(start, weekday)) <= last:
        raise ValueError(position)
    return day


def easter(year: int) -> date:
    """The Sunday after the Church's first full moon of spring."""
    golden, century = year % 19, year // 100
    moon = (19 * golden + 15 + century - century // 4 - (8 * century + 13) // 25) % 30
    moon -= moon == 29 or (moon == 28 and golden > 10)
    return coming_weekday(date(year, 3, 22) + timedelta(moon), 6)


def full_years(year: int, today: date) -> tuple[int, ...]:
    """The full years that a two-digit year may stand for, the likelier first."""
    if year >= 100:
        return (year,)
    century = today.year - today.year % 100
    this, last = century + year, century + year - 100
    return (this, last) if this <= today.year + _SHORT_YEARS_AHEAD else (last, this)


def calendar_day(today: date, day: int, month: int | None = None, year: int | None = None) -> Day:
    """Without its year or month, a date is the next such one, or else the last."""
    if month is not None and year is not None:
        return Day(tuple([date(one, month, day) for one in full_years(year, today)]))
    recurs: Literal["month", "year"] = "year" if month else "month"
    if day <= 28:  # Every month has it, so there is no need to search.
        current = date(today.year, month or today.month, day)
        step = (current < today) - (current > today)
        other = date(today.year + step, month, day) if month else months_from(current, step)
        return Day((other, current) if current < today else (current, other), recurs)
    return Day((_nearest(today, day, month, 1), _nearest(today, day, month, -1)), recurs)


def _nearest(today: date, day: int, month: int | None, step: int) -> date:
    # 29 February can be eight years away.
    for distance in range(0, 9 * step, step):
        years, months = divmod(today.month - 1 + distance, 12) if month is None else (distance, month - 1)
        try:
            found = date(today.year + years, months + 1, day)
        except ValueError:
            continue
        if found == today or (found > today) == (step > 0):
            return found
    raise ValueError(f"{month}-{day}")


def recurrence(day: Day, start: date) -> date:
    """The first date from `start` on that fits a recurring day, such as Friday, the 5th or 5 May."""
    named = day.options[0]
    if day.recurs == "week":
        return coming_weekday(start, named.weekday())
    return _nearest(start, named.day, named.month if day.recurs == "year" else None, 1)


def chosen(day: Day, today: date, low: date = date.min, high: date = date.max) -> date:
    """The likeliest date within the limits, or the likeliest of all. A weekday may show that a recent one is meant."""
    if day.weekday is None and low <= day.options[0] <= high:
        return day.options[0]
    options = [option for option in day.options if low <= option <= high] or day.options
    if day.weekday is not None:
        for option in options:
            if option.weekday() == day.weekday and (option == options[0] or abs(option - today) < _RECENT):
                return option
    return options[0]


def contradicts(day: Day, meant: date) -> bool:
    return day.weekday not in (None, meant.weekday())
