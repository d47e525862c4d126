"""Words that too few conversations use, which may therefore be somebody's own."""

import re
from collections import Counter
from collections.abc import Collection

from dialog_runtime.text.words import LETTER, UNSPACED

RARE = "{value}"

_UNSPACED = re.compile(f"[{UNSPACED}]")
_WORD_LIKE = re.compile(rf"{LETTER}|[{UNSPACED}]")
# A run of one script can be a whole clause, so it is judged by its overlapping parts of this length.
_PART_CHARS = 3


def _parts(word: str) -> list[str]:
    if len(word) > _PART_CHARS and _UNSPACED.match(word):
        return [word[start : start + _PART_CHARS] for start in range(len(word) - _PART_CHARS + 1)]
    return [word.lower()]


class Rarity:
    def __init__(self, conversations: Collection[Collection[str]]) -> None:
        """Takes the words of each distinct conversation."""
        parts = {word: _parts(word) for word in set().union(*conversations)}
        counts: Counter[str] = Counter()
        for words in conversations:
            counts.update(set().union(*map(parts.__getitem__, words)))
        least = min(max(4, len(conversations) // 500), 10)
        self._common = {part for part, count in counts.items() if count >= least}
        self.vocabulary = list(parts)

    def mask(self, word: str) -> str:
        """The word itself, or with whatever is rare in it replaced by a placeholder."""
        if word.lower() in self._common or not _WORD_LIKE.match(word):
            return word
        rare = [start for start, part in enumerate(_parts(word)) if part not in self._common]
        if not rare:
            return word
        if not _UNSPACED.match(word):
            return RARE
        return word[: rare[0]] + RARE + word[rare[-1] + _PART_CHARS :]
