"""Variants of sentences for a teacher to read. They need not keep their meaning, since it reads each one."""

import random
from collections.abc import Sequence

import numpy as np

from dialog_runtime.models.graph import Array
from dialog_training.sentence_table.vocabulary import WORD_START

_MAX_PIECES = 12
"""Short variants cost the teacher less, and tell more exactly what each piece does."""
_NEIGHBOURS = 30
_SWAP_CHANCES = (0.3, 0.5, 0.8)


class Variants:
    """Works on pieces, so it needs no spaces, and brings in no word that the vocabulary lacks."""

    def __init__(self, pieces: Sequence[str], meanings: Array, swappable: Array, chance: random.Random) -> None:
        """`meanings` has a unit vector for each piece, and `swappable` marks those that may come and go."""
        self._pieces, self._meanings, self._chance = pieces, meanings, chance
        self._swappable: list[int] = np.flatnonzero(swappable).tolist()
        self._swappable_meanings = meanings[swappable]
        self._is_swappable: list[bool] = swappable.tolist()
        self._neighbours: dict[int, list[int]] = {}

    def of(self, ids: Sequence[int], *, unrelated_share: float) -> str:
        """A run of the pieces, with some swapped: that share of them for any piece, and the rest for related ones."""
        chance = self._chance
        length = min(len(ids), chance.randint(3, _MAX_PIECES))
        start, swap_chance = chance.randint(0, len(ids) - length), chance.choice(_SWAP_CHANCES)
        varied = [
            chance.choice(self._swappable if chance.random() < unrelated_share else self._nearest(piece))
            if self._is_swappable[piece] and chance.random() < swap_chance
            else piece
            for piece in ids[start : start + length]
        ]
        return "".join(self._pieces[piece] for piece in varied).replace(WORD_START, " ").strip()

    def _nearest(self, piece: int) -> list[int]:
        if piece not in self._neighbours:
            nearest = np.argsort(-(self._swappable_meanings @ self._meanings[piece]))[:_NEIGHBOURS]
            self._neighbours[piece] = [self._swappable[place] for place in nearest]
        return self._neighbours[piece]
