"""An encoder from a turn to a score for each category."""

import json
from collections.abc import Sequence
from typing import Any

import numpy as np

from dialog_runtime.models.featurizers import BagFeaturizer, Featurizer, PretrainedFeaturizer, WordFeaturizer
from dialog_runtime.models.graph import Array, Graph, padded

_MAX_IDS_PER_CALL = 2048  # Keeps what a batch gathers inside the processor's cache.


def make_featurizer(vocabulary: bytes, *, kind: str, **options: Any) -> Featurizer:
    if kind == "bag":
        return BagFeaturizer(vocabulary, **options)
    return WordFeaturizer(json.loads(vocabulary)) if kind == "words" else PretrainedFeaturizer(vocabulary, **options)


class Encoder:
    """Gives log-probabilities: one for each category, and a last one for "out of scope". Thread-safe."""

    def __init__(self, graph: Graph, featurizer: Featurizer) -> None:
        self._graph = graph
        self.featurizer = featurizer

    def score(self, features: Sequence[int]) -> Array:
        scores: Array = self._graph({"features": np.fromiter(features, np.int64, len(features))[None]})[0][0]
        return scores

    def score_many(self, rows: Sequence[Sequence[int]]) -> Array:
        """`score` for a few turns, in one call where the model has a feature to pad them with."""
        if (blank := self.featurizer.blank) is None:
            return np.array(list(map(self.score, rows)))
        return self._graph({"features": padded(rows, blank)})[0]

    def score_all(self, masked: Sequence[str]) -> Array:
        """Rows of one length run together, so nothing is padded and no row depends on its neighbours."""
        rows = list(map(self.featurizer.ids, masked))
        by_length: dict[int, list[int]] = {}
        for index, row in enumerate(rows):
            by_length.setdefault(len(row), []).append(index)
        order, scores = [], []
        for length, indices in by_length.items():
            order += indices
            step = _MAX_IDS_PER_CALL // length
            for start in range(0, len(indices), step):
                ids = np.array([rows[index] for index in indices[start : start + step]])
                scores += self._graph({"features": self.featurizer.batch_features(ids)})
        return np.concatenate(scores)[np.argsort(order)]
