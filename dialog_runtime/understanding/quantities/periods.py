"""Runs of days: a week, month or year of the calendar, the last so many days, or from one day to another."""

from datetime import date, timedelta

from dialog_runtime.understanding.quantities import days
from dialog_runtime.understanding.quantities.chart import UNCLEAR, Rules
from dialog_runtime.understanding.quantities.dates import DAY, MONTH, day_of_month
from dialog_runtime.understanding.quantities.durations import length_of
from dialog_runtime.understanding.quantities.values import Day, Duration, Now, Number, Period, Range

rule = Rules()
"""The rules that dates build on."""
period_rule = Rules()
"""The rules that only a bot with a period slot needs."""

_ONE_DAY = timedelta(1)


def _months(first: date, count: int) -> tuple[date, date]:
    """The first and last days of `count` months. `first` must be the first of a month."""
    years, month = divmod(first.month - 1 + count, 12)
    return first, date(first.year + years, month + 1, 1) - _ONE_DAY


def _near(noun: str, fixed: str) -> tuple[str, ...]:
    """The patterns for a period counted from now: "next week", "la semaine prochaine", "the week after next", 来週."""
    return f"which {noun}", f"{noun} which:which_after|after_next", f"which:{fixed}"


@rule("near_week", *_near("week_word", "weeks_ahead"))
def _week(which: int, now: Now) -> Period:
    """Weeks start on Monday."""
    today = now().date()
    monday = today + timedelta(7 * which - today.weekday())
    return Period(((monday, monday + timedelta(6)),))


@rule("near_month", *_near("month_word", "months_ahead"))
@rule("the_month", "the? month_word")
def _near_month(now: Now, which: int = 0) -> Period:
    return Period((_months(days.months_from(now().date().replace(day=1), which), 1),))


@rule("named_month", "month", "month:marked_month", f"{MONTH} year:year_after", f"year:marked_year of? {MONTH}")
def _named_month(month: int, now: Now, year: int | None = None) -> Period | None:
    """Without a year, the month under way or the next such one, or else the last."""
    if month > 12:
        return None
    today = now().date()
    coming = today.year + (month < today.month)
    years = (coming, coming - 1) if year is None else days.full_years(year, today)
    return Period(tuple([_months(date(one, month, 1), 1) for one in years]))


@rule("named_month", "which month", "month which:which_after")
def _which_month(which: int, month: int, now: Now) -> Period | None:
    today = now().date()
    step = which if (month - today.month) * which <= 0 else 0
    return _named_month(month, now, today.year + step)


@rule("named_year", "year:marked_year")
@period_rule("period", "in year")
@period_rule("asked_period", "year")
def _year(year: int) -> Period | None:
    return Period((_months(date(year, 1, 1), 12),)) if year >= 1000 else None


rule("the_year", "the year_word")(lambda now: _year(now().year))
period_rule.alias("named_period", "it:near_week|named_year")
period_rule.alias("period", "it:named_period|near_month|named_month")


@period_rule("named_period", *_near("weekend", "weekends_ahead"), "weekend")
def _weekend(now: Now, which: int = 0) -> Period:
    sunday = _week(which, now).options[0][1]
    return Period(((sunday - _ONE_DAY, sunday),))


@period_rule("named_period", "which quarter_word", "quarter_word which:which_after")
def _near_quarter(which: int, now: Now) -> Period:
    today = now().date()
    first = date(today.year, today.month - (today.month - 1) % 3, 1)
    return Period((_months(days.months_from(first, 3 * which), 3),))


@period_rule("named_period", "ordinal quarter_word year:year_after", "quarter_mark ordinal:number year:year_after")
def _numbered_quarter(ordinal: Number, year: int, now: Now) -> Period | None:
    if ordinal not in (1, 2, 3, 4):
        return None
    return Period((_months(date(days.full_years(year, now().date())[0], 3 * int(ordinal) - 2, 1), 3),))


@period_rule("period", "which duration", "duration which:which_after")
def _running(which: int, duration: Duration, now: Now) -> Period | None:
    """ "The last 7 days" end today, and "the next 7 days" start today."""
    if not which or duration.seconds or not (duration.days or duration.months):
        return None
    today, sign = now().date(), 1 if which > 0 else -1
    other = days.shifted(today, duration, sign) - timedelta(sign)
    return Period(((min(today, other), max(today, other)),))


@period_rule("period", "count:number which unit")
def _running_count(count: Number, which: int, unit: str, now: Now) -> Period | None:
    """Like `_running`, with the count first: "les 7 derniers jours"."""
    duration = length_of(count, unit)
    return duration and _running(which, duration, now)


_START = "first:date|cued_date|named_month|near_month|named_period"
_END = "last:date|cued_date|named_month|near_month|named_period"


@period_rule(
    "period", f"from? the? {_START} to|dash|since_then the? {_END} until?", f"between the? {_START} and the? {_END}"
)
def joined(first: Day | Period, last: Day | Period) -> Period:
    """Each possible start goes with the first end that does not come before it."""
    if isinstance(first, Day) and isinstance(last, Day) and first.recurs == "month" and _names_month(last):
        day = first.options[0].day  # The 3rd to 7 May.
        return Period(tuple([(min(days.calendar_day(end, day).options), end) for _, end in spans(last)]))
    starts, ends = [start for start, _ in spans(first)], sorted(end for _, end in spans(last))
    if isinstance(last, Day) and last.recurs and last.weekday is None:
        ends = sorted(days.recurrence(last, start) for start in starts)
    elif isinstance(first, Day) and first.recurs == "year" and len(ends) == 1:  # 3 May to 7 June 2027
        starts = [days.recurrence(first, days.months_from(ends[0], -12) + _ONE_DAY)]
    options = [(start, min(end for end in ends if end >= start)) for start in starts if start <= ends[-1]]
    if not options:
        raise ValueError("It ends before it starts.")
    if isinstance(last, Day) and last.recurs == "year":  # "1 to 10 March", said on the 4th, is the one under way.
        options.sort(key=lambda option: option[1] != last.options[0])
    return Period(tuple(options))


@period_rule("period", f"from? the? first:cued_date to|dash the? {DAY}")
def _days_of_a_month(first: Day, day: Number, now: Now) -> Period | None:
    """A range of days with no month: "del 3 al 7"."""
    last = day_of_month(day, now)
    return last and joined(first, last)


def _names_month(day: Day) -> bool:
    return day.recurs == "year" or len(day.options) == 1


@period_rule("period", f"since the? {_START}", f"{_START} since_after")
def _since(first: Day | Period, now: Now) -> Period:
    today = now().date()
    return Period(((max(start for start, _ in spans(first) if start <= today), today),))


@period_rule("period", "for? duration from the? first:date|cued_date", "from? first:date for|since_then duration")
def _lasting(duration: Duration, first: Day) -> Period | None:
    if duration.seconds or not (duration.days or duration.months):
        return None
    return Period(tuple([(start, days.shifted(start, duration) - _ONE_DAY) for start, _ in spans(first)]))


def spans(days_or_periods: Day | Period) -> tuple[tuple[date, date], ...]:
    """A day is a period of one day. Raises ValueError if its weekday contradicts it."""
    if isinstance(days_or_periods, Period):
        return days_or_periods.options
    fitting = tuple([(day, day) for day in days_or_periods.options if not days.contradicts(days_or_periods, day)])
    if not fitting:
        raise ValueError(days_or_periods)
    return fitting


@rule(
    "date_range",
    f"from? the? {DAY} to|dash|since_then the? last:calendar_date until?",
    f"between the? {DAY} and the? last:calendar_date",
    f"the {DAY} and the? last:calendar_date",
    f"the? {DAY} or the? last:calendar_date",
)
def _sharing_later_month(day: Number, last: Day) -> Range | None:
    """A range whose start takes the month of its end: "3 to 7 May"."""
    if not isinstance(day, int) or not 0 < day < last.options[0].day:
        return None
    return Range(Day(tuple([option.replace(day=day) for option in last.options])), last)


@rule(
    "date_range",
    f"from? the? first:calendar_date to|dash|since_then the? {DAY} until?",
    f"between the? first:calendar_date and the? {DAY}",
)
def _sharing_earlier_month(first: Day, day: Number) -> Range | None:
    """A range whose end takes the month of its start: "May 3 to 7"."""
    if not isinstance(day, int) or not first.options[0].day < day <= 31:
        return None
    return Range(first, Day(tuple([option.replace(day=day) for option in first.options])))


@rule(
    "date_range",
    "from? the? first:calendar_date to|dash the? last:calendar_date",
    "between the? first:calendar_date and the? last:calendar_date",
)
def _sharing_year(first: Day, last: Day) -> Range | None:
    """A range whose start takes its year from its end: "3 May to 7 June 2027"."""
    if first.recurs != "year" or last.recurs:
        return None
    return Range(Day((joined(first, last).options[0][0],)), last)


period_rule.alias(UNCLEAR, f"{DAY} to|dash the? calendar_date")
period_rule("period", "range:date_range")(lambda range: joined(*range))
