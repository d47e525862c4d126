"""Days: by the calendar, by their weekday, by a holiday's name, or counted from another day.

`which` is -1 for "last", 0 for "this" and 1 for "next". A `calendar_date` is one that names its day of the month.
"""

from datetime import date, timedelta

from dialog_runtime.understanding.quantities import days
from dialog_runtime.understanding.quantities.chart import Rules
from dialog_runtime.understanding.quantities.durations import UNITS
from dialog_runtime.understanding.quantities.numerals import DateFields
from dialog_runtime.understanding.quantities.values import UNSAID, Day, Duration, Now, Number, Period

rule = Rules()

DAY = "day:ordinal|dotted_ordinal|number|marked_day"
MONTH = "month:month|short_month|marked_month"
WEEKDAY = "weekday:weekday|short_weekday"
_GAP = "dash|slash|dot?"
_WEEKDAY_NAMES = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")


@rule("marked_day", "number day_mark")
@rule("marked_month", "number month_mark")
@rule("marked_year", "number year_mark", "number:year year_mark", "year_word number:year")
def _marked(number: Number) -> int | None:
    return number if isinstance(number, int) and number > 0 else None


@rule("marked_year", "era number:number|first_year year_mark")
def _of_era(era: int, number: Number) -> int | None:
    return era + number - 1 if isinstance(number, int) and number > 0 else None


@rule("after_next", "after|before which")
def _two_away(which: int) -> int | None:
    """Two steps away: "the week after next", "the year before last"."""
    return 2 * which or None


@rule("marked_year", "duration ago", "ago_before duration")
def _years_ago(duration: Duration, now: Now) -> int | None:
    return now().year - duration.months // 12 if duration.unit == "year" and not duration.months % 12 else None


rule.alias("possessive", "apostrophe possessive_ending")
rule.alias("whole_year", "it:marked_year")


@rule("marked_year", "which year_word", "year_word which:which_after|after_next", "which:near_year")
def _near_year(which: int, now: Now) -> int:
    return now().year + which


# What may follow a day and month as their year. Two digits need a sign that they are one: 5 May '27, 5-May-27.
rule.alias(
    "year_after",
    "comma|dash|slash|dot? of? the? it:year|marked_year",
    "comma? apostrophe it:two_digits",
    "dash|slash|of it:two_digits",
    "in the? it:year|marked_year",
)


@rule("year_after", "at year")
def _year_and_no_time(year: int) -> int | None:
    return year if year % 100 >= 60 else None


@rule(
    "calendar_date",
    f"{DAY} day_word? of|dash|slash|dot? {MONTH} year:year_after?",
    f"{DAY} {MONTH} dot year:year",
    f"{MONTH} {_GAP} the|of? {DAY} year:year_after?",
    f"year:year|marked_year comma? on? the? {DAY} of? {MONTH}",
    f"year:year|marked_year of|on|comma|dash|slash|dot|possessive? {MONTH} of|dash|slash|dot? {DAY}",
    f"year:year slash|dash {DAY} slash|dash {MONTH}",
    f"{DAY} slash|dash year:year slash|dash {MONTH}",
    f"{MONTH} slash|dash year:year slash|dash {DAY}",
    "day:dotted_ordinal month:ordinal|dotted_ordinal year:year?",
    "day:number of month:number of year",
    "on day:ordinal month:ordinal year:year?",
    "day:ordinal slash? month:dotted_ordinal year:year?",
)
@rule("cued_date", "day_article day:number of month:number")
def calendar_date(day: Number, month: int, now: Now, year: int | None = None) -> Day | None:
    if not (isinstance(day, int) and isinstance(month, int) and 1 <= day <= 31):
        return None
    return days.calendar_day(now().date(), day, month, year)


@rule("asked_date", f"{DAY} of? {MONTH} year:two_digits", f"{MONTH} {DAY} comma? year:two_digits")
def _with_short_year(day: Number, month: int, year: int, now: Now) -> Day | None:
    return calendar_date(day, month, now, year)


@rule("calendar_date", f"{DAY} of? {MONTH} year:two_digits", f"{MONTH} {DAY} comma? year:two_digits")
def _with_late_year(day: Number, month: int, year: int, now: Now) -> Day | None:
    """A number that is too high for a day or an hour is a year without being asked for."""
    return calendar_date(day, month, now, year) if year > 31 else None


@rule("calendar_date", "fields:numeric_date year:year_after?", "fields:dotted_date ordinal_dot year:year?")
@rule("asked_date", "fields:dotted_date")
def _numeric(fields: DateFields, now: Now, year: int | None = None) -> Day | None:
    if year and fields.year is not None:
        return None
    return days.calendar_day(now().date(), fields.day, fields.month, year or fields.year)


@rule("calendar_date", "era fields:numeric_date")
def _numeric_of_era(era: int, fields: DateFields, now: Now) -> Day | None:
    return _numeric(fields._replace(year=era + fields.year - 1), now) if fields.year else None


@rule("asked_date", "first:number month_first:date_dash second:number")
def _dashed(first: Number, month_first: bool, second: Number, now: Now) -> Day | None:
    """Two numbers with a dash: 4-22 where the month comes first, and 22-4 anywhere. Not 3-5, which may be a range."""
    if month_first and first <= 12 and (second > 12 or second <= first) and isinstance(first, int):
        return calendar_date(second, first, now)
    return calendar_date(first, second, now) if first > 12 >= second and isinstance(second, int) else None


@rule("asked_date", "day:number month:number year:year|two_digits")
def _spaced(day: Number, month: Number, year: int, now: Now) -> Day | None:
    """A date with spaces, where the order is in no doubt: "18 08 1978"."""
    return calendar_date(day, month, now, year) if day > 12 and isinstance(month, int) else None


@rule("calendar_date", "day:marked_day")
@rule("cued_date", "on the? day:ordinal|dotted_ordinal", "day_article day_word? day:number", "the day_word day:number")
@rule("calendar_date", f"{DAY} day_word? of the? month_word")
@rule("cued_date", "by|from the day:ordinal")
@rule("numbered_date", "the day:number nth")
@rule("asked_date", "day:ordinal|dotted_ordinal")
def day_of_month(day: Number, now: Now) -> Day | None:
    return days.calendar_day(now().date(), day) if isinstance(day, int) and 1 <= day <= 31 else None


@rule("cued_date", "day:ordinal")
def _high_ordinal(day: int, now: Now) -> Day | None:
    """An ordinal alone is a day only from the 10th on. "The 3rd" is more likely to pick a result."""
    return day_of_month(day, now) if day >= 10 else None


@rule(
    "calendar_date",
    f"{DAY} day_word? of the? period:near_month",
    f"{DAY} of the? month_word of period:named_month",
    "day:ordinal|dotted_ordinal of the? period:named_month",
    "day:ordinal|dotted_ordinal period:near_month",
    "period:near_month of? day:marked_day",
    "period:near_month|named_month comma? on? the? day:ordinal|dotted_ordinal",
    "period:near_month|named_month comma? day_article day_word? day:number",
)
def _day_in_month(day: Number, period: Period, now: Now) -> Day | None:
    is_one_month = len(period.options) == 1
    first = period.options[0][0]
    return calendar_date(day, first.month, now, first.year if is_one_month else None)


@rule(
    "date",
    "last day_word of|in the? period:named_month|near_month|the_month|named_year|the_year",
    "end of? the? period:named_month|near_month|the_month",
    "period:named_month|near_month of? end",
)
@rule("date", "last day_word of the? period:near_week", "end of? the? period:named_year|the_year")
def _last_day(period: Period, last: int = -1) -> Day:
    return Day(tuple(end + timedelta(last + 1) for _, end in period.options))


@rule("date", "month_mark end")
def _end_of_this_month(now: Now) -> Day:
    return Day((days.end_of_month(now().date()),))


@rule("date", "ordinal day_word of|in the? period:named_month|near_month|named_year")
def _first_day(ordinal: int, period: Period) -> Day | None:
    return Day(tuple(first for first, _ in period.options)) if ordinal == 1 else None


rule.alias("date", "following_date comma? on the? it:calendar_date")  # A week later, on 13 March.
rule.alias("date", "it:calendar_date", "day_word of the? it:date")


@rule("date", "near_day")
def _near_day(near_day: int, now: Now) -> Day:
    return Day((now().date() + timedelta(near_day),))


rule("asked_date", "now_word")(lambda now: _near_day(0, now))


@rule("following_date", "duration afterwards")
def _following(duration: Duration, now: Now) -> Day | None:
    """A date such as "a week later". It counts from today only if no date was named before it."""
    return None if duration.seconds else Day((days.shifted(now().date(), duration),), offset=duration)


@rule("following_date", "duration beforehand")
def _preceding(duration: Duration, now: Now) -> Day | None:
    return _following(duration._replace(months=-duration.months, days=-duration.days), now)


@rule("following_date", "the? count:days_off", "the count:day_word after")
def _days_off(count: int, now: Now) -> Day | None:
    """A day counted from an earlier date: "the next day", "the same day"."""
    return _following(Duration(0, count, 0, UNSAID), now)


rule("following_date", "the day_word before")(lambda now: _days_off(-1, now))


@rule("following_date", "same_day which week_word")
def _same_day_of_week(which: int, now: Now) -> Day | None:
    return _following(Duration(0, 7 * which, 0, "week"), now)


@rule("date", "weekday", "on weekday:short_weekday")
@rule("short_date", "weekday:short_weekday")
def _weekday(weekday: int, now: Now) -> Day:
    today = now().date()
    return Day((days.coming_weekday(today, weekday), days.coming_weekday(today - timedelta(6), weekday)), "week")


@rule("date", f"latest {WEEKDAY}", "this:which weekday latest:latest_after")
def _latest_weekday(weekday: int, now: Now, this: int = 0) -> Day | None:
    """ "This past Friday" is the latest one, even if that was yesterday."""
    return None if this else Day((days.coming_weekday(now().date() - timedelta(7), weekday),))


@rule("date", f"which {WEEKDAY}", "this:which? weekday which:which_after|after_next")
def _which_weekday(which: int, weekday: int, now: Now) -> Day:
    if which == 0:
        return _weekday(weekday, now)
    if which == -1 and (now().weekday() - weekday) % 7 == 1:  # It may be yesterday, or the week before.
        raise ValueError(weekday)
    return Day((days.coming_weekday(now().date() + timedelta(7 * which - 6 if which > 0 else 7 * which), weekday),))


@rule(
    "date",
    f"which? {WEEKDAY} comma|of|in? the? week:near_week",
    f"week:near_week comma|of|dash|possessive? on|the? {WEEKDAY}",
)
def _weekday_in_week(weekday: int, week: Period) -> Day:
    return Day((days.coming_weekday(week.options[0][0], weekday),))


@rule(
    "date",
    "position:ordinal|dotted_ordinal weekday of|in the? period:named_month|near_month|the_month|named_year|the_year",
    "position:last weekday of|in the? period:named_month|near_month|the_month|named_year|the_year",
    "position:ordinal|dotted_ordinal|last weekday period:near_month",
    "period:named_month|near_month comma|of? the? position:ordinal|last of? weekday",
)
def _nth_weekday(position: int, weekday: int, period: Period, now: Now) -> Day:
    (first, last), *others = period.options
    found = days.nth_weekday(first, last, weekday, position)
    if not others:
        return Day((found,))
    later = days.months_from(first, 12)
    if found < now().date():  # The month is under way, and this day of it has passed.
        return Day((days.nth_weekday(later, days.end_of_month(later), weekday, position), found))
    return Day((found, days.nth_weekday(*others[-1], weekday, position)))


@rule("date", "holiday day_word? year:year_after?", "year:marked_year|year of? holiday")
def _holiday(holiday: str, now: Now, year: int | None = None) -> Day:
    today = now().date()
    if year is not None:
        return Day((_holiday_in(holiday, days.full_years(year, today)[0]),))
    dates = [_holiday_in(holiday, today.year + years) for years in (-1, 0, 1)]
    return Day((min(day for day in dates if day >= today), max(day for day in dates if day <= today)))


def _holiday_in(holiday: str, year: int) -> date:
    """A holiday is written "12 25", "easter -2", "11 thu 4" for the fourth Thursday in November, or "11 27 sun" for
    the first Sunday from 27 November on."""
    month, *rest = holiday.split()
    if month == "easter":
        return days.easter(year) + timedelta(int(rest[0]))
    if rest[0].isdigit():
        day = date(year, int(month), int(rest[0]))
        return days.coming_weekday(day, _WEEKDAY_NAMES.index(rest[1])) if rest[1:] else day
    first = date(year, int(month), 1)
    return days.nth_weekday(first, days.end_of_month(first), _WEEKDAY_NAMES.index(rest[0]), int(rest[1]))


@rule("date", "which day:calendar_date", "day:calendar_date which:which_after")
def _which_date(which: int, day: Day, now: Now) -> Day:
    today = now().date()
    if which == 0:  # "This 12 May", said a week after it, is not next year's.
        recent = [option for option in day.options if option.month == today.month and option.year == today.year]
        return day._replace(options=(*recent, *day.options))
    fitting = [option for option in day.options if (option - today).days * which > 0]
    return day._replace(options=tuple(fitting), recurs=None) if fitting else day


@rule("date", "which holiday", "holiday which:which_after")
def _which_holiday(which: int, holiday: str, now: Now) -> Day:
    return _which_date(which, _holiday(holiday, now), now)


@rule(
    "calendar_date",
    f"{WEEKDAY} dot? comma? on? the? day:calendar_date",
    "day:calendar_date comma|of? on? weekday",
    "day:calendar_date open weekday:weekday|short_weekday|short_weekday_sign close",
)
@rule("date", "weekday comma? day:counted_date", "day:counted_date comma|on? weekday")
def with_weekday(weekday: int, day: Day) -> Day | None:
    return day._replace(weekday=weekday) if day.weekday is None else None


@rule("date", "which weekday comma? on? the? day:calendar_date")
def _with_which_weekday(which: int, weekday: int, day: Day, now: Now) -> Day | None:
    return with_weekday(weekday, _which_date(which, day, now))


@rule("date", "near_day comma? weekday", "weekday near_day")
def _near_weekday(near_day: int, weekday: int, now: Now) -> Day | None:
    return with_weekday(weekday, _near_day(near_day, now))


@rule(
    "cued_date",
    f"{WEEKDAY} comma? on? the? day:ordinal|dotted_ordinal",
    "weekday comma? the day_word? day:number",
    "day_article weekday day:number",
    "the day:ordinal|dotted_ordinal comma weekday",
    "day_article day:number weekday",
)
@rule("asked_date", "weekday day:number")
def _weekday_and_day(weekday: int, day: Number, now: Now) -> Day | None:
    found = day_of_month(day, now)
    return found and with_weekday(weekday, found)


rule.alias("date", "it:counted_date")


@rule(
    "counted_date",
    "in? duration after|from the? day:date|cued_date|asked_date",
    "day:date since_then duration later?",
    "day:date of duration later",
    "day:date plus_sign duration",
)
def _after(duration: Duration, day: Day, now: Now, sign: int = 1) -> Day | None:
    if duration.seconds:
        return None
    start = days.chosen(day, now().date())
    if days.contradicts(day, start):
        raise ValueError(day)
    options = day.options if day.weekday is None else (start,)
    return Day(tuple(days.shifted(option, duration, sign) for option in options))


@rule("counted_date", "day:date in duration")
def _in_from(day: Day, duration: Duration, now: Now) -> Day | None:
    """ "Monday in two weeks", said on a Wednesday, may count from last Monday or from the next."""
    today = now().date()
    if day.recurs == "week" and day.options[0].weekday() < today.weekday():
        raise ValueError(day)
    return _after(duration, day, now)


@rule("counted_date", "duration before the? day:date|cued_date|asked_date", "day:date of|since_then duration ago")
@rule("counted_date", "day:date minus duration")
def _before(duration: Duration, day: Day, now: Now) -> Day | None:
    return _after(duration, day, now, -1)


@rule("date", "duration later of weekday")
def _weekday_weeks_later(duration: Duration, weekday: int, now: Now) -> Day | None:
    day = days.shifted(now().date(), duration)
    return Day((day + timedelta(weekday - day.weekday()),)) if duration.unit == "week" else None


@rule("counted_date", "duration ago of? near_day")
def _ago_from(duration: Duration, near_day: int, now: Now) -> Day | None:
    return _before(duration, _near_day(near_day, now), now)


@rule("counted_date", "duration beyond_day")
def _beyond(duration: Duration, beyond_day: int, now: Now) -> Day | None:
    """In "deux jours après demain", the last two words are not the day after tomorrow."""
    return _after(duration, _near_day(beyond_day, now), now, beyond_day)


@rule(
    "date", "count:number weekday:weekday|weekdays later", "count:number weekday:weekday|weekdays after|from now_word"
)
def _weekdays_ahead(count: Number, weekday: int, now: Now) -> Day | None:
    return _which_weekday(count, weekday, now) if isinstance(count, int) and 0 < abs(count) < 100 else None


@rule("date", "count:number weekday:weekday|weekdays ago", "ago_before count:number weekday:weekday|weekdays")
def _weekdays_behind(count: Number, weekday: int, now: Now) -> Day | None:
    return _weekdays_ahead(-count, weekday, now)


@rule("counted_date", "duration on? day:date")
def _weeks_on(duration: Duration, day: Day, now: Now) -> Day | None:
    """Weeks counted from a coming day: "two weeks on Friday", "a week today"."""
    is_near = (day.options[0] - now().date()).days < 8
    return _after(duration, day, now) if duration.unit in ("week", "fortnight") and is_near else None


@rule("counted_date", "day:date unit")
def _week_on(day: Day, unit: str, now: Now) -> Day | None:
    """A week or two after a day, as the British say it: "Friday week", "Saturday fortnight"."""
    return _weeks_on(Duration(*UNITS[unit], unit), day, now) if unit in ("week", "fortnight") else None


@rule(
    "counted_date",
    "day:date of unit:days_off",
    "day:date unit:days_off_after",
    "unit:days_off|days_from of? the? day:date|cued_date|asked_date",
)
@rule("counted_date", "unit:day_word|week_word after the? day:date|cued_date|asked_date")
def _one_after(unit: int, day: Day, now: Now, sign: int = 1) -> Day | None:
    """A day or a week from another date: "the day after Christmas"."""
    return _after(Duration(0, unit, 0, "day"), day, now, sign)


@rule("counted_date", "unit:day_word|week_word before the? day:date|cued_date|asked_date")
def _one_before(unit: int, day: Day, now: Now) -> Day | None:
    return _one_after(unit, day, now, -1)


@rule("counted_date", "count:ordinal|which? weekday after the? day:date|cued_date|asked_date")
def _weekday_after(weekday: int, day: Day, count: int = 1) -> Day | None:
    """A weekday counted from another date: "the second Monday after Easter"."""
    return _weekday_from(weekday, day, 7 * count - 6) if 0 < count < 53 else None


@rule("counted_date", "count:last? weekday before the? day:date|cued_date|asked_date")
def _weekday_before(weekday: int, day: Day, count: int = -1) -> Day:
    return _weekday_from(weekday, day, 7 * count)


def _weekday_from(weekday: int, day: Day, days_off: int) -> Day:
    return Day(tuple(days.coming_weekday(option + timedelta(days_off), weekday) for option in day.options))
