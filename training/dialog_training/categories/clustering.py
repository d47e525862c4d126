"""Groups turns by the replies that they call for: an agglomerative information bottleneck.

Turns are first split into many fine clusters. These are merged, cheapest first, where a merge costs the
information about the reply that it loses, less a reward for leaving fewer, larger categories.
"""

import numpy as np
from scipy import sparse
from scipy.special import softmax, xlogy
from sklearn.cluster import AgglomerativeClustering, KMeans
from sklearn.metrics.pairwise import cosine_similarity
from sklearn.preprocessing import normalize

from dialog_runtime.models.graph import Array
from dialog_training.reasons.vectors import rarity_of

_FINE_CLUSTERS = 200
_TURNS_PER_FINE_CLUSTER = 10
_SAMPLE = 12_000
_K_MEANS_ROUNDS = 8
_SMOOTHING_ROUNDS = 3
_SOFTNESS = 0.13
_REWARDS = {13: 0.21, 25: 0.14, 50: 0.06, 200: 0.035}
"""By the number of categories: the fewer there are, the more it pays to leave a large kind of turn whole."""
_SAME_REPLIES = 0.01
"""Clusters whose replies are this close, in nats of Jensen-Shannon divergence, are one category."""
_SAME_TURNS = 0.85
_CHANCE = 1.5
"""Over a cluster's size, how far its replies stray by luck alone. The teacher learns that luck by heart."""


def fine_clusters(predictions: Array, wanted: int, seed: int) -> Array:
    """Each turn's cluster, by k-means under the KL divergence."""
    sample = predictions[:: len(predictions) // _SAMPLE + 1]
    count = max(min(_FINE_CLUSTERS, len(sample) // _TURNS_PER_FINE_CLUSTER), wanted + wanted // 4, 4)
    count = min(count, len(np.unique(sample.round(3), axis=0)))
    clusters: Array = (
        KMeans(count, n_init=1, max_iter=5, random_state=seed).fit(np.sqrt(sample)).predict(np.sqrt(predictions))
    )
    for _ in range(_K_MEANS_ROUNDS):
        clusters = _fits(predictions, _totals(predictions, clusters)).argmax(axis=1)
    return clusters


def merge_clusters(predictions: Array, clusters: Array, wanted: int) -> Array:
    """For each turn, a distribution over at most `wanted` categories."""
    totals = _totals(predictions, clusters)
    reward = float(np.interp(wanted, list(_REWARDS), list(_REWARDS.values())))
    merger = _Merger(totals, reward)
    merger.merge_down_to(wanted)
    merger.merge_duplicates()
    return _smoothed(predictions, merger.owner[_fits(predictions, totals).argmax(axis=1)], leaning=3 * reward**2)


def _smoothed(predictions: Array, categories: Array, *, leaning: float) -> Array:
    """Merging leaves ragged borders. A few rounds of k-means smooth them, still leaning to the larger categories."""
    for _ in range(_SMOOTHING_ROUNDS):
        totals = _totals(predictions, categories)
        fits = _fits(predictions, totals) + (leaning * np.log(totals.sum(axis=1))).astype(np.float32)
        categories = fits.argmax(axis=1)
    targets: Array = softmax(fits / _SOFTNESS, axis=1)
    return targets


def join_lookalikes(targets: Array, features: sparse.csr_array) -> Array:
    """Join the categories whose turns read alike. They differ only in what came before, or in who answered."""
    likeness = cosine_similarity((features.T @ targets).T * rarity_of(features))
    groups = AgglomerativeClustering(None, metric="precomputed", linkage="complete", distance_threshold=1 - _SAME_TURNS)
    labels = groups.fit_predict(1 - likeness) if len(likeness) > 2 else np.arange(len(likeness))
    return np.asarray(targets @ (labels[:, None] == np.unique(labels)), np.float32) if labels.any() else targets


def _totals(predictions: Array, clusters: Array) -> Array:
    """The expected count of each reply type in each cluster that has turns."""
    numbers = np.unique(clusters, return_inverse=True)[1]
    members = sparse.csr_array((np.ones(len(numbers), np.float32), (numbers, np.arange(len(numbers)))))
    return np.asarray(members @ predictions, np.float64) + 1e-4


def _fits(predictions: Array, totals: Array) -> Array:
    """The expected log-probability of each turn's reply in each cluster."""
    fits: Array = predictions @ np.log(normalize(totals, "l1")).T.astype(np.float32)
    return fits


def _entropy(totals: Array) -> Array:
    """Summed over a cluster's turns."""
    sizes = totals.sum(axis=-1)
    entropy: Array = xlogy(sizes, sizes) - xlogy(totals, totals).sum(axis=-1)
    return entropy


def _cheapest(costs: Array) -> tuple[int, int]:
    return divmod(int(costs.argmin()), len(costs))


class _Merger:
    def __init__(self, totals: Array, reward: float) -> None:
        self._totals = totals.copy()
        self._reward = reward
        self._alive = np.ones(len(totals), bool)
        self.owner = np.arange(len(totals))
        """For each cluster, the one that it has become part of."""
        self._costs = np.array([self._merge_costs(index) for index in range(len(totals))])

    def merge_down_to(self, count: int) -> None:
        while self._alive.sum() > count:
            self._merge(*_cheapest(self._costs))

    def merge_duplicates(self) -> None:
        while len(alive := np.flatnonzero(self._alive)) > 2:
            divergences = _divergences(self._totals[alive])
            if divergences.min() >= _SAME_REPLIES:
                return
            self._merge(*alive[list(_cheapest(divergences))])

    def _merge(self, kept: int, gone: int) -> None:
        self._totals[kept] += self._totals[gone]
        self._alive[gone] = False
        self.owner[self.owner == gone] = kept
        self._costs[kept] = self._costs[:, kept] = self._merge_costs(kept)
        self._costs[gone] = self._costs[:, gone] = np.inf

    def _merge_costs(self, index: int) -> Array:
        totals, sizes = self._totals, self._totals.sum(axis=1)
        lost = _entropy(totals[index] + totals) - _entropy(totals[index]) - _entropy(totals)
        simplified = _entropy(np.stack([np.full_like(sizes, sizes[index]), sizes], axis=1))
        costs: Array = np.where(self._alive, lost - self._reward * simplified, np.inf)
        costs[index] = np.inf
        return costs


def _divergences(totals: Array) -> Array:
    """Jensen-Shannon, between each two clusters' replies, less what clusters that small differ by chance."""
    shares = normalize(totals, "l1")
    own = _entropy(shares) / 2 + _CHANCE / totals.sum(axis=1)
    divergences: Array = np.array([_entropy((row + shares) / 2) for row in shares]) - own[:, None] - own
    np.fill_diagonal(divergences, np.inf)
    return divergences
