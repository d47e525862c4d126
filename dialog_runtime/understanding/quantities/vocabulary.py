"""A language's words for quantities, and splitting a message into them."""

import re
from collections.abc import Iterator, Mapping, Sequence, Set
from fractions import Fraction
from itertools import accumulate, compress, count, filterfalse, pairwise, repeat
from typing import Any

from msgspec import Struct

from dialog_runtime.languages.folders import LANGUAGES, code_and_region, folder_of, read_tables
from dialog_runtime.languages.locales import Locale, locale_of
from dialog_runtime.text.words import UNSPACED
from dialog_runtime.understanding.quantities.chart import UNCLEAR, UNKNOWN, Cell
from dialog_runtime.understanding.quantities.numerals import NUMERAL_TAGS, meanings
from dialog_runtime.understanding.quantities.values import simplified
from dialog_runtime.understanding.slots.utterance import fold

_NUMERAL = (
    r"\d+-\d+-\d[\d-]*(?<!-)"
    # Dates with spaces in them, and the parts of one that has a month's name between slashes.
    r"|\d{1,4}(?: [/-] \d{1,4}){2}|\d+ [/.] \d+"
    r"|\d\d? \d\d? (?:19|20)\d\d\b(?! \d)|(?:19|20)\d\d \d\d? \d\d?\b(?![ :]?\d)"
    r"|(?<![\w.,-])\d(?:\.\d+)?e[+-]?\d\d?(?![\w.,-]\w|\w)|\d+\\\d+\\\d+|\d\d?;\d\d\b"
    r"|(?<=[a-z]/)\d+|\d+(?=/\d+/[a-z])"
    r"|(?:(?<![a-z\d.-])-(?!\d+-\d))?(?:[1-9]\d{0,2}(?:[ '、٬]\d{3}){1,4}(?![\d:/])(?:[.,٫]\d+)?|\d+(?:[.,:/'٫]\d+)*)"
    r"|(?<![^\s$€£(])\.\d+"
)
# A hyphen between letters only joins words ("twenty-one"), and is no token.
_TOKEN = rf"(?=\S)([a-z]++(?![^\W\d])|{_NUMERAL}|[^\W\d_{UNSPACED}]+|[^\s-]|-(?![a-z])|(?<![a-z])-)"
_VALUE = re.compile(r"-?\d+(?:/\d+)?")
_NAME = re.compile(r"[^\W\d]+")

OTHER_TAGS = NUMERAL_TAGS | {"word", "numeral", "ordinal", "denominator", "doubt"}
"""The tags that a word may have without being in any vocabulary."""

Entry = tuple[str, str, Any]
"""A phrase, one of its tags, and its value under that tag."""


class Words(Struct, frozen=True):
    """A message as a row of words. A phrase of the vocabulary, such as "half past", is one word."""

    folded: str
    cells: list[Cell]
    """The tags of each word. One more, empty, stands for the end."""
    firsts: Sequence[int]
    """Each word's first token, and then the number of tokens."""
    offsets: list[int]
    """The start and the end of each token in turn."""

    def span(self, start: int, end: int) -> tuple[int, int]:
        """Where a stretch of words stands in the text."""
        return self.offsets[2 * self.firsts[start]], self.offsets[2 * self.firsts[end] - 1]


class Vocabulary:
    def __init__(self, tag: str, *, with_currency_names: bool) -> None:
        self._code, region = code_and_region(tag)
        self._locale = locale_of(tag)
        folder = folder_of(tag)
        common, tables = read_tables(LANGUAGES, "quantities.yaml"), read_tables(folder, "quantities.yaml")
        regional = read_tables(folder, f"quantities-{region}.yaml")
        compound = tables.pop("compound", None)
        self.compound = re.compile(fold(compound)) if compound else None
        """Matches the start of a number that is written as one word: zweihundertdrei."""
        misspelt, head = tables.pop("often_misspelt", ""), tables.pop("currency_word", None)
        self._split = re.compile(_TOKEN).split
        self._cells: dict[str, Cell] = {}
        self._longest: dict[tuple[str, str], int] = {}
        """For each two tokens that start a phrase, the most tokens that such a phrase has."""
        entries = [
            *_from_locale(self._locale),
            *(_currencies(self._locale, head) if with_currency_names else ()),
            *_from_tables(common),
            *_from_tables(tables),
            *_from_tables(regional),
        ]
        for phrase, word_tag, value in entries:
            self._add(fold(phrase), word_tag, value)
        for word in map(fold, misspelt.split(", ")):
            self._cells |= {slip: self._cells[word] for slip in _slips(word) if slip not in self._cells}
        self._cells |= {numeral: self._numeral(numeral) for numeral in map(str, range(61))}

    def _add(self, phrase: str, tag: str, value: Any) -> None:
        tokens = [phrase] if phrase.isascii() and phrase.isalpha() else self._split(phrase)[1::2]
        cell = self._cells.setdefault(" ".join(tokens), {})
        if tag in ("currency", "currency_after"):
            value = frozenset(value.split()) | cell.get(tag, {}).get(1, frozenset())
        cell[tag] = {1: value}
        if tag == "round":
            cell["number"] = {1: value}
        elif tag == "number" and value < 10:
            cell["digit"] = {1: str(value)}
        elif tag == "ordinal" and value > 2:  # Thirds, quintos, dixièmes.
            self._add(f"{phrase}s", "denominator", value)
        elif tag == "weekday" and len(phrase) > 4:
            self._add(f"{phrase}s", "weekdays", value)
        elif tag == "holiday" and "'" in phrase:
            self._add(phrase.replace("'", ""), tag, value)
        if len(tokens) > 1:
            self._longest[tokens[0], tokens[1]] = max(len(tokens), self._longest.get((tokens[0], tokens[1]), 0))

    @property
    def tags(self) -> set[str]:
        return set().union(*self._cells.values())

    def phrases(self, tags: Set[str]) -> list[str]:
        """The phrases that have any of these tags."""
        return [phrase for phrase, cell in self._cells.items() if not tags.isdisjoint(cell)]

    def value(self, phrase: str, tag: str) -> Any:
        """None if the phrase does not have that tag."""
        return self._cells.get(" ".join(self._split(fold(phrase))[1::2]), {}).get(tag, {}).get(1)

    def words(self, text: str, folded: str) -> Words:
        pieces = self._split(folded)
        tokens, offsets = pieces[1::2], list(accumulate(map(len, pieces)))
        cells = list(map(self._cells.get, tokens, repeat(UNKNOWN)))
        index = -1
        for token in filterfalse(str.isalpha, tokens):
            if token[-1].isdecimal() and token not in self._cells:
                cells[index := tokens.index(token, index + 1)] = self._numeral(token)
        for index in compress(count(), map(self.compound.match, tokens)) if self.compound else ():
            if cells[index] is UNKNOWN:
                cells[index] = self._spelt(text[offsets[2 * index] : offsets[2 * index + 1]].lower())
        cells.append({})
        longest = list(map(self._longest.get, pairwise(tokens)))
        if not any(longest):
            return Words(folded, cells, range(len(cells)), offsets)
        return Words(folded, *self._with_phrases(tokens, cells, longest), offsets)

    def _with_phrases(self, tokens: list[str], cells: list[Cell], longest: list[Any]) -> tuple[list[Cell], list[int]]:
        """Make one word of each phrase, the longest first. Gives the words' cells and their first tokens."""
        joined: list[Cell] = []
        firsts: list[int] = []
        position = 0
        for index in compress(count(), longest):
            for end in range(min(index + longest[index], len(tokens)), index + 1, -1) if index >= position else ():
                if phrase := self._cells.get(" ".join(tokens[index:end])):
                    joined += *cells[position:index], phrase
                    firsts += range(position, index + 1)
                    position = end
                    break
        return joined + cells[position:], [*firsts, *range(position, len(cells))]

    def _numeral(self, numeral: str) -> Cell:
        cell: Cell = {"numeral": {1: numeral}}
        for tag, value in (meanings(numeral, self._locale) or {UNCLEAR: True}).items():
            cell[tag] = {1: value}
        return cell

    def _spelt(self, word: str) -> Cell:
        from text_to_num import alpha2digit  # type: ignore[import-untyped]  # Few bots need it.

        digits = re.fullmatch(r"(\d{1,15})(\D*)", alpha2digit(word, self._code, 0))
        if not digits:  # It has the look of a number, so it may well change the one before it.
            return {"doubt": {1: 1}}
        number = int(digits[1])
        if digits[2]:
            return {"denominator" if digits[2].endswith("s") else "ordinal": {1: number}}
        return {"number": {1: number}} | ({"year": {1: number}} if 1900 <= number < 2100 else {})


def _from_tables(tables: Mapping[str, str | Mapping[str, str]]) -> Iterator[Entry]:
    """The entries of a quantities.yaml, where a tag has a list of phrases, or such a list for each value."""
    for tag, table in tables.items():
        for written, phrases in table.items() if isinstance(table, Mapping) else [("1", table)]:
            value = simplified(Fraction(written)) if _VALUE.fullmatch(written) else written
            for phrase in phrases.split(", "):
                yield phrase, tag, value


def _from_locale(locale: Locale) -> Iterator[Entry]:
    for tag, names, first in (
        ("month", locale.months, 1),
        ("short_month", locale.short_months, 1),
        ("weekday", locale.weekdays, 0),
        ("short_weekday", locale.short_weekdays, 0),
    ):
        for number, name in enumerate(names, first):
            if _NAME.fullmatch(name := name.rstrip(".")):
                # A single sign, such as 日, is a name only where nothing else could stand.
                yield name, tag if len(name) > 1 else f"{tag}_sign", number
    for word, size in locale.scales.items():
        yield word, "multiple", size
    yield "-", "date_dash", locale.month_first


def _currencies(locale: Locale, head: str | None) -> Iterator[Entry]:
    """`head` says which word of a name serves alone after a number: the "last" of "Nigerian naira", or the "first"."""
    for code, names in locale.currencies.items():
        for name in names:
            words = re.split("[ ・-]", name)
            for spelling in {name, *(() if name.isascii() else (" ".join(words), "・".join(words)))}:
                yield spelling, "currency", code
            if head and len(words) > 1 and _NAME.fullmatch(word := words[0 if head == "first" else -1]):
                yield word, "currency_after", code


def _slips(word: str) -> Iterator[str]:
    """A word with one of its inner letters left out, doubled, or swapped with the next."""
    for index in range(1, len(word) - 1):
        before, letter, after = word[:index], word[index], word[index + 1 :]
        yield from (before + after, before + 2 * letter + after, before + after[0] + letter + after[1:])
