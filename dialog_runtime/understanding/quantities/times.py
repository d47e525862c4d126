"""Times of day.

A `clock` is a time only with a sign beside it: 1930, seven thirty. A `cued_time` has a weak sign, such as "at".
A `meridiem` or an `in_day_part` makes a time of the number before it. A `day_part` only settles a time that is there.
"""

from fractions import Fraction

from dialog_runtime.understanding.quantities.chart import Rules
from dialog_runtime.understanding.quantities.values import Clock, Duration, Now, Number, Range

rule = Rules()

HOUR = "hour:number|clock|dotted_time"
_ANY = "hour:number|clock|dotted_time|time"
_FIVES = (5, 10, 15, 20, 25)
_LATE_HOURS = {
    "am": range(0),
    "morning": range(1),
    "noon": range(10),
    "pm": range(12),
    "evening": range(1, 12),
    "night": range(5, 12),
}
"""The hours of the dial, from 0 for twelve, that each part of the day puts after noon."""


def clock_of(hour: Number | Clock) -> Clock | None:
    if isinstance(hour, Clock):
        return hour
    return Clock(hour % 24, 0, certain=not 0 < hour <= 12) if isinstance(hour, int) and 0 <= hour <= 24 else None


@rule("time", f"{_ANY} part:meridiem", "part:meridiem_before of? hour:time")
@rule("likely_time", f"part:part_before {HOUR}")
@rule("asked_time", f"{_ANY} part:short_meridiem")
def in_part_of_day(hour: Number | Clock, part: str) -> Clock | None:
    time = clock_of(hour)
    if time is None or time.hour > 12 or (time.hour == 0 and part != "pm"):
        if time and time.hour > 12 and part == "am":
            raise ValueError(time)
        return time and time._replace(certain=True)
    dial = time.hour % 12
    return Clock(dial + 12 * (dial in _LATE_HOURS[part]), time.minute, certain=True)


@rule("time", f"{_ANY} part:in_day_part")
def _before_part_of_day(hour: Number | Clock, part: str) -> Clock | None:
    """Twelve is left unsettled here, since "a quarter to twelve in the morning" is not before midnight."""
    time = clock_of(hour)
    return time if time and time.hour == 12 and not time.certain else in_part_of_day(hour, part)


@rule("asked_time", "now_word")
def _now(now: Now) -> Clock:
    return Clock(now().hour, now().minute, certain=True)


@rule("clock", "oh? hundreds:round")
def _in_hundreds(hundreds: Number, oh: int | None = None) -> Clock | None:
    """An hour said in hundreds: "nineteen hundred", "oh seven hundred"."""
    is_hour = hundreds in range(100, 2400, 100) and hundreds % 1000 and (oh is not None or hundreds > 1200)
    return Clock(int(hundreds // 100), 0, certain=True) if is_hour else None


@rule("time", f"{HOUR} oclock", "hour:fixed_time")
@rule("cued_time", f"at|by about? {HOUR}", f"at {HOUR} hour_mark", "hour:number too_early")
@rule("likely_time", f"around {HOUR}")
@rule("asked_time", "hour:clock|dotted_time")
def _time(hour: Number | Clock) -> Clock | None:
    return clock_of(hour)


@rule("time", "clock hour_mark")
def _military(clock: Clock) -> Clock | None:
    """A 24-hour time with its mark: "0700 hours", but not "100 hours"."""
    return clock if clock.certain else None


@rule("asked_time", "hour:number hour_mark")
def _late_hours(hour: Number) -> Clock | None:
    return clock_of(hour) if hour > 12 else None


@rule("likely_time", "dotted_time")
def _on_the_quarter(dotted_time: Clock) -> Clock | None:
    return dotted_time if dotted_time.minute % 15 == 0 else None


rule.alias("time", "it:time oclock|hour_mark")


@rule("time", "hour:time seconds:number second_mark")
def _with_seconds(hour: Clock) -> Clock:
    return hour


@rule("time", "hour:number oclock and? minutes:number minute_mark?", "at hour:number hour_mark minutes:number")
@rule("time", "hour:number colon minutes:two_digits")
@rule("asked_time", "hour:number hour_mark and? minutes:number minute_mark?")
def _with_minutes(hour: Number, minutes: Number) -> Clock | None:
    time = clock_of(hour)
    return time._replace(minute=int(minutes)) if time and minutes in range(60) else None


@rule("clock", "hour:number dash? minutes:number")
def _spoken(hour: Number, minutes: Number) -> Clock | None:
    return _with_minutes(hour, minutes) if minutes >= 10 else None


@rule("time", "fixed_time minutes:number")
def _past_fixed_time(fixed_time: int, minutes: Number) -> Clock | None:
    """Minutes after noon or midnight: "midi vingt"."""
    time = None if minutes == 12 else _with_minutes(fixed_time, minutes)
    return time and time._replace(certain=True)


@rule("time", "fixed_time hour:time|number")
def _said_twice(fixed_time: int, hour: Number | Clock) -> Clock | None:
    """Noon or midnight, said both as a word and as an hour: "noon twelve", 正午12時."""
    time = clock_of(hour)
    return Clock(fixed_time, time.minute, certain=True) if time and time.hour % 12 == 0 else None


@rule("clock", "hour:number oh digit", "hour:number digit:two_digits")
@rule("cued_time", "at hour:number digit")
def _spoken_with_zero(hour: Number, digit: str | int) -> Clock | None:
    return _with_minutes(hour, int(digit))


@rule("likely_time", "hour:number minutes:number")
def _in_fives(hour: Number, minutes: Number) -> Clock | None:
    return _spoken(hour, minutes) if minutes % 5 == 0 else None


@rule("minutes", "number minute_mark")
def _minutes(number: Number) -> int | None:
    return number if isinstance(number, int) and 0 < number < 60 else None


@rule("time", "hour:number oclock plus? part:fraction")
def _with_quarters(hour: Number, part: Number) -> Clock | None:
    return _with_minutes(hour, 60 * part)


@rule("minutes", "a? part:quarter|half")
def _part_of_hour(part: Fraction) -> int:
    return int(60 * part)


@rule("minutes", "count:number denominator")
def _quarters(count: Number, denominator: int) -> int | None:
    return 45 if (count, denominator) == (3, 4) else None


@rule(
    "time",
    f"minutes:number past the? {_ANY}",
    f"minutes:number after_hour {HOUR}",
    f"minutes past|after the? {_ANY}",
    f"minutes:hour_offset {_ANY}",
)
@rule("time", "hour:time plus|plus_sign minutes", "hour:time plus minutes:number", "hour:time minutes:half_after")
@rule("clock", "hour:number plus|and minutes")
def _past(hour: Number | Clock, minutes: Number) -> Clock | None:
    time = clock_of(hour)
    if time is None or not isinstance(minutes, int) or not 0 < abs(minutes) < 60:
        return None
    hours, minute = divmod(time.hour * 60 + time.minute + minutes, 60)
    return Clock(hours % 24 if time.certain else hours % 12 or 12, minute, time.certain)


@rule(
    "time",
    f"minutes to_hour|before|before_hour the? {_ANY}",
    "hour:time less minutes:minutes|number",
    "hour:time minutes ago",
)
@rule("time", f"minutes:number before_hour {HOUR}")
@rule("clock", "hour:number less minutes:minutes|number")
@rule("asked_time", f"minutes of {_ANY}")
def _to(hour: Number | Clock, minutes: Number) -> Clock | None:
    return _past(hour, -minutes) if minutes > 0 else None


@rule("time", "minutes:number after_hour hour:time")
@rule("asked_time", f"minutes:number after {_ANY}")
def _fives_past(hour: Number | Clock, minutes: Number) -> Clock | None:
    """Minutes past the hour, in fives only. Any other number is more likely a count: "für 2 nach 19 Uhr"."""
    return _past(hour, minutes) if minutes in _FIVES else None


@rule("clock", "hour:number plus minutes:number")
def _and_minutes(hour: Number, minutes: Number) -> Clock | None:
    """An hour "and" some minutes. One minute is left out, since "vingt et un" is a number."""
    return _past(hour, minutes) if minutes > 1 else None


@rule("time", f"at minutes:number to_hour {_ANY}", "minutes:number before_hour hour:time")
@rule("asked_time", f"minutes:digit to_hour {_ANY}", f"minutes:number before {_ANY}")
def _fives_to(hour: Number | Clock, minutes: Number | str) -> Clock | None:
    return _to(hour, int(minutes)) if minutes in (*_FIVES, "5") else None


@rule("time", "minutes:number to_hour hour:time")
@rule("asked_time", f"minutes:number to_hour {HOUR}")
def _falling_to(hour: Number | Clock, minutes: Number) -> Clock | None:
    """ "Ten to nine" is no range, as it would run backwards."""
    time = clock_of(hour)
    if time is None or time.minute or minutes <= (time.hour % 12 or 12):
        return None
    return _to(hour, minutes) if minutes > 24 else _fives_to(hour, minutes)


@rule("time", "duration after|past hour:time", "hour:time of|since_then|plus_sign duration later?")
def _later(duration: Duration, hour: Clock, sign: int = 1) -> Clock | None:
    if duration.months or duration.days or duration.unit == "second":
        return None
    minutes = hour.hour * 60 + hour.minute + sign * duration.seconds // 60
    return Clock(minutes // 60 % 24 if hour.certain else minutes // 60 % 12 or 12, minutes % 60, hour.certain)


@rule("time", "duration before hour:time")
def _earlier(duration: Duration, hour: Clock) -> Clock | None:
    return _later(duration, hour, -1)


@rule(
    "time_range",
    "between first:number|clock|time and the? last:time",
    "from first:number|clock|time to last:time",
    "first:number|time dash|or last:time",
    "first:time to last:time",
)
def _range(first: Number | Clock, last: Clock) -> Range | None:
    """In "11 to 2pm", the start is the last eleven o'clock before the end."""
    if (start := clock_of(first)) is None:
        return None
    if last.certain and not start.certain:
        options = (Clock(start.hour % 12 + half, start.minute, certain=True) for half in (0, 12))
        start = min(
            options, key=lambda option: (last.hour * 60 + last.minute - option.hour * 60 - option.minute) % 1440
        )
    return Range(start, last)


@rule("time_range", "first:number to last:time")
def _bare_range(first: Number, last: Clock) -> Range | None:
    return None if _falling_to(last, first) else _range(first, last)
