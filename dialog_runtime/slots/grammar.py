"""Running a language's rules for numbers, dates and times over a message."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from dialog_runtime.languages.quantities import Amount, Now, Rule
from dialog_runtime.slots.utterance import Utterance

_AFTER_DIGITS = ":"
"""Sorts after every word that starts with a digit, and before all others."""


class Quantity(NamedTuple):
    start: int
    end: int
    amount: Amount | None
    """None for words that are no usable value, and whose digits are no number either: "February 30", "£20"."""


class Grammar:
    """Reads a message from left to right. At each word, the first rule that matches takes its words."""

    def __init__(self, rules: Iterable[Rule]) -> None:
        self._all: dict[str, list[Rule]] = {}
        self._usual: dict[str, list[Rule]] = {}
        self._needed: set[str] = set()
        for rule in rules:
            self._needed |= rule.needs
            for index in (self._all,) if rule.needs else (self._all, self._usual):
                for word in rule.starts:
                    index.setdefault(word, []).append(rule)
        self._triggers = self._needed.union(self._usual)

    def find(self, utterance: Utterance, now: Now) -> list[Quantity]:
        words = utterance.words
        if not words or (self._triggers.isdisjoint(words) and min(words) >= _AFTER_DIGITS):
            return []
        present = self._needed.intersection(words)
        rules = self._all if present else self._usual
        found, position = [], 0
        for index in [index for index, word in enumerate(words) if word in rules or word < _AFTER_DIGITS]:
            start = utterance.span(index)[0]
            if start < position:
                continue
            for rule in rules.get("0" if words[index] < _AFTER_DIGITS else words[index], ()):
                if rule.needs and rule.needs.isdisjoint(present):
                    continue
                if match := rule.pattern.compiled.match(utterance.folded, start):
                    position = match.end()
                    found.append(Quantity(start, position, _meaning(rule, match, now)))
                    break
        return found


def _meaning(rule: Rule, match: re.Match[str], now: Now) -> Amount | None:
    try:
        return rule.read(match, now)
    except (ValueError, OverflowError):
        return None
