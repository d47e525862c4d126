"""The slot that would take the answers to a question: its type, or its listed values."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from functools import partial
from itertools import groupby
from typing import Any

from dialog_runtime.config.slot_spec import SlotSpec
from dialog_runtime.languages.language import Language
from dialog_runtime.understanding.slots.mentions import Context
from dialog_runtime.understanding.slots.reader import SlotReader
from dialog_training.corpus.allow_list import Quote
from dialog_training.reasons.word_classes import WordClasses

Slot = dict[str, Any]
"""A slot's keys, as in bot.yaml."""

CONTACT_TYPES = ("name", "address", "email", "phone")

_SAMPLE = 60
_TYPES_WITH_A_FORM = ("email", "phone", "money", "time", "date", "duration")
_LEAST_SHARE = 0.4
_LEAST_PART = 0.15
"""Of an answer's length. A smaller value is only mentioned in passing."""
_SHORT_CHARS = 45
_CODE = re.compile(r"\d{3}")
_LEAST_PEOPLE, _LEAST_VALUE_SHARE, _LEAST_ECHOED_SHARE = 4, 0.02, 0.06
_MAX_VALUES, _MAX_VALUE_WORDS = 12, 3
_LEAST_LISTED_SHARE = 0.55
_ANY_TIME = partial(datetime, 2000, 1, 1, tzinfo=UTC)


class SlotProposer:
    def __init__(self, language: Language, classes: WordClasses) -> None:
        self._personal, self._classes = re.compile(language.personal), classes
        self._or = language.phrases.either.format(first="", last="")
        specs: list[Slot] = [{"type": kind} for kind in (*_TYPES_WITH_A_FORM, "number", "name", "address")]
        self._readers = {
            spec["type"]: SlotReader({"it": SlotSpec(**spec)}, language=language.code, fetch=lambda _: [])
            for spec in specs
        }

    def propose(self, question: str, typed: Sequence[str], quoted: Sequence[Quote], *, wording: str) -> Slot:
        """The answers as `typed` decide the type. Values come only from quotes, or from the `wording` to be shown."""
        typed = typed[:: len(typed) // _SAMPLE + 1]
        # Long answers bring other details along.
        short = sorted(typed, key=len)[: 2 * len(typed) // 3 + 1]
        personal = {term[0].lower() for term in self._personal.finditer(question)}
        kind = self._by_form(short, is_personal=bool(personal))
        if not (kind or personal) and (values := self._offered(wording, typed) or self._given(quoted)):
            return {"values": values}
        # A second personal word makes a secret of it, as in "your mother's name".
        kind = kind or (self._by_span(short) if len(personal) == 1 else None) or "text"
        return {"type": kind, "sensitive": True} if personal and kind not in CONTACT_TYPES else {"type": kind}

    def _by_form(self, answers: Sequence[str], *, is_personal: bool) -> str | None:
        # A bare number would do for a time, a day or a sum, and so speaks for none of them.
        bare = self._found("number", answers)
        counts = {
            kind: sum(
                len(value) > max(len(bare.get(place, "")), _LEAST_PART * len(answers[place]))
                for place, value in self._found(kind, answers).items()
            )
            for kind in _TYPES_WITH_A_FORM
        }
        numbers, least = sum(len(answers[place]) <= _SHORT_CHARS for place in bare), _LEAST_SHARE * len(answers)
        alone = sum(text.strip(" .!").isdigit() for text in answers)
        counts["phone"] *= counts["date"] < least
        codes = sum(bool(_CODE.search(text)) for text in answers)
        kind = max(counts, key=counts.__getitem__)
        if counts[kind] >= least or (counts[kind] >= least / 2 and counts[kind] + alone >= least and not is_personal):
            return kind
        if is_personal:
            return "digits" if codes >= least / 2 else "number" if numbers >= least else None
        return "number" if numbers >= least else None

    def _by_span(self, answers: Sequence[str]) -> str | None:
        least = _LEAST_SHARE * len(answers)
        kind = "address" if sum(any(map(str.isdigit, text)) for text in answers) >= least else "name"
        return kind if len(self._found(kind, answers)) >= least else None

    def _found(self, kind: str, answers: Sequence[str]) -> dict[int, str]:
        """The words that such a slot would take, for each answer that has any, by its place."""
        reader, context = self._readers[kind], Context(_ANY_TIME, asked="it", wanted=["it"])
        mentions = enumerate(reader.read(reader.scan(text), context).mentions for text in answers)
        return {
            place: answers[place][one.start : one.end]
            for place, found in mentions
            for one in found
            if one.kind == "value"
        }

    def _offered(self, question: str, answers: Sequence[str]) -> list[str]:
        """The question's own words that people pick among, as from "small or large?"."""
        if self._or not in question:
            return []
        answers, least = [text.lower() for text in answers], max(_LEAST_ECHOED_SHARE * len(answers), 2)
        echoed = (
            word if word and sum(word in text for text in answers) >= least else None
            for word in self._classes.content(question)
        )
        values = _phrases(echoed)
        # "Leave at 10" repeats a word of "When do you leave or arrive?", but its value is the number.
        worded = (text for text in answers if not any(map(str.isdigit, text)))
        picks = [text for text in worded if sum(value in text for value in values) == 1]
        is_all_they_say = sum(len(_phrases(self._classes.content(text))) == 1 for text in picks) >= len(picks) / 4
        return (
            values if len(values) > 1 and len(picks) >= _LEAST_LISTED_SHARE * len(answers) and is_all_they_say else []
        )

    def _given(self, answers: Sequence[Quote]) -> list[str]:
        """The phrases that several people gave as all of their answer, if most answers hold one of them.

        Beside a placeholder, as in "leaving {name}", a phrase only leads up to the value.
        """
        phrases = [_phrases(self._classes.content(one.with_loose_words or one.text)) for one in answers]
        alone = Counter(
            found[0]
            for found, quote in zip(phrases, answers, strict=True)
            if len(found) == 1 and _may_show(found[0], quote) and "{" not in (quote.with_loose_words or quote.text)
        )
        least = max(_LEAST_PEOPLE, _LEAST_VALUE_SHARE * len(answers))
        values = [value for value, people in alone.most_common(_MAX_VALUES) if people >= least]
        covered = sum(any(value in phrase for value in values for phrase in found) for found in phrases)
        return sorted(values) if len(values) > 1 and covered >= _LEAST_LISTED_SHARE * len(answers) else []


def _phrases(words: Iterable[str | None]) -> list[str]:
    return [" ".join(filter(None, run)) for is_word, run in groupby(words, bool) if is_word]


def _may_show(phrase: str, quote: Quote) -> bool:
    """Loose words are harmless only one by one."""
    return phrase.count(" ") < _MAX_VALUE_WORDS and (phrase in quote.loose_words or phrase in quote.text.lower())
