"""Choosing among the phrases of a parsed message: from left to right, the longest that the words around it allow."""

import re
from collections.abc import Iterable, Set
from typing import Any

from dialog_runtime.text.patterns import Pattern
from dialog_runtime.text.words import HAN
from dialog_runtime.understanding.quantities.chart import UNCLEAR, Cell
from dialog_runtime.understanding.quantities.neighbours import COUNTED, without_parts
from dialog_runtime.understanding.quantities.values import Day, Quantity
from dialog_runtime.understanding.quantities.vocabulary import Words

_KINDS = {
    "moment": "moment",
    "period": "period",
    "date_range": "range",
    "time_range": "range",
    "whole_year": "year",
    "following_date": "date",
    "date": "date",
    "time": "time",
    "money": "money",
    "duration": "duration",
    "lasting": "duration",
    "party": "party",
    "head_count": "party",
    "cued_time": "time",
    "cued_date": "date",
    "numbered_date": "date",
    "likely_time": "time",
    "number": "number",
    "fraction": "number",
    "asked_time": "time",
    "asked_date": "date",
    "short_date": "date",
    "asked_period": "period",
    "asked_number": "number",
    UNCLEAR: UNCLEAR,
}
"""The tags of whole phrases, in the order in which they win a tie, with the kind of quantity that each is."""
_WEAK = frozenset(
    {
        "cued_time",
        "likely_time",
        "asked_time",
        "cued_date",
        "numbered_date",
        "following_date",
        "asked_date",
        "asked_period",
    }
)
"""Phrases that are what they seem only if their last number counts nothing."""
_OPENERS = frozenset({"at", "by", "on", "for", "from", "between", "about", "around", "the", "day_article", "only"})
"""Left out of a quantity's span, because a slot's cue may be among them."""

_MOST_OPTIONS = 5
_TIMES = frozenset({"time", "cued_time", "likely_time", "day_part"})
_NAMED_DAYS = frozenset({"weekday", "short_weekday", "near_day"})
_GLUED_BEFORE = re.compile(r"[a-z#/^_-]|(?<=\^)\+")
_GLUED_AFTER = re.compile(r"\^|[/_@]\w|[a-z]+\d|e[+-]\d")
_HAN = Pattern(f"[{HAN}]")


class Chooser:
    """Chooses for a bot that has slots of some kinds, and has just asked for one of them or for none.

    `bare_after` matches after a number that counts nothing. In a language without its own words, `knows_words` is
    false: any word beside "Friday" may then mean "next".
    """

    def __init__(self, kinds: Set[str], asked: str | None, bare_after: Pattern, *, knows_words: bool) -> None:
        self._cued_as_asked, self._bare_after, self._knows_words = f"cued_{asked}", bare_after, knows_words
        self._takes_lengths = "length" in kinds
        self.unused = {tag for tag in _KINDS if tag.startswith("asked_")} - {f"asked_{asked}"}
        """The tags whose rules need not be applied."""
        if "party" not in kinds:
            self.unused |= {"party", "member", "counted"}
        if "year" not in kinds:
            self.unused.add("whole_year")
        if "time" not in kinds or asked in ("number", "money"):
            self.unused.add("likely_time")
        # What was asked for wins a tie. Otherwise 3/4 is a date, and "deux heures" a time, in a bot that wants one.
        unwanted = {"date", "time"} - kinds
        ranked = sorted(_KINDS, key=lambda tag: (_KINDS[tag] != asked, tag in unwanted))
        self._ranks = {tag: -rank for rank, tag in enumerate(ranked)}

    def quantities(self, words: Words, starts: Iterable[int]) -> list[Quantity]:
        found: list[Quantity] = []
        cells, ranks, position = words.cells, self._ranks, 0
        for start in starts:
            if start < position:
                continue
            cell, phrases = cells[start], []
            for tag in cell:
                if tag in ranks:
                    for length in cell[tag]:
                        phrases.append((length, ranks[tag], tag))
            phrases.sort(reverse=True)
            for length, _, tag in phrases:
                end, inner = start + length, start
                while inner < end - 1 and not _OPENERS.isdisjoint(cells[inner]):
                    inner += 1
                if tag == "number" or self._stands(words, start, inner, end, tag):
                    found.append(_quantity(words, inner, end, tag, cell[tag][length]))
                    position = found[-1].last
                    break
        return without_parts(words, found)

    def _stands(self, words: Words, start: int, inner: int, end: int, tag: str) -> bool:
        """Whether the words on either side allow a phrase. `inner` is its first word after any `_OPENERS`."""
        cells = words.cells
        # A phrase must not win only by starting with a small word: "on Sun" in "on Sun, 5 May".
        if inner > start and tag != "lasting" and self._reach(cells, inner, but=UNCLEAR) >= end + (tag != UNCLEAR):
            return False
        if tag == UNCLEAR:
            return True
        if tag == "money":
            return self._is_whole_sum(words, start, end)
        if end - start > 1 and tag not in ("party", "fraction") and _is_claimed(words, end):
            return False
        if tag == "short_date":  # "Sat" and "sun" are days only before a time, or as an answer.
            stands_out = len(cells) <= 3 or "day_article" in cells[start - 1] or self._is_bare(words, start, end)
            is_answer = self._cued_as_asked == "cued_date" and stands_out and "the" not in cells[start - 1]
            return is_answer or not _TIMES.isdisjoint(cells[end])
        if "date" in tag:
            day = cells[start][tag][end - start]
            if not self._is_meant_as_date(words, start, end, day):
                return False
            if tag == "cued_date" and "number" not in cells[end - 1] and _is_dated_weekday(day):
                return True
        if end - start == 1 and "now_word" in cells[start] and tag.startswith("asked_"):
            return len(cells) <= 3  # In a longer answer, "now" is seldom the value.
        if end - start == 1 and "modal" in cells[start]:  # "May" is a month only where no verb could stand.
            return not cells[end] or "in" in cells[start - 1] or "for" in cells[start - 1]
        return tag not in _WEAK or self._is_likely(words, start, end, tag)

    def _is_whole_sum(self, words: Words, start: int, end: int) -> bool:
        """Neither "three $50" nor "10 euros 5 times" is one sum."""
        cells = words.cells
        if any("currency" in cells[inner] and _is_prefix(words, inner) for inner in range(start + 1, end)):
            return "number" not in cells[start]
        ends_in_cents = "currency" not in cells[start] and "number" in cells[end - 1] and "minus" not in cells[start]
        return not ends_in_cents or self._is_bare(words, start, end)

    def _is_meant_as_date(self, words: Words, start: int, end: int, day: Any) -> bool:
        cells = words.cells
        if not isinstance(day, Day):
            return True
        if end - start == 1 and "dotted_time" in cells[start] and not _NAMED_DAYS.isdisjoint(cells[start - 1]):
            return False  # In "Wednesday 9.30", the day has been said.
        if self._takes_lengths and self._cued_as_asked != "cued_date" and _is_length_and_start(cells, start, end):
            return False
        if "copula" in cells[end] and "near_day" in cells[start] and self._cued_as_asked != "cued_date":
            return False  # "Today is my birthday" asks for nothing today.
        if not self._knows_words and day.recurs:
            return "word" not in cells[end] and (day.recurs == "year" or "word" not in cells[start - 1])
        if "not" in cells[start - 1] and day.weekday is not None:  # "Not tomorrow, Friday" is a correction.
            return not any("comma" in cell for cell in cells[start:end])
        return True

    def _is_likely(self, words: Words, start: int, end: int, tag: str) -> bool:
        """Whether a phrase with a weak sign is meant: "at 10" is, but not in "at 10 past 9" or "at 10 Elm Street"."""
        cells = words.cells
        for inner in range(start + 1, end):
            if self._reach(cells, inner) > end:
                return False
        if tag == "numbered_date" and "day_cue" not in cells[start - 1]:
            return False  # "The 2nd" picks a result, and "move it to the 2nd" names a day.
        if tag == "asked_time" and end - start > 2 and not {"for", "of"}.isdisjoint(cells[start - 1]):
            return False  # In "a party of 10 after 8", the 10 counts people and not minutes.
        is_ordinal = "ordinal" in cells[end - 1] or "nth" in cells[end - 1]
        return (tag == self._cued_as_asked and not is_ordinal) or self._is_bare(words, start, end)

    def _is_bare(self, words: Words, start: int, end: int) -> bool:
        return bool(self._bare_after.compiled.match(words.folded, words.span(start, end)[1]))

    def _reach(self, cells: list[Cell], start: int, but: str = "") -> int:
        """Where the longest whole phrase from a word ends."""
        longest = 0
        for tag, phrases in cells[start].items():
            if tag in self._ranks and tag != but:
                longest = max(longest, *phrases)
        return start + longest


def _is_length_and_start(cells: list[Cell], start: int, end: int) -> bool:
    """Whether a phrase is like "2 months from 1 February", which people mean as a length and its start."""
    links = (start + length for length in cells[start].get("duration", ()) if "from" in cells[start + length])
    return any("month" in cell or "short_month" in cell for link in links for cell in cells[link:end])


def _is_dated_weekday(day: Any) -> bool:
    """ "Tuesday the 9th" is one date whatever follows, but "Tuesday, the 2nd option" has two things."""
    if not isinstance(day, Day) or day.weekday is None:
        return False
    return day.options[0].weekday() == day.weekday or day.options[0].day > _MOST_OPTIONS


def _is_claimed(words: Words, end: int) -> bool:
    """Whether a phrase's last word belongs to the next: "May 4 people", "for 2 March 10th"."""
    last, following = words.cells[end - 1], words.cells[end]
    if "month" in last:
        return "ordinal" in following
    if "number" not in last or COUNTED.isdisjoint(following):
        return False
    return not ("currency" in following and _is_prefix(words, end))


def _is_prefix(words: Words, index: int) -> bool:
    """Whether a word is written up against the digits after it, and apart from what comes before."""
    start, end = words.span(index, index + 1)
    return words.folded[end : end + 1].isdigit() and words.folded[start - 1 : start] == " "


def _quantity(words: Words, first: int, last: int, tag: str, value: Any) -> Quantity:
    """The quantity for a chosen phrase. It is `UNCLEAR` if the phrase is only a part of one, or has two meanings."""
    cells, kind = words.cells, _KINDS[tag]
    if last - first > 1:
        if tag == "cued_time" and "too_early" in cells[last - 1]:
            last -= 1  # "Is too early" shows that a number is a time, and is left for the scorer to read.
        elif tag in ("date", "number") and (further := _runs_on(cells, first, last, tag)):
            kind, last = UNCLEAR, further
        elif tag in ("date", "number") and _is_ambiguous(cells, first, last, tag, value):
            kind = UNCLEAR
    start, end = words.span(first, last)
    if kind == "number" and _is_glued(words, first, last, start, end):
        kind = UNCLEAR
    elif kind == "money" and words.folded[max(0, start - 2) : start] in ("-", " -"):
        value, start = value._replace(amount=-value.amount), start - 1
    return Quantity(start, end, kind, value, first, last)


def _runs_on(cells: list[Cell], first: int, last: int, tag: str) -> int | None:
    """The end of a phrase with the same tag that starts inside this one and goes further."""
    end = max([inner + max(cells[inner][tag]) for inner in range(first + 1, last) if tag in cells[inner]], default=0)
    return end if end > last and "number" not in cells[last] and "number" not in cells[end - 1] else None


def _is_ambiguous(cells: list[Cell], first: int, last: int, tag: str, value: Any) -> bool:
    """ "Treinta y dos quintos" is 30 2/5 or 32/5, and "the following Friday" follows a day that is not known."""
    if tag == "number":
        other = cells[first].get("fraction", {}).get(last - first, value)
        return other != value and any("tens_and" in cell for cell in cells[first:last])
    is_before_unit = "relative" in cells[last - 2] and "unit" in cells[last - 1]
    return "relative" in cells[first] or "relative" in cells[last - 1] or is_before_unit


def _is_glued(words: Words, first: int, last: int, start: int, end: int) -> bool:
    """Whether a number is only a piece of a code or of a longer word: A-12, 四国."""
    folded, cells = words.folded, words.cells
    if "numeral" in cells[first]:
        return bool((start and _GLUED_BEFORE.match(folded, start - 1)) or _GLUED_AFTER.match(folded, end))
    if end - start > 1 or not COUNTED.isdisjoint(cells[last]):
        return False
    return bool(_HAN.compiled.search(folded[max(0, start - 1) : start] + folded[end : end + 1]))
