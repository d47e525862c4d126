"""Running a language's rules for numbers, dates and times over a message."""

import re
from collections.abc import Iterable

from dialog_runtime.languages.quantities import Amount, Now, Rule
from dialog_runtime.understanding.slots.utterance import Utterance

_AFTER_DIGITS = ":"
"""Sorts after every word that starts with a digit, and before all others."""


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

    def find(self, utterance: Utterance, now: Now) -> list[tuple[int, int, Amount | None]]:
        """Each start, end and amount. None is for words that only look like one: "February 30", "£20"."""
        words = utterance.words
        if not words or (self._triggers.isdisjoint(words) and min(words) >= _AFTER_DIGITS):
            return []
        present = self._needed.intersection(words)
        rules = self._all if present else self._usual
        found, position = [], 0
        for index, word in enumerate(words):
            if word < _AFTER_DIGITS:
                word = "0"
            if word not in rules:
                continue
            start = -1  # Not located yet.
            for rule in rules[word]:
                if rule.needs and rule.needs.isdisjoint(present):
                    continue
                if start < 0 and (start := utterance.span(index)[0]) < position:
                    break
                if match := rule.pattern.compiled.match(utterance.folded, start):
                    position = match.end()
                    found.append((start, position, _meaning(rule, match, now)))
                    break
        return found


def _meaning(rule: Rule, match: re.Match[str], now: Now) -> Amount | None:
    try:
        return rule.read(match, now)
    except (ValueError, OverflowError):
        return None
