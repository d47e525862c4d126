"""Reading the quantities of a message, with the rules that a bot's slots call for."""

from collections.abc import Set
from functools import lru_cache

from dialog_runtime.languages.folders import folder_of
from dialog_runtime.text.patterns import Pattern
from dialog_runtime.understanding.quantities import dates, durations, numbers, parties, periods, times, unclear
from dialog_runtime.understanding.quantities.chart import UNKNOWN, Parser
from dialog_runtime.understanding.quantities.phrases import Chooser
from dialog_runtime.understanding.quantities.values import Now, Quantity
from dialog_runtime.understanding.quantities.vocabulary import OTHER_TAGS, Vocabulary, Words
from dialog_runtime.understanding.slots.utterance import Utterance

_NUMERIC = frozenset({"number", "numeral", "scale", "multiple", "half", "denominator", "fraction", "figure", "heads"})
_OF_DAYS = frozenset({"ordinal", "weekday", "short_weekday", "near_day", "holiday", "unit", "end", "days_off"})
_OF_PERIODS = frozenset({"month", "weekend", "quarter_word", "weeks_ahead", "weekends_ahead", "months_ahead"})
_KEY_TAGS = {
    "date": _OF_DAYS,
    "time": frozenset({"fixed_time", "quarter", "hour_mark", "minute_mark", "minutes_long"}),
    "money": frozenset({"currency"}),
    "year": frozenset({"unit", "near_year"}),
    "duration": frozenset({"unit", "minutes_long"}),
    "period": _OF_DAYS | _OF_PERIODS | {"near_year", "year_word"},
    "party": frozenset({"companion", "myself", "alone", "only"}),
}
"""Every phrase of a kind has a word with one of these tags, or a numeric one. Other messages are not parsed."""
_KEY_TAGS_IF_ASKED: dict[str | None, tuple[str, ...]] = {
    "number": ("unit", "nothing", "ordinal"),
    "date": ("now_word",),
    "time": ("now_word",),
}
_CONTENT = _NUMERIC.union(
    *_KEY_TAGS.values(), {"companions", "vague", "doubt", "nothing", "month_word", "which", "weekdays", "now_word"}
)
"""The tags of words that carry a value. Parsing starts only at these, and at the known words that lead up to them."""


@lru_cache(maxsize=16)
def vocabulary_of(tag: str, with_currency_names: bool) -> Vocabulary:
    return Vocabulary(tag, with_currency_names=with_currency_names)


@lru_cache(maxsize=32)
def _parser(vocabulary: Vocabulary, with_periods: bool, with_lengths: bool) -> Parser:
    rules = [*numbers.rule, *durations.rule, *dates.rule, *times.rule, *periods.rule, *unclear.rule]
    rules += parties.rule
    rules += periods.period_rule if with_periods else ()
    rules += durations.length_rule if with_lengths else ()
    return Parser(rules, vocabulary.tags | OTHER_TAGS)


@lru_cache(maxsize=64)
def _key_words(vocabulary: Vocabulary, tags: frozenset[str]) -> frozenset[str]:
    """A word of each phrase that has one of the tags: one that is such a phrase alone, or else the longest."""
    phrases = set(vocabulary.phrases(tags))
    alone = frozenset(phrase for phrase in phrases if phrase.isascii() and phrase.isalnum())
    others = [words for phrase in phrases - alone if (words := Utterance(phrase).words)]
    alone |= {words[0] for words in others if len(words) == 1}
    return alone.union(max(words, key=len) for words in others if alone.isdisjoint(words))


class Grammar:
    """Reads for a bot that has slots of some kinds, and has just asked for one of them or for none.

    Besides the types of slot, the kinds are "party" for a bot that adds people up, "year" for one with a number slot
    of calendar years, and "length" for one to which "for 3 days from Friday" is a length and a date.
    `bare_after` matches after a number that counts nothing.
    """

    def __init__(self, tag: str, kinds: Set[str], asked: str | None, bare_after: Pattern) -> None:
        self._vocabulary = vocabulary_of(tag, "money" in kinds)
        self._parser = _parser(self._vocabulary, "period" in kinds, "length" in kinds)
        self._chooser = Chooser(kinds, asked, bare_after, knows_words=folder_of(tag) is not None)
        key_tags = _NUMERIC.union(*(tags for kind, tags in _KEY_TAGS.items() if kind in kinds))
        self._key_words = _key_words(self._vocabulary, key_tags.union(_KEY_TAGS_IF_ASKED.get(asked, ())))

    def may_read(self, utterance: Utterance) -> bool:
        """Whether the message may hold a quantity. It is quick, and spares most messages the parser."""
        words, compound = utterance.words, self._vocabulary.compound
        if not self._key_words.isdisjoint(words) or not "".join(words).isalpha():
            return bool(words)
        return compound is not None and any(map(compound.match, words))

    def read(self, utterance: Utterance, now: Now) -> tuple[Words, list[Quantity]]:
        words = self._vocabulary.words(utterance.text, utterance.folded)
        cells, parse, unused = words.cells, self._parser.parse, self._chooser.unused
        # Worth parsing are the words that carry a value, and the known words that lead up to one.
        starts, leads_up = [], False
        for index in range(len(cells) - 2, -1, -1):
            if cells[index] is UNKNOWN:
                leads_up = False
            elif leads_up or not _CONTENT.isdisjoint(cells[index]):
                leads_up = True
                parse(cells, index, now, unused)
                starts.append(index)
        return words, self._chooser.quantities(words, reversed(starts))
