"""The consent model: what a reply says to a yes-or-no question."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Self

import numpy as np

from dialog_runtime.models.folder import ModelFolder
from dialog_runtime.models.graph import Graph
from dialog_runtime.text.spelling import one_edit_finder

KIND = "consent"
GRAPH_FILE = "classifier.onnx"
WORDS_FILE = "words.txt"
LOOKALIKES_FILE = "lookalikes.txt"
LABELS = ("yes", "yes_and_more", "yes_but_change", "no", "no_but_change", "change", "doubt", "other")
"""`yes_and_more` goes on to another question or request. `doubt` includes a yes with a condition."""

PADDING, UNKNOWN, EDGE, FIRST_WORD = range(4)
MAX_REPLY_CHARS = 300
"""A longer reply is not judged, as the part that was cut off could take its yes back."""

_QUESTION_END_CHARS = 120
_STEM_CHARS = 4
_MIN_TYPO_CHARS = 4
_WORD = re.compile(r"[^\W\d]+|\d+(?:[:.,/-]\d+)*|[^\s'’\ufe0f\U0001f3fb-\U0001f3ff]")
_HELD_KEY = re.compile(r"(\D)\1\1+")


def split(text: str) -> list[str]:
    """Words and marks in lower case, without apostrophes or the skin tones of emoji."""
    return _WORD.findall(text.lower().replace("'", "").replace("’", ""))


class PairFeaturizer:
    """Turns a question and its reply into rows of ids, the same way in training and in service.

    An id is twice the word's number, plus 1 if the other text has the word too. That mark lets the model see that a
    reply repeats what the question is about, even where it knows neither word.
    """

    def __init__(self, words: Sequence[str], typo_words: int, lookalikes: Sequence[str]) -> None:
        """The first `typo_words` of the words are also recognised with one wrong letter.

        `lookalikes` are real words that would pass for such typos, as "nick" would for "nice".
        """
        self.words = words
        """The commonest words of a yes come first."""
        self._numbers = dict.fromkeys(lookalikes, UNKNOWN) | {word: at for at, word in enumerate(words, FIRST_WORD)}
        self._typo_words = words[:typo_words]
        self._nearest = one_edit_finder()

    def rows(self, question: str, reply: str) -> tuple[list[int], list[int]]:
        if len(question) > 2 * _QUESTION_END_CHARS:
            question = f"{question[:_QUESTION_END_CHARS]} {question[-_QUESTION_END_CHARS:]}"
        asked, said = split(question), split(reply)
        return self._row(asked, said, mends=False), self._row(said, asked, mends=True)

    def _row(self, words: list[str], other: list[str], *, mends: bool) -> list[int]:
        stems, known = {word[:_STEM_CHARS] for word in other}, self._numbers.get
        ids = [2 * (known(word) or self._number(word, mends)) + (word[:_STEM_CHARS] in stems) for word in words]
        return [2 * EDGE, *ids, 2 * EDGE]

    def _number(self, word: str, mends: bool) -> int:
        """For a word that is not listed as it was typed."""
        if word[0].isdigit():
            word = "0"
        elif mends and len(word) >= _MIN_TYPO_CHARS and (word := _HELD_KEY.sub(r"\1", word)) not in self._numbers:
            word = self._nearest(word, self._typo_words) or word
        return self._numbers.get(word, UNKNOWN)


class ConsentModel:
    """Safe to share between threads."""

    def __init__(self, graph: Graph, featurizer: PairFeaturizer, yes_threshold: float) -> None:
        self._graph = graph
        self.featurizer = featurizer
        self.yes_threshold = yes_threshold
        """How likely a yes must be for the bot to act on it."""

    @classmethod
    def load(cls, path: Path) -> Self:
        """Raises `ModelError`."""
        folder = ModelFolder.open(path, kind=KIND)
        words, lookalikes = (folder.read(name).decode().split() for name in (WORDS_FILE, LOOKALIKES_FILE))
        featurizer = PairFeaturizer(words, folder.settings["typo_words"], lookalikes)
        return cls(folder.graph(GRAPH_FILE), featurizer, folder.settings["yes_threshold"])

    def probabilities(self, question: str, reply: str) -> list[float]:
        """One for each of `LABELS`."""
        asked, said = self.featurizer.rows(question, reply)
        inputs = {"question": np.array([asked], np.int64), "reply": np.array([said], np.int64)}
        found: list[float] = self._graph(inputs)[0][0].tolist()
        return found
