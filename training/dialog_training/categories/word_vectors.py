"""What everyday English words mean, so that a few examples reach words that they don't contain."""

from collections.abc import Sequence
from io import BytesIO

import numpy as np
from sklearn.preprocessing import normalize

from dialog_runtime.models.folder import ModelFolder
from dialog_runtime.models.graph import Array
from dialog_runtime.system.bundled_files import SHIPPED_MODELS

_SHORTEST_STEM = 4


class WordVectors:
    def __init__(self, language: str) -> None:
        """A language with no shipped vectors has no words, and every vector is zero."""
        self.words: list[str] = []
        self._vectors = np.zeros((1, 1), np.float32)
        if (path := SHIPPED_MODELS / f"word-vectors-{language}").is_dir():
            folder = ModelFolder.open(path, kind="word vectors")
            self.words = folder.read("words.txt").decode().split()
            vectors = normalize(np.load(BytesIO(folder.read("vectors.npy"))).astype(np.float32))
            self._vectors = np.vstack([vectors, np.zeros_like(vectors[:1])])
        self._rows = {word: row for row, word in enumerate(self.words)}

    def of(self, words: Sequence[str]) -> Array:
        """Unit vectors. An unknown word takes that of its longest known beginning, or else zeros."""
        return self._vectors[[self._row(word) for word in words]]

    def commonness(self, words: Sequence[str]) -> Array:
        """Roughly the share of everyday sentences that hold each word, by Zipf's law. 0 for an unknown word."""
        ranks = np.array([self._rows.get(word, np.inf) for word in words], np.float32)
        return np.asarray(1 / (ranks + 5))

    def _row(self, word: str) -> int:
        stems = [word, *(word[:length] for length in range(len(word) - 1, max(_SHORTEST_STEM, len(word) - 3) - 1, -1))]
        return next((self._rows[stem] for stem in stems if stem in self._rows), -1)
