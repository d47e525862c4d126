"""Groups episodes that are about the same thing: many small clusters, merged while two are alike."""

import warnings

import numpy as np
from scipy import sparse
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform
from sklearn.cluster import KMeans
from sklearn.exceptions import ConvergenceWarning

from dialog_runtime.models.graph import Array
from dialog_training.reasons.episodes import Episodes
from dialog_training.reasons.vectors import fits, members, unit

NO_GROUP = -1

_MAX_CLUSTERS = 120
_USUAL_CLUSTER_SIZE, _LEAST_CLUSTER_SIZE = 7, 3
_SAMPLE = 8000
_WEIGHTS = (0.5, 0.3, 0.2)
"""Of an episode's parts."""
_ALIKE = 0.53
"""The cosine from which two clusters are one group."""
_SWAY = 0.3
"""How far the rest of two clusters' episodes may move the cosine of their requests. Agents may answer different
requests in the same way, and no encoder could tell apart the same requests that went differently."""
_SAME_FIRST_REPLY, _SAME_SCRIPT = 0.6, 0.87
_ROUNDS = 3
_LEANING_TO_LARGE_GROUPS = 0.007


def group_episodes(episodes: Episodes, *, least: float, seed: int) -> Array:
    """Each episode's group, of `least` members or more, or else `NO_GROUP`."""
    wholes = unit(episodes.wholes)
    clusters = k_means(wholes, min(_MAX_CLUSTERS, len(wholes) // _USUAL_CLUSTER_SIZE + 1), seed)
    # The bot will see only the request. This mixes again the clusters that differ by how the conversation went.
    clusters = without_small(fits(episodes.requests, clusters).argmax(axis=1), _LEAST_CLUSTER_SIZE)
    groups = without_small(_with_same_script(_merged(clusters, episodes.parts), episodes), least)
    for _ in range(_ROUNDS if groups.max() >= 0 else 0):
        fit = np.average([fits(part, groups) for part in episodes.parts], axis=0, weights=_WEIGHTS)
        fit += _LEANING_TO_LARGE_GROUPS * np.log(members(groups).sum(axis=1))
        groups = without_small(fit.argmax(axis=1), least)
    return groups


def k_means(vectors: Array, count: int, seed: int) -> Array:
    """Up to `count` clusters, numbered without gaps."""
    sample = vectors[:: len(vectors) // _SAMPLE + 1]
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):  # Texts may repeat.
        model = KMeans(min(count, len(sample)), n_init=1, max_iter=15, random_state=seed).fit(sample)
    return renumbered(model.predict(vectors))


def renumbered(groups: Array) -> Array:
    """Without gaps."""
    return np.unique(np.append(groups, NO_GROUP), return_inverse=True)[1][:-1] - 1


def without_small(groups: Array, least: float) -> Array:
    sizes = np.bincount(groups + 1)
    return renumbered(np.where(sizes[groups + 1] >= least, groups, NO_GROUP))


def linked(likeness: Array, *, least: float) -> Array:
    """Groups within which the mean likeness of two items is `least` or more."""
    if len(likeness) < 2:
        return np.zeros(len(likeness), int)
    tree = linkage(squareform((1 - likeness).clip(0), checks=False), "average")
    return np.asarray(fcluster(tree, 1 - least, "distance") - 1)


def _merged(clusters: Array, parts: tuple[sparse.csr_array, ...]) -> Array:
    cosines = np.array([mean_cosines(clusters, part) for part in parts])
    requests = np.nan_to_num(cosines[0])
    likeness = np.average(np.where(np.isnan(cosines), requests, cosines), axis=0, weights=_WEIGHTS)
    likeness = likeness.clip(requests - _SWAY, requests + _SWAY)
    return np.append(linked(likeness, least=_ALIKE), NO_GROUP)[clusters]


def _with_same_script(groups: Array, episodes: Episodes) -> Array:
    """Requests with no word in common are one group even so, if agents follow one script for them, and not for all."""
    first, whole = (np.nan_to_num(mean_cosines(groups, part)) for part in episodes.scripts)
    is_own = (first >= _SAME_FIRST_REPLY) & (first.min(initial=1) < _SAME_FIRST_REPLY)
    return np.append(linked(is_own * whole, least=_SAME_SCRIPT), NO_GROUP)[groups]


def mean_cosines(clusters: Array, vectors: sparse.csr_array, *, least_coherence: float = 0.01) -> Array:
    """Between the clusters' means, as they would be with no noise. NaN for a cluster with under two vectors."""
    own = members(clusters)
    sums, sizes = own @ vectors, np.round(own @ (vectors * vectors).sum(axis=1))
    products, sizes = (sums @ sums.T).toarray(), np.where(sizes > 1, sizes, np.nan)
    # A vector's product with itself is what makes a small cluster's mean too long.
    lengths = np.sqrt(((products.diagonal() - sizes) / (sizes * (sizes - 1))).clip(least_coherence)) * sizes
    return np.asarray(products / np.outer(lengths, lengths)).clip(max=1)
