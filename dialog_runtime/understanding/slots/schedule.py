"""Values for date, time, duration and period slots. Their limits choose among the things that a phrase may mean."""

from collections.abc import Sequence, Set
from datetime import date, time, timedelta

from msgspec.structs import astuple, replace

from dialog_runtime.languages.locales import locale_of
from dialog_runtime.languages.slot_language import SlotLanguage
from dialog_runtime.understanding.quantities import days, durations
from dialog_runtime.understanding.quantities.chart import UNCLEAR, UNKNOWN, Cell
from dialog_runtime.understanding.quantities.dates import day_of_month
from dialog_runtime.understanding.quantities.neighbours import COUNTED, is_change
from dialog_runtime.understanding.quantities.times import clock_of, in_part_of_day
from dialog_runtime.understanding.quantities.values import UNSAID, Clock, Day, Duration, Period, Quantity
from dialog_runtime.understanding.quantities.vocabulary import Words
from dialog_runtime.understanding.slots.lexicon import Finding, Options
from dialog_runtime.understanding.slots.limits import date_limits, is_open
from dialog_runtime.understanding.slots.mentions import Context
from dialog_runtime.understanding.slots.profiles import Profile

_FIRST_MORNING_HOUR = 9
_REACH_WORDS = 40
_LONGEST_GUESS = timedelta(90)
"""A date that would make a stay longer than this is more likely a slip, which the user should see."""
_NOT_A_LONE_DAY = frozenset({"month", "short_month", "dotted_ordinal", "unit", "weekday", "which", "year"})
_ONE_END = frozenset({"before", "after", "to"})
_RANGE_LINKS = frozenset({"to", "dash", "and", "or", "since_then"})


class ScheduleFinder:
    def __init__(self, slots: list[Profile], language: SlotLanguage) -> None:
        self._language = language
        self._by_name = {slot.name: slot for slot in slots}
        self._dates, self._times, self._durations, self._periods = (
            [slot for slot in slots if slot.kind == kind] for kind in ("date", "time", "duration", "period")
        )
        self.takes_durations = bool(self._durations)

    def find(
        self, quantity: Quantity, words: Words, context: Context, earlier: Sequence[Finding] = ()
    ) -> list[Finding]:
        """`earlier` are the findings of the message so far."""
        start, end, kind, value, first, last = astuple(quantity)
        is_open_ended = bool(self._periods) and _is_open_ended(words.cells, first, last)
        if kind == "date":
            if value.offset and not (value := self._counted_on(value, value.offset, earlier, context)):
                return []
            asks_period = any(slot.name == context.asked for slot in self._periods)
            slots = self._periods if asks_period or not self._dates else self._dates
            findings = [self._day(start, end, value, self._dates if is_open_ended else slots, context, earlier)]
        elif kind == "time":
            if last - first == 1 and self._language.no_count.compiled.match(words.folded, start):
                return []
            findings = [Finding(start, end, self._clock(value, self._times, first, words, context))]
        elif kind == "moment":
            day = self._day(start, end, Day((value.date(),)), self._dates, context)
            clock = self._clock(Clock(value.hour, value.minute, certain=True), self._times, first, words, context)
            findings = [replace(day, form="implied"), Finding(start, end, clock)]
        elif kind == "duration":
            # "Twice a day" and "a second" are rarely meant as values.
            is_loose = last - first == 2 and "a" in words.cells[first] and "for" not in words.cells[first - 1]
            options = tuple([(slot.name, durations.iso(value)) for slot in self._durations])
            findings = [Finding(start, end, options, "everyday" if is_loose else "value")]
        elif kind == "period" and not is_open_ended:
            today = context.now().date()
            findings = [
                Finding(start, end, tuple([(slot.name, _period(value, slot, today)) for slot in self._periods]))
            ]
        else:
            findings = self._range(quantity, words, context) if kind == "range" else []
        return [finding for finding in findings if finding.options]

    def as_answer(self, number: Quantity, kinds: Set[str], words: Words, context: Context) -> Options:
        """What a plain number means after "What time?" or "Which day?", if the message has no better answer."""
        slot = self._by_name.get(context.asked or "")
        if slot is None or slot.kind in kinds or UNCLEAR in kinds or "unit" in words.cells[number.first - 1]:
            return ()
        if slot.kind == "time" and COUNTED.isdisjoint(words.cells[number.last]) and (clock := clock_of(number.value)):
            return self._clock(clock, [slot], number.first, words, context)
        nearby = words.cells[max(0, number.first - 3) : number.last + 3]
        is_lone = all(_NOT_A_LONE_DAY.isdisjoint(cell) or "day_word" in cell for cell in nearby)
        is_pronoun = (
            number.value == 1 and "the" in words.cells[number.first - 1] and "numeral" not in words.cells[number.first]
        )
        if (
            slot.kind == "date"
            and is_lone
            and not is_pronoun
            and self._language.bare_after.compiled.match(words.folded, number.end)
        ):
            day = day_of_month(number.value, context.now)
            return self._day(number.start, number.end, day, [slot], context).options if day else ()
        return ()

    def as_new_time(self, number: Quantity, kinds: Set[str], words: Words, context: Context) -> Options:
        """What "make it 3" means to a task that has one time, and counts nothing."""
        held = [slot.name for slot in self._times if slot.name in context.wanted and slot.name in context.slots]
        if len(held) != 1 or not self._language.bare_after.compiled.match(words.folded, number.end):
            return ()
        return self.as_answer(number, kinds, words, replace(context, asked=held[0]))

    def _counted_on(self, day: Day, offset: Duration, earlier: Sequence[Finding], context: Context) -> Day | None:
        """ "The next day" counts from the date before it in the message, or else from the one that the task has."""
        names = {slot.name for slot in self._dates}
        at_hand = names.intersection(context.slots).intersection([*context.wanted, *context.useful]) - {context.asked}
        starts = _last_date(earlier, names) or {str(context.slots[name]) for name in at_hand}
        if not starts:
            return day if offset.unit != UNSAID or context.asked in names else None
        try:
            return Day((days.shifted(start, offset),)) if (start := _only_date(starts)) else None
        except (ValueError, OverflowError):
            return None

    def _day(
        self, start: int, end: int, day: Day, slots: list[Profile], context: Context, earlier: Sequence[Finding] = ()
    ) -> Finding:
        today = context.now().date()
        options, refusals = [], []
        for slot in slots:
            meant = days.chosen(day, today, *date_limits(slot, today))
            if slot.is_end and day.recurs and day.weekday is None and meant >= today:
                meant = self._after_its_start(day, meant, slot, earlier, context)
            options.append((slot.name, meant.isoformat() if slot.kind == "date" else f"{meant}/{meant}"))
            if days.contradicts(day, meant):
                locale = locale_of(self._language.tag)
                written = {"date": locale.write_day(meant, today), "weekday": locale.weekdays[meant.weekday()]}
                refusals.append((slot.name, self._language.refusals.weekday.format(**written)))
        return Finding(start, end, tuple(options), "value", tuple(refusals))

    def _after_its_start(
        self, day: Day, meant: date, slot: Profile, earlier: Sequence[Finding], context: Context
    ) -> date:
        """A stay from Friday "until Monday" ends on the Monday after that Friday."""
        names = {one.name for one in self._dates if not one.is_end}.intersection(context.wanted)
        starts = _last_date(earlier, names) or {str(context.slots[name]) for name in names if name in context.slots}
        if (start := _only_date(starts)) is None or start <= meant:
            return meant
        later = days.recurrence(day, start)
        return (
            later if later - start < _LONGEST_GUESS and later <= date_limits(slot, context.now().date())[1] else meant
        )

    def _clock(self, said: Clock, slots: list[Profile], position: int, words: Words, context: Context) -> Options:
        if slots and not said.certain and (part := _nearest_part_of_day(words, position)):
            said = in_part_of_day(said, part) or said
        return tuple([(slot.name, _settled(said, slot, context).isoformat("minutes")) for slot in slots])

    def _range(self, quantity: Quantity, words: Words, context: Context) -> list[Finding]:
        """Two date slots take both ends. One slot takes the start, unless the message changes one to the other."""
        cells, (opening, closing) = words.cells, quantity.value
        link = next(i for i in range(quantity.first + 1, quantity.last) if not _RANGE_LINKS.isdisjoint(cells[i]))
        kind, slots = ("date", self._dates) if isinstance(opening, Day) else ("time", self._times)
        ends = [
            finding
            for value, first, last in ((opening, quantity.first, link), (closing, link + 1, quantity.last))
            for finding in self.find(Quantity(*words.span(first, last), kind, value, first, last), words, context)
        ]
        if len(ends) < 2:
            return ends
        says_to = "to" in cells[link] or "since_then" in cells[link]
        is_current = any(context.slots.get(name) == value for name, value in ends[0].options)
        if says_to and (is_change(quantity, words) or (is_current and len(slots) == 1)):
            return ends[1:]
        if kind == "date" and len(slots) == 2 and not (says_to and any(slot.has_cues for slot in slots)):
            return [
                replace(end, options=(option,))
                for end, option in zip(ends, (ends[0].options[0], ends[1].options[-1]), strict=True)
            ]
        return ends if says_to and len(slots) > 1 else ends[:1]


def _last_date(findings: Sequence[Finding], slots: Set[str]) -> set[str]:
    said = [str(value) for finding in findings[-_REACH_WORDS:] for name, value in finding.options if name in slots]
    return set(said[-1:])


def _only_date(values: Set[str]) -> date | None:
    """The one date among the values. None if there are several or none, or the user has left the slot open."""
    try:
        [value] = values
        return date.fromisoformat(value)
    except ValueError:
        return None


def _is_open_ended(cells: list[Cell], first: int, last: int) -> bool:
    """ "Before March", "until Friday" and "Friday to the next stop" give a period only one of its ends."""
    goes_on = "to" in cells[last] and cells[last + 1] is not UNKNOWN
    return goes_on or "until" in cells[last] or not _ONE_END.isdisjoint(cells[first - 1])


def _nearest_part_of_day(words: Words, position: int) -> str | None:
    first = max(0, position - _REACH_WORDS)
    parts = [
        (abs(index - position), part[1])
        for index, cell in enumerate(words.cells[first : position + _REACH_WORDS], first)
        if (part := cell.get("day_part") or cell.get("in_day_part"))
    ]
    return min(parts)[1] if parts else None


def _settled(said: Clock, slot: Profile, context: Context) -> time:
    """Choose am or pm: by the slot's limits, the time being corrected, and then by custom."""
    if said.certain or slot.spec.clock == "24h":
        return time(said.hour, said.minute)
    early, late = time(said.hour % 12, said.minute), time(said.hour % 12 + 12, said.minute)
    current = context.slots.get(slot.name)
    if is_open(early, *slot.limits) != is_open(late, *slot.limits):
        is_late = is_open(late, *slot.limits)
    elif isinstance(current, str) and current[:2].isdigit() and early.hour:
        is_late = int(current[:2]) > early.hour + 6
    else:
        is_late = early.hour < _FIRST_MORNING_HOUR
    return late if is_late else early


def _period(period: Period, slot: Profile, today: date) -> str:
    """The likeliest period within the limits. One under way is cut to them: with max: 0, "this month" ends today."""
    low, high = date_limits(slot, today)
    for first, last in period.options:
        if first <= today <= last and low <= today <= high:
            return f"{max(first, low)}/{min(last, high)}"
        if low <= first and last <= high:
            return f"{first}/{last}"
    return "{}/{}".format(*period.options[0])
