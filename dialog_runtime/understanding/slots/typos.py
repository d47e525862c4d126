"""Finding the word that was meant, without taking ordinary words for mistakes."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby

from dialog_runtime.text.spelling import one_edit_finder

_KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_KEY_POSITIONS = {key: (row, column + row / 2) for row, keys in enumerate(_KEYBOARD) for column, key in enumerate(keys)}
_SOUND_ALIKE = ("aeiouy", "csz", "ckq")


class Speller:
    """Knows the words of the values, by their starts and ends, so that a look-up compares only a few.

    One slip leaves either the start or the end of a word intact. The first letter must be right.
    """

    def __init__(self, words: Iterable[str]) -> None:
        self._known = {word for word in words if len(word) >= 4 and word.isalpha()}
        self._by_start: dict[str, list[str]] = defaultdict(list)
        self._by_end: dict[str, list[str]] = defaultdict(list)
        for word in sorted(self._known):
            # A short word has no intact end after a slip in its middle.
            slipped = (word[0] + word[2] + word[1], word[:2] + word[3]) if len(word) <= 6 else ()
            for start in {word[:3], *slipped}:
                self._by_start[start].append(word)
            self._by_end[word[0] + word[-3:]].append(word)
        self.starts = frozenset(self._by_start)
        self.ends = frozenset(end[1:] for end in self._by_end)

    def nearest(self, word: str) -> str | None:
        """A known word that is one slip away from an unknown one."""
        if word in self._known or not word.isalpha():
            return None
        candidates = self._by_start.get(word[:3], []) + self._by_end.get(word[0] + word[-3:], [])
        return one_edit_finder()(word, candidates) if candidates else None


def is_likely_slip(typed: str, meant: str) -> bool:
    """Whether a word one edit away is a slip even with nothing else to suggest it.

    Short words have too many real neighbours (sorts, sports), and so have arbitrary letters (extensive, expensive).
    """
    if len(meant) < 5:
        return False
    if sorted(typed) == sorted(meant) or _undoubled(typed) == _undoubled(meant):
        return True
    if len(meant) < 7:
        return False
    if len(typed) != len(meant):
        return True
    return _confusable(*next(pair for pair in zip(typed, meant, strict=True) if pair[0] != pair[1]))


def _undoubled(word: str) -> list[str]:
    return [letter for letter, _ in groupby(word)]


def _confusable(one: str, other: str) -> bool:
    if any(one in letters and other in letters for letters in _SOUND_ALIKE):
        return True
    if one not in _KEY_POSITIONS or other not in _KEY_POSITIONS:
        return False
    return all(abs(a - b) <= 1 for a, b in zip(_KEY_POSITIONS[one], _KEY_POSITIONS[other], strict=True))
