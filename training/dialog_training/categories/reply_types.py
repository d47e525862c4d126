"""Sorts the logged replies into types, which are what a turn is learned to predict.

There are three views of a reply, each with types of its own: its words, its last sentence, which hands the
conversation back, and whether it gives a value. The first tells much of the topic, the others what the reply does.
"""

from collections.abc import Callable, Sequence
from itertools import chain, pairwise

import numpy as np
from scipy.special import softmax
from sklearn.cluster import MiniBatchKMeans
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.preprocessing import normalize
from sklearn.utils.extmath import randomized_svd

from dialog_runtime.models.graph import Array
from dialog_runtime.text.words import sentences, tokens
from dialog_training.corpus.lexicon import NAME, VALUE

Reply = list[list[str]]
"""The tokens of each sentence."""

_WORDS_SHARE, _ENDING_SHARE, _VALUE_SHARE = 0.45, 0.4, 0.15
_MAX_WORD_TYPES, _MAX_ENDING_TYPES = 128, 64
_LEAST_TYPES = 8
_REPLIES_PER_TYPE = 12
_OPENING_TOKENS = 4
_MAX_GRAMS = 6000
_DIMENSIONS = 64
_SOFTNESS = 0.03
_SAMPLE = 60_000
_QUESTION_MARKS = {"?", "？", "؟"}


def reply_types(texts: Sequence[str], seed: int) -> Array:
    """For each reply, a distribution over the types of all three views."""
    replies = [
        [tokens(sentence.lower()) for sentence in sentences(text.replace(NAME, VALUE))] or [[]] for text in texts
    ]
    by_words = _types(replies, _grams_of_whole, _MAX_WORD_TYPES, seed)
    by_ending = _types(replies, lambda reply: _grams(reply[-1]), _MAX_ENDING_TYPES, seed)
    by_value = np.eye(2, dtype=np.float32)[[int(_gives_value(reply)) for reply in replies]]
    return np.hstack([_WORDS_SHARE * by_words, _ENDING_SHARE * by_ending, _VALUE_SHARE * by_value])


def _types(replies: Sequence[Reply], grams_of: Callable[[Reply], list[str]], most: int, seed: int) -> Array:
    """Soft k-means, on the main axes of the replies' grams."""
    least_replies = min(max(1, len(replies) // 400), 20)
    counter = CountVectorizer(analyzer=grams_of, min_df=least_replies, max_features=_MAX_GRAMS, dtype=np.float32)
    counts = normalize(counter.fit_transform(replies))
    stride = len(replies) // _SAMPLE + 1
    axes = randomized_svd(counts[::stride], _DIMENSIONS, n_iter=2, random_state=seed)[2]
    vectors = normalize(counts @ axes.T)
    sample = vectors[::stride]
    count = min(most, max(_LEAST_TYPES, len(replies) // _REPLIES_PER_TYPE), len(np.unique(sample, axis=0)))
    centres = MiniBatchKMeans(count, n_init=1, batch_size=2048, random_state=seed).fit(sample).cluster_centers_
    types: Array = softmax(vectors @ normalize(centres).T / _SOFTNESS, axis=1)
    return types


def _grams_of_whole(reply: Reply) -> list[str]:
    """Those that open a sentence count twice: they tell what a reply does, not what it is about."""
    openings = [token for sentence in reply for token in sentence[:_OPENING_TOKENS]]
    return _grams([*chain(*reply)]) + _grams(openings)


def _grams(row: list[str]) -> list[str]:
    """The distinct tokens and pairs of tokens. The first pair marks the start, so a row is never without one."""
    return list(dict.fromkeys([*row, *map(" ".join, pairwise(["<", *(row or [""])]))]))


def _gives_value(reply: Reply) -> bool:
    statements = (sentence for sentence in reply if _QUESTION_MARKS.isdisjoint(sentence))
    return any(token.startswith("{") for sentence in statements for token in sentence)
