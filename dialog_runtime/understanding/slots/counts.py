"""Values for number and money slots, from numbers, sums, head counts and lengths of time."""

import re
from collections.abc import Set

from dialog_runtime.config.slot_spec import Value
from dialog_runtime.languages.slot_language import SlotLanguage
from dialog_runtime.text.words import tokens
from dialog_runtime.understanding.quantities.days import full_years
from dialog_runtime.understanding.quantities.durations import counted_in, iso, length_of
from dialog_runtime.understanding.quantities.neighbours import COUNTED
from dialog_runtime.understanding.quantities.values import Number, Quantity, plain
from dialog_runtime.understanding.quantities.vocabulary import Vocabulary, Words
from dialog_runtime.understanding.slots.lexicon import Finding, Options
from dialog_runtime.understanding.slots.mentions import Context
from dialog_runtime.understanding.slots.profiles import Profile
from dialog_runtime.understanding.slots.schedule import ScheduleFinder
from dialog_runtime.understanding.slots.utterance import fold

_HEAD_COUNTS = ("people", "adults", "children")
_FIRST_YEAR = 1000
_NEXT_WORD = re.compile(r"[ -]?([^\W\d]+)")


class CountFinder:
    def __init__(
        self, slots: list[Profile], language: SlotLanguage, vocabulary: Vocabulary, schedule: ScheduleFinder
    ) -> None:
        self._language, self._schedule = language, schedule
        self._numbers = numbers = [slot for slot in slots if slot.kind == "number"]
        self._money = [slot for slot in slots if slot.kind == "money"]

        def unit_of(slot: Profile, tag: str) -> str | None:
            """What a slot's name or its `after` cues say that it counts."""
            phrases = (*slot.spec.after, *slot.short_name.split("_"))
            return next((unit for phrase in phrases if (unit := vocabulary.value(phrase, tag))), None)

        self._heads = [slot for slot in numbers if slot.role in _HEAD_COUNTS or unit_of(slot, "person")]
        self._sums = [
            slot for slot in numbers if language.sums & {*fold(slot.short_name).split("_")} or unit_of(slot, "currency")
        ]
        self.years = [slot for slot in numbers if unit_of(slot, "year_word") and _least(slot) >= _FIRST_YEAR]
        """The slots of calendar years."""
        self._time_units = {slot.name: "day" if slot.role == "nights" else unit_of(slot, "unit") for slot in numbers}
        self._time_units |= dict.fromkeys(slot.name for slot in self.years)
        self._of_no_kind = [slot for slot in numbers if not (slot.role or slot.measure or self._time_units[slot.name])]
        self._unitless = [slot for slot in self._of_no_kind if not slot.has_unit]
        self._counted = {slot.name for slot in (*numbers, *self._money)}
        self._asked_units = {
            slot.name: units.pop()
            for slot in slots
            if slot.kind == "duration"
            and len(units := {vocabulary.value(word, "unit") for word in tokens(slot.spec.ask or "")} - {None}) == 1
        }
        """The unit that a duration's question names, as "For how many months?" does."""
        self._with_own_unit = [slot for slot in numbers if slot.spec.after]

    @property
    def takes_lengths(self) -> bool:
        return any(unit in ("day", "week", "month") for unit in self._time_units.values())

    def adds_up_people(self, asked: Profile | None) -> bool:
        """A bot that counts adults and children apart wants the parts of "2 adults and a child"."""
        counts_apart = any(slot.role in ("adults", "children") for slot in self._heads)
        return not counts_apart and (bool(self._heads) or asked in self._unitless)

    def find(self, quantity: Quantity, kinds: Set[str], words: Words, context: Context) -> list[Finding]:
        """`kinds` are those of all the message's quantities."""
        start, end, kind, value = quantity.start, quantity.end, quantity.kind, quantity.value
        if self._with_own_unit and quantity.last - quantity.first > 1 and (own := self._with_unit(quantity, words)):
            return [own]
        if kind == "number":
            return self._number(quantity, kinds, words, context)
        if kind == "money":
            return self._sum(quantity, words, context)
        if kind == "duration":
            return self._length(quantity, words, context)
        if kind == "year":
            return [Finding(start, end, _options(self.years, value))]
        if kind == "party":
            if _may_be_no_count(quantity, kinds, words, context):
                return []
            slots = self._heads + [slot for slot in self._unitless if slot.name == context.asked]
            return [Finding(start, end, _options(slots, value.size))] if slots else []
        return []

    def _with_unit(self, quantity: Quantity, words: Words) -> Finding | None:
        """The author's own unit wins over what the words otherwise mean: "5 m", "15%", "2 cuartos"."""
        if count := _count_before_last_word(quantity, words):
            end, number = count
            slots = [slot for slot in self._with_own_unit if slot.after.compiled.match(words.folded, end)]
            if slots and quantity.kind not in ("money", "duration"):
                return Finding(quantity.start, end, _options(slots, number), "number")
        return None

    def _number(self, quantity: Quantity, kinds: Set[str], words: Words, context: Context) -> list[Finding]:
        start, end, number, first = quantity.start, quantity.end, quantity.value, quantity.first
        language = self._language
        if quantity.last - first == 1 and language.no_count.compiled.match(words.folded, start):
            return []
        is_asked = context.asked in self._time_units
        if context.asked in self._asked_units and (length := self._in_asked_unit(quantity, kinds, words, context)):
            return [length]
        if not is_asked and language.label_before.ending_at(words.folded, start):
            return []
        if self.years and (year := self._year(quantity, words, context)):
            return [Finding(start, end, _options(self.years, year))]
        if "money" in kinds:  # In "three $50 vouchers", three is no sum.
            slots = [slot for slot in self._numbers if slot not in self._sums]
        else:
            slots = self._numbers + self._money if 10**8 % number.denominator == 0 else self._numbers
        if "year" in words.cells[first] and "in" in words.cells[first - 1]:
            slots = [slot for slot in slots if slot.kind != "money"]
        if (unit := _NEXT_WORD.match(words.folded, end)) and (measure := language.measures.get(unit[1])):
            slots = [slot for slot in slots if slot.measure == measure or slot in self._of_no_kind]
        options = _options(slots, number)
        if context.asked and not is_asked:
            options += self._schedule.as_answer(quantity, kinds, words, context)
        elif context.slots and self._counted.isdisjoint((*context.wanted, *context.useful)):
            has_unit = any(slot.after.compiled.match(words.folded, end) for slot in slots)
            options = (not has_unit and self._schedule.as_new_time(quantity, kinds, words, context)) or options
        return [Finding(start, end, options, "number")] if options else []

    def _in_asked_unit(self, quantity: Quantity, kinds: Set[str], words: Words, context: Context) -> Finding | None:
        slot, number = context.asked or "", quantity.value
        is_bare = self._language.bare_after.compiled.match(words.folded, quantity.end)
        if "duration" in kinds or number.denominator != 1 or not is_bare:
            return None
        length = length_of(number, self._asked_units[slot])
        return length and Finding(quantity.start, quantity.end, ((slot, iso(length)),))

    def _year(self, quantity: Quantity, words: Words, context: Context) -> int | None:
        """A number with the look of a year needs no cue, unless it answers another question: "from 2012", '15."""
        cell = words.cells[quantity.first]
        is_asked = any(slot.name == context.asked for slot in self.years)
        if context.asked in self._time_units and not is_asked:
            return None
        if (
            quantity.last - quantity.first == 1
            and "two_digits" in cell
            and (is_asked or "apostrophe" in words.cells[quantity.first - 1])
        ):
            return full_years(quantity.value, context.now().date())[0]
        is_year = quantity.last - quantity.first in cell.get("year", ()) and COUNTED.isdisjoint(
            words.cells[quantity.last]
        )
        return quantity.value if is_year else None

    def _sum(self, quantity: Quantity, words: Words, context: Context) -> list[Finding]:
        start, end, first, (amount, currencies) = quantity.start, quantity.end, quantity.first, quantity.value
        if 10**8 % amount.denominator:  # A third of a dollar can't be paid.
            return []
        if not currencies:  # "50 cents" is 0.5 only to a slot that says what it counts in.
            slots = [slot for slot in self._money if slot.spec.currency]
            return [Finding(start, end, _options(slots, amount))] if slots else []
        if slots := self._money + self._sums:
            refusals = tuple(
                (slot.name, self._language.refusals.currency.format(currency=wanted))
                for slot in self._money
                if (wanted := slot.spec.currency) and wanted not in currencies
            )
            return [Finding(start, end, _options(slots, amount), "value", refusals)]
        follows_count = first > 0 and "number" in words.cells[first - 1]
        slots = [slot for slot in self._unitless if slot.spec.decimals or not follows_count]
        return [Finding(start, end, _options(slots, amount), "number")] if slots else []

    def _length(self, quantity: Quantity, words: Words, context: Context) -> list[Finding]:
        """Two weeks are 2 to a slot of weeks, and 14 in answer to a question about days."""
        duration, units = quantity.value, self._time_units
        if context.asked and (unit := units.get(context.asked)) and (converted := counted_in(duration, unit)):
            return [Finding(quantity.start, quantity.end, ((context.asked, plain(converted)),))]
        slots = [slot for slot in self._numbers if units[slot.name] in (None, duration.unit) and not slot.measure]
        count = _count_before_last_word(quantity, words)
        if not (slots and count) or self._language.no_count.compiled.match(words.folded, quantity.start):
            return []
        if self._schedule.takes_durations and not any(units[slot.name] or slot.name == context.asked for slot in slots):
            return []
        return [Finding(quantity.start, count[0], _options(slots, count[1]), "number")]


def _least(slot: Profile) -> float:
    return slot.limits[0] if isinstance(slot.limits[0], float) else 0


def _may_be_no_count(party: Quantity, kinds: Set[str], words: Words, context: Context) -> bool:
    """ "My wife and son" may leave the speaker out, so it is a head count only after "for", or as an answer."""
    cells = words.cells[party.first : party.last]
    if "my" not in cells[0] or any("speaker" in cell or "myself" in cell for cell in cells):
        return False
    return "number" in kinds or not (context.asked or "for" in words.cells[party.first - 1])


def _options(slots: list[Profile], number: Number) -> Options:
    value: Value = plain(number)
    return tuple([(slot.name, value) for slot in slots])


def _count_before_last_word(quantity: Quantity, words: Words) -> tuple[int, Number] | None:
    """The end and the value of the number, if a quantity is a number and one more word: "3 days", "3-day"."""
    last = quantity.last - 1
    last -= "dash" in words.cells[last - 1] or "more" in words.cells[last - 1]
    number = words.cells[quantity.first].get("number", {}).get(last - quantity.first)
    return None if number is None else (words.span(quantity.first, last)[1], number)
