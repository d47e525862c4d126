"""Groups turns by the replies that they call for: an agglomerative information bottleneck.

Turns are first split into many fine clusters. These are merged, cheapest first, where a merge costs the
information about the reply that it loses, less a reward for leaving fewer, larger categories.
"""

import numpy as np
from scipy import sparse
from scipy.special import softmax, xlogy
from sklearn.cluster import AgglomerativeClustering, KMeans
from sklearn.metrics.pairwise import cosine_similarity

from dialog_runtime.models.graph import Array

_FINE_CLUSTERS = 200
_TURNS_PER_FINE_CLUSTER = 10
_SAMPLE = 12_000
_SOFTNESS = 0.3
_USUAL_COUNT = 50
_MAX_REWARD = 0.28
_INFORMATION_TO_KEEP = 0.9
_SAME_REPLIES = 0.01
"""Clusters whose replies are this close, in nats of Jensen-Shannon divergence, are one category."""
_SAME_TURNS = 0.85
_CHANCE = 0.8


def fine_clusters(predictions: Array, wanted: int | None, seed: int) -> Array:
    """Each turn's cluster, by k-means under the KL divergence."""
    sample = predictions[:: len(predictions) // _SAMPLE + 1]
    wanted = wanted or 0
    count = max(min(_FINE_CLUSTERS, len(sample) // _TURNS_PER_FINE_CLUSTER), wanted + wanted // 4, 4)
    count = min(count, len(np.unique(sample.round(3), axis=0)))
    clusters: Array = (
        KMeans(count, n_init=1, max_iter=5, random_state=seed).fit(np.sqrt(sample)).predict(np.sqrt(predictions))
    )
    for _ in range(8):
        clusters = _fits(predictions, _totals(predictions, clusters)).argmax(axis=1)
    return clusters


def merge_clusters(predictions: Array, clusters: Array, wanted: int | None) -> Array:
    """For each turn, a distribution over at most `wanted` categories; without it, as many as the replies call for."""
    totals = _totals(predictions, clusters)
    # The fewer the categories, the more it pays to leave a large kind of turn whole.
    reward = min((wanted or _USUAL_COUNT) ** -0.5, _MAX_REWARD)
    merger = _Merger(totals, reward)
    least_information = _INFORMATION_TO_KEEP * merger.information()
    most = wanted or round(len(predictions) ** 0.5 / 2.5) + 4
    while merger.count > most or (not wanted and merger.count > 2 and merger.information_after() > least_information):
        merger.merge(*merger.cheapest())
    while merger.count > 2 and (pair := merger.duplicates()):
        merger.merge(*pair)
    # Merging leaves ragged borders. A few rounds of k-means smooth them, still leaning to the larger categories.
    categories = merger.owner[_fits(predictions, totals).argmax(axis=1)]
    for _ in range(3):
        totals = _totals(predictions, categories)
        fits = _fits(predictions, totals) + 2 * reward**2 * np.log(totals.sum(axis=1))
        categories = fits.argmax(axis=1)
    return np.asarray(softmax(fits / _SOFTNESS, axis=1), np.float32)


def join_lookalikes(targets: Array, features: sparse.csr_array) -> Array:
    """Join the categories whose turns read alike. They differ only in what came before, or in who answered."""
    rarity = np.log((1 + len(targets)) / (1 + (features > 0).sum(axis=0)))
    likeness = cosine_similarity((features.T @ targets).T * rarity)
    groups = AgglomerativeClustering(None, metric="precomputed", linkage="complete", distance_threshold=1 - _SAME_TURNS)
    labels = groups.fit_predict(1 - likeness) if len(likeness) > 2 else np.arange(len(likeness))
    return np.asarray(targets @ (labels[:, None] == np.unique(labels)), np.float32) if labels.any() else targets


def _totals(predictions: Array, clusters: Array) -> Array:
    """The expected count of each reply type in each cluster that has turns."""
    numbers = np.unique(clusters, return_inverse=True)[1]
    members = sparse.csr_array((np.ones(len(numbers), np.float32), (numbers, np.arange(len(numbers)))))
    return np.asarray(members @ predictions, np.float64) + 1e-4


def _fits(predictions: Array, totals: Array) -> Array:
    fits: Array = predictions @ np.log(totals / totals.sum(axis=1, keepdims=True)).T.astype(np.float32)
    return fits


def _entropy(totals: Array) -> Array:
    """Summed over a cluster's turns."""
    sizes = totals.sum(axis=-1)
    entropy: Array = xlogy(sizes, sizes) - xlogy(totals, totals).sum(axis=-1)
    return entropy


class _Merger:
    def __init__(self, totals: Array, reward: float) -> None:
        self._totals = totals.copy()
        self._reward = reward
        self._alive = np.ones(len(totals), bool)
        self.owner = np.arange(len(totals))
        self._costs = np.array([self._merge_costs(index, reward) for index in range(len(totals))])

    @property
    def count(self) -> int:
        return int(self._alive.sum())

    def information(self) -> float:
        totals = self._totals[self._alive]
        return float(_entropy(totals.sum(axis=0)) - _entropy(totals).sum())

    def information_after(self) -> float:
        """What the cheapest merge would leave."""
        pair = self._totals[list(self.cheapest())]
        return self.information() - float(_entropy(pair.sum(axis=0)) - _entropy(pair).sum())

    def cheapest(self) -> tuple[int, int]:
        return divmod(int(self._costs.argmin()), len(self._costs))

    def duplicates(self) -> tuple[int, int] | None:
        alive = np.flatnonzero(self._alive)
        shares = self._totals[alive] / self._totals[alive].sum(axis=1, keepdims=True)
        own = _entropy(shares)
        divergence = np.array([_entropy((row + shares) / 2) for row in shares]) - (own[:, None] + own) / 2
        # Small clusters differ by chance.
        chance = _CHANCE / self._totals[alive].sum(axis=1)
        divergence -= chance[:, None] + chance
        np.fill_diagonal(divergence, np.inf)
        first, second = divmod(int(divergence.argmin()), len(alive))
        return (alive[first], alive[second]) if divergence[first, second] < _SAME_REPLIES else None

    def merge(self, kept: int, gone: int) -> None:
        self._totals[kept] += self._totals[gone]
        self._alive[gone] = False
        self.owner[self.owner == gone] = kept
        self._costs[kept] = self._costs[:, kept] = self._merge_costs(kept, self._reward)
        self._costs[gone] = self._costs[:, gone] = np.inf

    def _merge_costs(self, index: int, reward: float) -> Array:
        totals, sizes = self._totals, self._totals.sum(axis=1)
        lost = _entropy(totals[index] + totals) - _entropy(totals[index]) - _entropy(totals)
        simplified = _entropy(np.stack([np.full_like(sizes, sizes[index]), sizes], axis=1))
        costs: Array = np.where(self._alive, lost - reward * simplified, np.inf)
        costs[index] = np.inf
        return costs
