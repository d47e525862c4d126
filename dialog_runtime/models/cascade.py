"""The second stage of `train --encoder`: a Transformer for the turns that the fast encoder is unsure of."""

from collections.abc import Sequence
from math import log

import numpy as np

from dialog_runtime.models.encoder import Encoder
from dialog_runtime.models.graph import Array


class Cascade:
    def __init__(self, transformer: Encoder, *, sure_above: float, weight: float) -> None:
        """The fast encoder is sure if it gives a category, or "out of scope", a probability of over `sure_above`.

        Otherwise the two encoders' log-probabilities are averaged, with this `weight` on the Transformer's.
        """
        self.transformer, self._least, self._weight = transformer, log(sure_above), weight

    def is_unsure(self, scores: Array) -> Array:
        """For each row of the fast encoder's log-probabilities, whether its turn reaches the Transformer."""
        return np.asarray(scores.max(axis=-1) <= self._least)

    def revise(self, scores: Array, masked: str) -> Array:
        """The final scores of one turn, given the fast encoder's."""
        return scores if scores.item(scores.argmax()) > self._least else self.revise_all(scores[None], [masked])[0]

    def revise_all(self, scores: Array, masked: Sequence[str]) -> Array:
        """`revise` for many turns. It changes `scores` in place."""
        if rows := np.flatnonzero(self.is_unsure(scores)).tolist():
            second = self.transformer.score_all([masked[row] for row in rows])
            mean = self._weight * second + (1 - self._weight) * scores[rows]
            scores[rows] = mean - np.logaddexp.reduce(mean, axis=1, keepdims=True)
        return scores
