"""Which logged turns belong to the categories that examples define."""

from collections.abc import Sequence

import numpy as np
from sklearn.preprocessing import normalize

from dialog_runtime.models.graph import Array
from dialog_training.categories.pieces import Pieces

UNCLAIMED = -1

_CLOSE = 0.6
_RELATED = 0.3
_CLUSTER_SHARE = 0.3
_PAIRS_AT_ONCE = 20_000_000


def claim_turns(turns: Sequence[str], clusters: Array, examples: Sequence[str], labels: Array, pieces: Pieces) -> Array:
    """Each turn's label, or `UNCLAIMED`.

    A turn is claimed if it is close to an example, or if it is related to one and many of the turns that get the
    same replies are claimed too. That is how two examples come to stand for all the ways of saying them.
    """
    claims = np.full(len(turns), UNCLAIMED)
    if not examples or not turns:
        return claims
    nearest, similarity = _nearest(turns, examples, pieces)
    nearest = labels[nearest]
    close = similarity >= _CLOSE
    claims[close] = nearest[close]
    for cluster in np.unique(clusters[close]):
        members = clusters == cluster
        if (close & members).sum() >= _CLUSTER_SHARE * members.sum():
            joining = members & (similarity >= _RELATED) & np.isin(nearest, claims[close & members])
            claims[joining] = nearest[joining]
    return claims


def _nearest(turns: Sequence[str], examples: Sequence[str], pieces: Pieces) -> tuple[Array, Array]:
    """By the cosine of their pieces and, where there are word vectors, of their meanings."""
    counts = pieces.of_turns([*turns, *examples])[:, : pieces.reader.pieces]
    weighted = (counts * np.log((1 + counts.shape[0]) / (1 + (counts > 0).sum(axis=0))).astype(np.float32)).tocsr()
    views = [normalize(weighted)]
    if pieces.meanings.any():
        views.append(normalize(weighted @ pieces.meanings))
    lengths = counts.sum(axis=1)
    nearest, similarity = [], []
    step = _PAIRS_AT_ONCE // len(examples) + 1
    for start in range(0, len(turns), step):
        rows = slice(start, min(start + step, len(turns)))
        cosines = (views[0][rows] @ views[0][len(turns) :].T).toarray()
        for view in views[1:]:
            cosines = (cosines + view[rows] @ view[len(turns) :].T) / 2
        # One striking word, as in "Hi, I need a train", must not make a long turn like a short example.
        cosines *= np.sqrt(np.minimum(1, lengths[len(turns) :] / lengths[rows, None]))
        nearest.append(cosines.argmax(axis=1))
        similarity.append(cosines.max(axis=1))
    return np.concatenate(nearest), np.concatenate(similarity)
