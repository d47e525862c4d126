"""Texts as vectors for clustering: the terms that they hold and, where there is a sentence table, what they mean."""

from collections.abc import Collection, Sequence
from functools import cache
from itertools import chain

import numpy as np
from scipy import sparse
from sklearn.preprocessing import normalize
from sklearn.utils.extmath import randomized_svd

from dialog_runtime.models.graph import Array
from dialog_runtime.text.placeholders import PLACEHOLDER
from dialog_runtime.text.words import words
from dialog_training.corpus.lexicon import VAGUE, is_unspaced
from dialog_training.sentence_table.table import SentenceTable

_STEM_CHARS = 6
_AXES = 96
_SAMPLE = 12_000


def count_terms(*groups: Sequence[str]) -> list[sparse.csr_array]:
    """For each group of texts, a 1 for each term that a text holds. All groups have the same columns."""
    numbers: dict[str, int] = {}

    @cache
    def in_chunk(chunk: str) -> list[int]:
        return [numbers.setdefault(term, len(numbers)) for word in words(chunk) for term in _terms(word)]

    rows = [[{*chain(*map(in_chunk, text.lower().split()))} for text in texts] for texts in groups]
    return [ones_at(group, len(numbers) + 1) for group in rows]


def _terms(word: str) -> list[str]:
    """A word's beginning serves as its stem in any language. Where no spaces are written, pairs of characters do."""
    if word[0] == "{":
        return [] if word in VAGUE else [word]
    if is_unspaced(word):
        return [word[start : start + 2] for start in range(max(len(word) - 1, 1))]
    return [word[:_STEM_CHARS]] if word.isalnum() else []


def ones_at(rows: Sequence[Collection[int]], width: int) -> sparse.csr_array:
    columns, starts = np.fromiter(chain.from_iterable(rows), np.int32), np.cumsum([0, *map(len, rows)], dtype=np.int32)
    return sparse.csr_array((np.ones(len(columns), np.float32), columns, starts), (len(rows), width))


def members(labels: Array) -> sparse.csr_array:
    """A row for each label from 0 up, with a 1 for each item that has it. An item with a negative label is in none."""
    items = np.flatnonzero(labels >= 0)
    shape = (labels.max(initial=-1) + 1, len(labels))
    return sparse.csr_array((np.ones(len(items), np.float32), (labels[items], items)), shape)


def meanings_of(texts: Sequence[str], table: SentenceTable | None) -> Array:
    """Of length 1. With no table they have no width."""
    if not table:
        return np.zeros((len(texts), 0), np.float32)
    pieces = table.processor.encode([PLACEHOLDER.sub(" ", text) for text in texts], num_threads=1)
    return unit(ones_at(pieces, len(table.vectors)) @ table.vectors)


def vectors_of(texts: Sequence[str], table: SentenceTable | None) -> sparse.csr_array:
    """Terms and meaning in equal parts, of length 1."""
    return joined(weighted(*count_terms(texts)), meanings_of(texts, table))


def joined(terms: sparse.csr_array, meanings: Array) -> sparse.csr_array:
    return sparse.csr_array(normalize(sparse.hstack([terms, sparse.csr_array(meanings)], "csr")))


def rarity_of(counts: sparse.csr_array) -> Array:
    """Each column's inverse document frequency."""
    return np.asarray(np.log((1.1 + counts.shape[0]) / (1 + (counts > 0).sum(axis=0))), np.float32)


def weighted(counts: sparse.csr_array, weights: Array | float = 1) -> sparse.csr_array:
    """By rarity, and of length 1."""
    return sparse.csr_array(normalize((counts * (rarity_of(counts) * weights)).tocsr()))


def narrowed(vectors: sparse.csr_array) -> Array:
    """On their main axes."""
    axes = randomized_svd(vectors[:: vectors.shape[0] // _SAMPLE + 1], _AXES, n_iter=2, random_state=0)[2]
    return unit(vectors @ axes.T)


def centred(vectors: Array) -> Array:
    """Less what they all share, and of length 1. A row of zeros stays one."""
    is_given = vectors.any(axis=1, keepdims=True)
    return unit((vectors - vectors.sum(axis=0) / max(is_given.sum(), 1)) * is_given)


def unit(vectors: Array) -> Array:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True).clip(1e-6), np.float32)


def fits(vectors: Array | sparse.csr_array, labels: Array) -> Array:
    """Each vector's product with each group's mean direction. A member is left out of its own group's."""
    own = members(labels)
    sums, is_own = own @ vectors, own.T.toarray()
    sums = sums.toarray() if sparse.issparse(sums) else sums
    products, squares = vectors @ sums.T, (vectors * vectors).sum(axis=1)[:, None]
    lengths = np.square(sums).sum(axis=1) - is_own * (2 * products - squares)
    return np.asarray((products - is_own * squares) / np.sqrt(lengths.clip(1e-3)))
