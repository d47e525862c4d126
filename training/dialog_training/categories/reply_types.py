"""Sorts the logged replies into many small types, which are what a turn is learned to predict."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from scipy.special import softmax
from sklearn.cluster import MiniBatchKMeans
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.preprocessing import normalize
from sklearn.utils.extmath import randomized_svd

from dialog_runtime.models.graph import Array
from dialog_runtime.text import sentences, tokens
from dialog_training.corpus.masking import NAME
from dialog_training.corpus.rarity import RARE

MAX_TYPES = 128

_REPLIES_PER_TYPE = 12
_OPENING_TOKENS = 4
_DIMENSIONS = 64
_SOFTNESS = 0.03
_SAMPLE = 60_000


def reply_types(replies: Sequence[str], seed: int) -> Array:
    """For each reply, a distribution over types."""
    least_replies = min(max(1, len(replies) // 400), 20)
    counter = CountVectorizer(analyzer=_grams, min_df=least_replies, max_features=6000, dtype=np.float32)
    counts = counter.fit_transform(replies)
    rarity = np.log((1 + len(replies)) / counts.getnnz(axis=0)) ** 0.7
    weighted = normalize(counts.multiply(rarity.astype(np.float32)).tocsr())
    stride = len(replies) // _SAMPLE + 1
    axes = randomized_svd(weighted[::stride], _DIMENSIONS, n_iter=2, random_state=seed)[2]
    vectors = normalize(weighted @ axes.T)
    count = min(MAX_TYPES, max(8, len(replies) // _REPLIES_PER_TYPE), len(set(replies)))
    centres = (
        MiniBatchKMeans(count, n_init=1, batch_size=2048, random_state=seed).fit(vectors[::stride]).cluster_centers_
    )
    types: Array = softmax(vectors @ normalize(centres).T / _SOFTNESS, axis=1)
    return types


def _grams(reply: str) -> list[str]:
    """Words and pairs. Those that open a sentence count twice: they tell what a reply does, not what it is about."""
    text = reply.lower().replace(NAME, RARE)
    openings = [token for sentence in sentences(text) for token in tokens(sentence)[:_OPENING_TOKENS]]
    return [
        gram
        for row in (tokens(text), openings)
        for gram in dict.fromkeys([*row, *map(" ".join, pairwise(["<", *row]))])
    ]
