"""Listed and queried values, found in a message in time that hardly depends on how many there are."""

import sys
from bisect import bisect_left
from collections.abc import Iterable, Mapping
from functools import reduce

from msgspec import Struct
from msgspec.structs import replace

from dialog_runtime.config.slot_spec import SlotSpec, Value
from dialog_runtime.languages.slot_language import SlotLanguage
from dialog_runtime.models.slots import SlotModel
from dialog_runtime.text.patterns import Pattern
from dialog_runtime.understanding.slots.typos import Speller, is_likely_slip
from dialog_runtime.understanding.slots.utterance import Utterance, fold

Options = tuple[tuple[str, Value], ...]
"""Each slot that some words could fill, with the value that they would give it."""

FORMS = ("value", "implied", "everyday", "number", "key word", "hint", "meaning")

_MOST_WORDS = 40
_AFTER_ALL_WORDS = chr(sys.maxunicode)
_BREAK = Pattern(r"[,;?!。、\n]")


class Finding(Struct, frozen=True):
    """Words that could be a value."""

    start: int
    end: int
    options: Options
    form: str = "value"
    """ "value" speaks for itself. "everyday" (yes, on, 2) and "number" need a cue or a question.

    "implied" comes with the next finding, as a date does with "in two hours". The other `FORMS` come from `Meanings`.
    """
    refusals: tuple[tuple[str, str], ...] = ()
    """Each slot that can't take the words as they were said, with the reason as a sentence."""

    @property
    def span(self) -> tuple[int, int]:
        return self.start, self.end


class Lexicon:
    """An immutable index of phrases. Case, accents, punctuation and spacing don't matter: Kings Lynn is King's Lynn."""

    def __init__(
        self,
        phrases: Iterable[tuple[str, str, Value]],
        specs: Mapping[str, SlotSpec],
        language: SlotLanguage,
        model: SlotModel | None,
    ) -> None:
        """Take (phrase, slot, value) triples."""
        self._language = language
        self._model = model
        self._forgiving = forgiving = {name for name, spec in specs.items() if spec.typos}
        self._everyday = language.everyday | {
            _join(Utterance(phrase).words) for spec in specs.values() for phrase in spec.everyday
        }
        self._options: dict[str, Options] = {}
        self._word_counts: dict[str, int] = {}
        starts: set[str] = set()
        spellable: set[str] = set()
        for phrase, slot, value in phrases:
            words = Utterance(phrase.replace("&", f" {language.conjunction} ")).words
            for form in self._forms(words):
                key = _join(form)
                if (slot, value) not in (options := self._options.get(key, ())):
                    self._options[key] = (*options, (slot, value))
                if len(key) < 7 and len(form) > 1:
                    self._word_counts[key] = len(form)
                starts.update((key[:3], form[0][:3]))
            if slot in forgiving and "".join(words).isalpha():
                spellable.update(words)
        self._keys = [*sorted(self._options), _AFTER_ALL_WORDS]
        self._speller = Speller(spellable)
        self._starts = self._speller.starts | starts
        self._harmless = {
            word for word in language.everyday if not self._keys[bisect_left(self._keys, word)].startswith(word)
        }

    def _forms(self, words: list[str]) -> list[list[str]]:
        if not 0 < len(words) <= _MOST_WORDS:
            return []
        forms = [words]
        # "The Golden Wok" is still itself without its article; "The Place" is not.
        if words[0] in self._language.articles and len("".join(words[1:])) > 6:
            forms.append(words[1:])
        # A typed & is dropped like any mark, so the phrase must also match without its "and".
        if self._language.conjunction in words[1:-1]:
            forms += [[word for word in form if word != self._language.conjunction] for form in forms]
        return forms

    def suspects(self, utterance: Utterance) -> list[int]:
        """The words that could start a value or be a misspelt part of one. In most turns there are none."""
        harmless, starts, ends = self._harmless, self._starts, self._speller.ends
        return [
            index
            for index, word in enumerate(utterance.words)
            if word not in harmless and (word[:3] in starts or word[-3:] in ends)
        ]

    def exact(self, utterance: Utterance, suspects: Iterable[int]) -> list[Finding]:
        """The longest values, from left to right."""
        findings, taken = [], -1
        for first in suspects:
            if first > taken and (match := self._longest(utterance, utterance.words, first)):
                taken, finding = match
                findings.append(finding)
        return findings

    def misspelt(self, utterance: Utterance, suspects: list[int], asked: str | None) -> list[Finding]:
        """Values with a typo or in the plural. They may overlap each other and the exact ones."""
        fixes = {}
        for index in suspects:
            word = utterance.words[index]
            if len(word) > 3 and word not in self._language.everyday and (meant := self._speller.nearest(word)):
                # "Theatres" is as near to "theaters" as to its own singular.
                singular = word.removesuffix(self._language.plural)
                fixes[index] = singular if singular in self._options else meant
        return self._corrected(utterance, suspects, fixes, asked) if fixes else []

    def _corrected(
        self, utterance: Utterance, suspects: list[int], fixes: Mapping[int, str], asked: str | None
    ) -> list[Finding]:
        typed = utterance.words
        words = list(map(fixes.get, range(len(typed)), typed))
        findings = []
        for first in suspects:
            if not (match := self._longest(utterance, words, first)):
                continue
            last, finding = match
            if not (slips := list(filter(fixes.__contains__, range(first, last + 1)))):
                continue
            # Other words of the value vouch for a misspelt one, and so does the question that it answers.
            is_vouched_for = len(slips) <= last - first
            if not is_vouched_for and any(self._is_other_word(typed[i], fixes[i]) for i in slips):
                continue
            likely = is_vouched_for or all(self._is_variant(typed[i], fixes[i]) for i in slips)
            options = tuple(o for o in finding.options if o[0] in self._forgiving and (likely or o[0] == asked))
            if options and not any(map(str.isdigit, "".join(words[first : last + 1]))):
                findings.append(replace(finding, options=options))
        return findings

    def _is_other_word(self, typed: str, meant: str) -> bool:
        """A real word is no typo (parish, Paris), unless it is a form of the same word (center, centre)."""
        model = self._model
        if model is None or typed in self._language.inflections(meant) or typed in model.related(meant):
            return False
        return typed in model.everyday_words or typed in model.rare_words

    def _is_variant(self, typed: str, meant: str) -> bool:
        return typed == meant + self._language.plural or is_likely_slip(typed, meant)

    def _longest(self, utterance: Utterance, words: list[str], first: int) -> tuple[int, Finding] | None:
        """The longest value that starts at a word, and the index of its last word."""
        key, last, best, keys = words[first], first, None, self._keys
        while (nearest := keys[bisect_left(keys, key)]).startswith(key):
            if nearest == key and (finding := self._finding(utterance, key, first, last)):
                best = last, finding
            last += 1
            if last == len(words):
                break
            key = _extend(key, words[last])
        return best

    def _finding(self, utterance: Utterance, key: str, first: int, last: int) -> Finding | None:
        start, end = utterance.span(first)
        options = self._options[key]
        if last > first:
            end = utterance.span(last)[1]
            if not self._holds_together(utterance.folded[start:end], key, last - first + 1):
                return None
        if len(key) < 3 and not key.isascii() and self._language.is_fragment(utterance.folded, start, end):
            return None
        if len(options) > 1:
            options, end = _as_written(options, utterance, start, end)
        is_abbreviation = len(key) == 2 and utterance.text[start:end].isupper()
        is_short = len(key) < (4 if key.isdigit() else 3) and key.isascii() and not is_abbreviation
        everyday = key in self._everyday or is_short
        return Finding(start, end, options, "everyday" if everyday else "value")

    def _holds_together(self, typed: str, key: str, word_count: int) -> bool:
        """Whether these words are one value: "guest house" is guesthouse, but "to go" is not Togo."""
        if len(key) < 7 and " " in typed and word_count > self._word_counts.get(key, 1):
            return False
        mark = _BREAK.compiled.search(typed)
        return not mark or any(mark[0] in fold(str(value)) for _, value in self._options[key])


def _extend(key: str, word: str) -> str:
    # A dot keeps two numbers apart, so that 1.10 does not match 110.
    return f"{key}.{word}" if word[:1].isdigit() and key[-1:].isdigit() else key + word


def _join(words: list[str]) -> str:
    return reduce(_extend, words, "")


def _as_written(options: Options, utterance: Utterance, start: int, end: int) -> tuple[Options, int]:
    """Where a slot's values differ only in their signs (C, C++, C#), keep the one that was typed."""
    chosen = dict(reversed(options))
    if len(chosen) == len(options):
        return options, end
    for slot, value in sorted(options, key=lambda o: (len(str(o[1])), utterance.text.startswith(str(o[1]), start))):
        if utterance.folded.startswith(written := fold(str(value)), start):
            chosen[slot], end = value, max(end, start + len(written))
    return tuple(option for option in options if chosen[option[0]] == option[1]), end
