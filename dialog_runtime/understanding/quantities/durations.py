"""Lengths of time, and the days and moments that lie so far from now."""

from datetime import datetime
from fractions import Fraction

from dialog_runtime.understanding.quantities import days
from dialog_runtime.understanding.quantities.chart import Rules
from dialog_runtime.understanding.quantities.values import Day, Duration, Now, Number

rule = Rules()
length_rule = Rules()
"""Rules for a bot that takes lengths of time. They keep "for 3 days from Friday" from being read as one date."""
length_rule.alias("lasting", "for about? it:duration")

UNITS = {
    "second": (0, 0, 1),
    "minute": (0, 0, 60),
    "hour": (0, 0, 3600),
    "day": (0, 1, 0),
    "week": (0, 7, 0),
    "fortnight": (0, 14, 0),
    "month": (1, 0, 0),
    "year": (12, 0, 0),
    "decade": (120, 0, 0),
}
"""The months, days and seconds of each unit, the smallest first."""
_RANKS = {unit: rank for rank, unit in enumerate(UNITS)}


@rule("length", "count:number|a dash|more? unit", "a? count:half of? a? unit", "count:fraction of? a? unit")
def length_of(count: Number, unit: str) -> Duration | None:
    if count < 0:
        return None
    months, all_days, seconds = (size * count for size in UNITS[unit])
    whole_days, part_of_day = divmod(all_days, 1)
    seconds += part_of_day * 86_400
    if months % 1 or seconds % 1:
        raise ValueError("Half a month is no number of days.")
    return Duration(int(months), int(whole_days), int(seconds), unit)


@rule("length", "count:number|a unit and|plus? a? part:half|quarter", "count:number|a unit and|plus part:fraction")
@rule("length", "unit and|plus a? part:half")
def _and_a_part(unit: str, part: Fraction, count: Number = 1) -> Duration | None:
    return length_of(count + part, unit) if part < 1 else None


@rule("length", "count:number hour_mark minutes:number")
def _hours_and_minutes(count: Number, minutes: Number) -> Duration | None:
    """Hours and minutes written together: "1h30"."""
    return length_of(count * 60 + minutes, "minute") if 0 <= minutes < 60 else None


rule("length", "a? minutes_long")(lambda minutes_long: length_of(minutes_long, "minute"))
rule.alias("duration", "it:length")
rule("further", "another unit")(lambda unit: length_of(1, unit))
rule.alias("further", "another it:duration")


@rule("duration", "duration comma? and|plus? length")
def _summed(duration: Duration, length: Duration) -> Duration | None:
    if _RANKS[length.unit] >= _RANKS[duration.unit]:
        return None
    months, whole_days, seconds = (first + second for first, second in zip(duration[:3], length[:3], strict=True))
    return Duration(int(months), int(whole_days), int(seconds), length.unit)


_AHEAD = (
    "in|after about? duration later?",
    "in duration:further",
    "in? duration later",
    "in? duration after|from the? now_word",
)
_BEHIND = ("duration ago", "ago_before about? duration", "duration before now_word")


@rule("date", *_AHEAD)
def _days_ahead(duration: Duration, now: Now, sign: int = 1) -> Day | None:
    if duration.seconds or duration.unit in ("second", "minute", "hour"):
        return None
    return Day((days.shifted(now().date(), duration, sign),))


@rule("date", *_BEHIND)
def _days_behind(duration: Duration, now: Now) -> Day | None:
    return _days_ahead(duration, now, -1)


@rule("moment", *_AHEAD)
def _moment_ahead(duration: Duration, now: Now, sign: int = 1) -> datetime | None:
    """ "In two hours" is a time and a date at once. "In a second" and "in a week and a half" name no moment."""
    if duration.unit == "second" or (duration.seconds and duration.unit in ("week", "fortnight")):
        raise ValueError(duration)
    return days.moment_from(now(), duration, sign) if duration.seconds else None


@rule("moment", *_BEHIND)
def _moment_behind(duration: Duration, now: Now) -> datetime | None:
    return _moment_ahead(duration, now, -1)


def counted_in(duration: Duration, unit: str) -> Fraction | None:
    """How many of a unit a duration is. None where that is not fixed, as with the days of a month."""
    months, whole_days, seconds = UNITS[unit]
    if months:
        return None if duration.days or duration.seconds else Fraction(duration.months, months)
    return (
        None if duration.months else Fraction(duration.days * 86_400 + duration.seconds, whole_days * 86_400 + seconds)
    )


def iso(duration: Duration) -> str:
    """As ISO 8601 writes it: P1Y2M, P14D, PT1H30M."""
    minutes, seconds = divmod(duration.seconds, 60)
    calendar = zip((*divmod(duration.months, 12), duration.days), "YMD", strict=True)
    clock = zip((*divmod(minutes, 60), seconds), "HMS", strict=True)
    date_part, time_part = (
        "".join(f"{count}{letter}" for count, letter in part if count) for part in (calendar, clock)
    )
    return f"P{date_part}T{time_part}" if time_part else f"P{date_part or '0D'}"
