"""Unsmoothed sentence BLEU over unigrams and bigrams. Every placeholder counts as the same word."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from scipy import sparse

from dialog_runtime.models.graph import Array
from dialog_runtime.text.words import tokens

_ANY_PLACEHOLDER = re.compile(r"\{+[^{}]*\}+")


class BleuTable:
    """Texts prepared so that many pairs of them are scored in one product."""

    def __init__(self, texts: Sequence[str]) -> None:
        rows = [tokens(_ANY_PLACEHOLDER.sub(" {value} ", text.lower())) for text in texts]
        self._lengths = np.array([len(row) for row in rows], np.float32)
        self._grams = _occurrences(rows), _occurrences([list(pairwise(row)) for row in rows])

    def every_pair(self, guesses: Array, truths: Array) -> Array:
        """The score of each guess, by its index, against each truth."""
        shared = [(grams[guesses] @ grams[truths].T).toarray() for grams in self._grams]
        return _bleu(shared, self._lengths[guesses, None], self._lengths[truths])

    def paired(self, guesses: Array, truths: Array) -> Array:
        shared = [(grams[guesses] * grams[truths]).sum(axis=1) for grams in self._grams]
        return _bleu(shared, self._lengths[guesses], self._lengths[truths])


def bleu2(guesses: Sequence[str], truths: Sequence[str]) -> Array:
    """The score of each guess against its own truth."""
    indices = np.arange(len(guesses))
    return BleuTable([*guesses, *truths]).paired(indices, indices + len(guesses))


def _occurrences(rows: Sequence[Sequence[object]]) -> sparse.csr_array:
    """A column for each gram's first, second, ... occurrence, so that a dot product is the clipped count."""
    columns: dict[tuple[object, int], int] = {}
    indices = [
        columns.setdefault((gram, nth), len(columns))
        for row in rows
        for gram, count in Counter(row).items()
        for nth in range(count)
    ]
    starts = np.cumsum([0, *map(len, rows)])
    return sparse.csr_array((np.ones(len(indices), np.float32), indices, starts), (len(rows), len(columns) + 1))


def _bleu(shared: Sequence[Array], guess_length: Array, truth_length: Array) -> Array:
    precision = shared[0] * shared[1] / np.maximum(guess_length * (guess_length - 1), 1)
    scores: Array = np.sqrt(precision) * np.exp(np.minimum(0, 1 - truth_length / np.maximum(guess_length, 1)))
    return scores
