"""The categories that have names before training, and which logged turns their examples claim."""

from collections.abc import Iterable, Sequence

import numpy as np
from sklearn.preprocessing import normalize

from dialog_runtime.models.graph import Array
from dialog_training.categories.pieces import Pieces
from dialog_training.corpus.labelled import Example
from dialog_training.reasons.grouping import mean_cosines
from dialog_training.reasons.vectors import rarity_of, vectors_of

UNCLAIMED = -1

_CLOSE = 0.6
_RELATED = 0.3
_CLUSTER_SHARE = 0.3
_SAME_MEANING = (0.74, 0.9)
_LEAST_COHERENCE = 0.15
_SAMPLE = 20_000
_PAIRS_AT_ONCE = 20_000_000


class Anchors:
    def __init__(self, examples: Sequence[Example], kept: Sequence[str], pieces: Pieces) -> None:
        """`kept` are the earlier model's categories that must last, with or without examples."""
        self.examples = [Example(text, label) for text, label in examples if label]
        self.names = list(dict.fromkeys([*(label for _, label in examples if label), *kept]))
        """A named category's number is its place here."""
        self._pieces = pieces

    def numbers_of(self, names: Iterable[str | None], *, among: Iterable[str] | None = None) -> Array:
        """`UNCLAIMED` for any other name."""
        numbers: dict[str | None, int] = {
            name: self.names.index(name) for name in (self.names if among is None else among)
        }
        return np.array([numbers.get(name, UNCLAIMED) for name in names], int)

    def claim(self, turns: Sequence[str], clusters: Array) -> Array:
        """Each turn's category, or `UNCLAIMED`.

        A turn is claimed if it is close to an example, or if it is related to one and many of the turns that get the
        same replies are claimed too. That is how two examples come to stand for all the ways of saying them.
        """
        claims = np.full(len(turns), UNCLAIMED)
        if not self.examples or not turns:
            return claims
        nearest_example, similarity = _nearest(turns, [text for text, _ in self.examples], self._pieces)
        nearest = self.numbers_of(label for _, label in self.examples)[nearest_example]
        close = similarity >= _CLOSE
        claims[close] = nearest[close]
        for cluster in np.unique(clusters[close]):
            members = clusters == cluster
            if (close & members).sum() >= _CLUSTER_SHARE * members.sum():
                joining = members & (similarity >= _RELATED) & np.isin(nearest, claims[close & members])
                claims[joining] = nearest[joining]
        return claims

    def claim_groups(self, turns: Sequence[str], groups: Array) -> Array:
        """Each turn's category if all its group means the same as that category's examples, or else `UNCLAIMED`."""
        count, rows = groups.max() + 1, np.flatnonzero(groups >= 0)
        if not (self.examples and count):
            return np.full(len(turns), UNCLAIMED)
        rows = rows[:: len(rows) // _SAMPLE + 1]
        vectors = vectors_of(
            [*(turns[row] for row in rows.tolist()), *(text for text, _ in self.examples)], self._pieces.table
        )
        labels = np.concatenate([groups[rows], count + self.numbers_of(label for _, label in self.examples)])
        cosines = np.nan_to_num(mean_cosines(labels, vectors, least_coherence=_LEAST_COHERENCE))[count:, :count]
        # A category takes the group that is most like it, and any other that can hardly be told from it.
        cosines *= cosines >= np.clip(cosines.max(axis=1, keepdims=True), *_SAME_MEANING)
        return np.append(np.where(cosines.any(axis=0), cosines.argmax(axis=0), UNCLAIMED), UNCLAIMED)[groups]


def _nearest(turns: Sequence[str], examples: Sequence[str], pieces: Pieces) -> tuple[Array, Array]:
    """By the cosine of their pieces and, where there is a sentence table, of their meanings."""
    counts = pieces.of_turns([*turns, *examples])[:, : pieces.featurizer.pieces]
    weighted, lengths = (counts * rarity_of(counts)).tocsr(), counts.sum(axis=1)
    example_rows = slice(len(turns), None)
    example_pieces, example_meanings = (
        normalize(weighted[example_rows]),
        normalize(weighted[example_rows] @ pieces.meanings),
    )
    nearest, similarity = [], []
    step = _PAIRS_AT_ONCE // max(len(examples), pieces.meanings.shape[1]) + 1
    for start in range(0, len(turns), step):
        rows = slice(start, min(start + step, len(turns)))
        cosines = (normalize(weighted[rows]) @ example_pieces.T).toarray()
        if pieces.meanings.any():
            cosines = (cosines + normalize(weighted[rows] @ pieces.meanings) @ example_meanings.T) / 2
        # One striking word, as in "Hi, I need a train", must not make a long turn like a short example.
        cosines *= np.sqrt(np.minimum(1, lengths[example_rows] / lengths[rows, None]))
        nearest.append(cosines.argmax(axis=1))
        similarity.append(cosines.max(axis=1))
    return np.concatenate(nearest), np.concatenate(similarity)
