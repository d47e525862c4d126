"""Variants of a turn for a teacher to label. They need not keep its meaning, since the teacher reads each one."""

import random
from functools import cache

import numpy as np

from dialog_training.categories.pieces import WORD_START, Pieces
from dialog_training.corpus.masking import without_vague

_MAX_SHORTENED, _MAX_SWAPPED = 8, 12
"""In pieces. Short variants cost the teacher less, and tell more exactly what each word does."""
_SWAP_CHANCE = 0.4
_NEIGHBOURS = 20
_TOO_COMMON_TO_SWAP = 0.01


class Variants:
    """Works on the fast encoder's pieces, so it needs no spaces and brings in no word that was withheld."""

    def __init__(self, pieces: Pieces, chance: random.Random) -> None:
        self._pieces, self._chance = pieces, chance
        self._swappable = pieces.meanings.any(axis=1) & (pieces.commonness < _TOO_COMMON_TO_SWAP)
        self._neighbours = cache(self._nearest)

    def of(self, turn: str, count: int) -> list[str]:
        """At most `count` different ones: two with other words for each that is only shorter."""
        if not (ids := self._pieces.reader.ids(without_vague(turn))[1:-1]):
            return []
        changes = (self._swapped, self._swapped, self._shortened)
        texts = [self._text(changes[number % len(changes)](ids)) for number in range(count)]
        return [text for text in dict.fromkeys(texts) if text]

    def _shortened(self, ids: list[int]) -> list[int]:
        return [ids[place] for place in sorted(self._chance.sample(range(len(ids)), self._length(ids, _MAX_SHORTENED)))]

    def _swapped(self, ids: list[int]) -> list[int]:
        chance, length = self._chance, self._length(ids, _MAX_SWAPPED)
        start = chance.randint(0, len(ids) - length)
        return [
            chance.choice(self._neighbours(piece))
            if self._swappable[piece] and chance.random() < _SWAP_CHANCE
            else piece
            for piece in ids[start : start + length]
        ]

    def _length(self, ids: list[int], most: int) -> int:
        return min(len(ids), self._chance.randint(2, most))

    def _nearest(self, piece: int) -> list[int]:
        meanings = self._pieces.meanings
        nearest = np.argsort(np.where(self._swappable, -(meanings @ meanings[piece]), np.inf))
        return list(nearest[: min(_NEIGHBOURS, self._swappable.sum())])

    def _text(self, ids: list[int]) -> str:
        return "".join(self._pieces.texts[piece] for piece in ids).replace(WORD_START, " ").strip()
