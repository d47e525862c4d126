"""Teaches a new encoder where the borders of the kept categories ran.

The earlier model labels the logged and the stored turns with its probabilities, which show how near a border each lies.
They are too few, so it also labels many made-up ones.
"""

import random
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import compress

import numpy as np
from scipy.special import softmax

from dialog_runtime.chatlog import Exchange
from dialog_runtime.models.graph import Array
from dialog_runtime.text.words import find_words
from dialog_training.categories.anchors import UNCLAIMED
from dialog_training.categories.continuity import Earlier
from dialog_training.categories.dataset import Dataset
from dialog_training.corpus.labelled import Example
from dialog_training.corpus.masking import without_vague

_MADE_UP_PER_REAL = 3
_MAX_TURNS = 80_000
_ODDS_OF_KEPT = 3
_LEAST_BELIEF = 1e-6
"""Above 0, so that nothing that a target leaves open goes to a kept category."""


class PseudoLabeller:
    def __init__(
        self, earlier: Earlier, numbers: Array, logged: Mapping[Exchange, str], stored: Sequence[Example]
    ) -> None:
        """`numbers` has each earlier category's new number, or `UNCLAIMED` if it is not kept.

        Turns are made up from the `logged` and `stored` ones, which are masked and come with their earlier names.
        """
        self._earlier, self._numbers, self._logged = earlier, numbers, logged
        self._scores = cache(earlier.scores)
        self._is_kept = numbers != UNCLAIMED
        self._stored = {Exchange(text): name for text, name in stored if name}

    def added_to(self, dataset: Dataset) -> Dataset:
        """Only the dataset's own turns are drawn on, so that those held out of it stay unseen."""
        turns = self._made_up([one for one in dataset.masked if one in self._logged])
        if not turns:
            return dataset
        open_targets = np.zeros((len(turns), dataset.targets.shape[1]), np.float32)
        dataset += Dataset(turns, turns, open_targets, open_targets, np.zeros(len(turns), int))
        is_known = np.array([one in self._logged or one in self._stored for one in dataset.masked])
        is_known[-len(turns) :] = True
        known = [Exchange(*map(without_vague, one)) for one in compress(dataset.masked, is_known)]
        targets, alone = dataset.targets.copy(), dataset.targets_alone.copy()
        targets[is_known] = self._with_beliefs(targets[is_known], known)
        alone[is_known] = self._with_beliefs(alone[is_known], [Exchange(one.turn) for one in known])
        return replace(dataset, targets=targets, targets_alone=alone)

    def _made_up(self, logged: Sequence[Exchange]) -> list[Exchange]:
        """Each is spliced from two turns. Those of kept and of small categories are drawn more often."""
        sources = {**self._stored, **{one: self._logged[one] for one in logged}}
        sizes, kept = Counter(sources.values()), set(compress(self._earlier.names, self._is_kept))
        odds = [(_ODDS_OF_KEPT if name in kept else 1) / sizes[name] ** 0.5 for name in sources.values()]
        chance, count = random.Random(0), min(_MADE_UP_PER_REAL * len(sources), _MAX_TURNS)
        firsts, seconds = (chance.choices(list(sources), odds, k=count) if count else [] for _ in range(2))
        return [_spliced(first, second, chance) for first, second in zip(firsts, seconds, strict=True)]

    def _with_beliefs(self, targets: Array, turns: Iterable[Exchange]) -> Array:
        """The kept categories get the probabilities that they had. The rest goes to the turn's new category, if any."""
        beliefs = softmax([self._scores(one)[:-1] for one in turns], axis=1)[:, self._is_kept]
        targets = targets * (1 - beliefs.sum(axis=1, keepdims=True)).clip(0)
        targets[:, self._numbers[self._is_kept]] = beliefs.clip(_LEAST_BELIEF)
        return np.asarray(targets, np.float32)


def _spliced(first: Exchange, second: Exchange, chance: random.Random) -> Exchange:
    """The start of one turn and the end of the other, in the context of either."""
    share = chance.random()
    text = first.turn[: _word_start(first.turn, share)] + second.turn[_word_start(second.turn, share) :]
    return Exchange(*map(without_vague, chance.choice([first, second])._replace(turn=text, reply="")))


def _word_start(text: str, share: float) -> int:
    """Where the word begins that lies this far into the text."""
    starts = [word.start() for word in find_words(text)] or [0]
    return starts[int(share * len(starts))]
