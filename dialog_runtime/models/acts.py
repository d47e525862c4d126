"""The dialogue-act classifier: what a turn does (affirm, request, ...), whatever it is about."""

from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
from sentencepiece import SentencePieceProcessor

from dialog_runtime.chatlog import ASSISTANT, USER, Conversation, Message
from dialog_runtime.errors import ModelError
from dialog_runtime.models.folder import ModelFolder
from dialog_runtime.models.graph import Array, Graph
from dialog_runtime.text.placeholders import mask_patterns
from dialog_runtime.text.words import clean, words

KIND = "acts"
GRAPH_FILE = "classifier.onnx"
VOCABULARY_FILE = "vocabulary.model"
WIDTH = 3
"""The pieces that a filter sees at once."""

_CHARS_PER_PIECE = 6  # Generous, so that cutting a text before it is split rarely changes the pieces that are kept.


class Act(NamedTuple):
    name: str
    confidence: float
    """The model's probability for this act, from 0 to 1."""


class Window(NamedTuple):
    """How much the model reads. Of a longer message it reads both ends, where the act shows."""

    turn_pieces: int
    earlier_turns: int
    earlier_pieces: int
    whole_words: bool


class TurnFeaturizer:
    """Turns messages into rows of ids, the same way in training and in service.

    A row is a mark for the speaker, the pieces, an end mark, and zeros up to a fixed width.
    """

    def __init__(self, vocabulary: bytes, window: Window) -> None:
        self.vocabulary = vocabulary
        self.window = window
        self._pieces = SentencePieceProcessor(model_proto=vocabulary)
        self._start, self._end = self._pieces.bos_id(), self._pieces.eos_id()
        self._other_start = len(self._pieces)
        self.size = self._other_start + 1
        # For each window, the indices of its pieces in the list of ids that `graph_inputs` builds. A window that runs
        # past the end of its row gets index -1, where that list always has a zero.
        width = window.earlier_pieces + 2
        places = np.arange(width + 1)[:, None] + np.arange(WIDTH)
        rows = [np.where(places < width, places + row * width, -1).ravel() for row in range(window.earlier_turns)]
        self._context_places = np.stack(rows)
        self._turn_places = np.arange(window.turn_pieces + 3)[:, None] + np.arange(WIDTH) + len(rows) * width

    def turn(self, text: str, role: str) -> list[int]:
        """The row of the turn to classify, without the zeros. Its first id tells the assistant from people."""
        return [self._other_start if role == ASSISTANT else self._start, *self._body(text, self.window.turn_pieces)]

    def earlier_body(self, text: str) -> list[int]:
        """The row of an earlier turn, without its first id."""
        body = self._body(text, self.window.earlier_pieces)
        return body + [0] * (self.window.earlier_pieces + 1 - len(body))

    def earlier_mark(self, earlier_role: str, role: str) -> int:
        """The first id of an earlier turn, which tells whether the one who speaks now said it."""
        return int(self._start if earlier_role == role else self._other_start)

    def context(self, history: Sequence[Message], role: str) -> list[list[int]]:
        """The rows of the earlier turns, newest first. Missing ones are all zeros."""
        count = self.window.earlier_turns
        rows = [[self.earlier_mark(m.role, role), *self.earlier_body(m.content)] for m in history[: -count - 1 : -1]]
        return rows + [[0] * (self.window.earlier_pieces + 2)] * (count - len(rows))

    def graph_inputs(self, turn: list[int], context: list[list[int]]) -> dict[str, Array]:
        """Each row as its overlapping windows, which numpy cuts faster than the graph could."""
        ids = np.array([*chain(*context), *turn, *[0] * WIDTH], dtype=np.int64)
        return {"turn": ids.take(self._turn_places[: len(turn) + 1]), "context": ids.take(self._context_places)}

    def text(self, row: Sequence[int]) -> str:
        return str(self._pieces.decode([piece for piece in row[1:] if piece < self._other_start]))

    def _body(self, text: str, limit: int) -> list[int]:
        if len(text) > (chars := limit * _CHARS_PER_PIECE):
            text = f"{text[: chars // 2]} {text[-chars // 2 :]}"
        text = mask_patterns(clean(text))
        pieces: list[int] = self._pieces.encode(" ".join(words(text)) if self.window.whole_words else text)
        if len(pieces) > limit:
            del pieces[limit // 2 : -limit // 2]
        pieces.append(self._end)
        return pieces


class ActClassifier:
    """Safe to share between threads."""

    def __init__(self, graph: Graph, featurizer: TurnFeaturizer, acts: Sequence[str], language: str | None) -> None:
        self._graph = graph
        self._featurizer = featurizer
        self.acts = tuple(acts)
        self.language = language

    @classmethod
    def load(cls, path: Path) -> Self:
        """Read a folder that `train-acts` wrote. Raises `ModelError`."""
        folder = ModelFolder.open(Path(path), kind=KIND)
        try:
            window = Window(**folder.settings["window"])
            acts, language = folder.settings["acts"], folder.settings["language"]
        except (KeyError, TypeError) as error:
            raise ModelError(f"{path}: the model's settings are incomplete ({error!r}). Train it again.") from error
        return cls(folder.graph(GRAPH_FILE), TurnFeaturizer(folder.read(VOCABULARY_FILE), window), acts, language)

    def classify(self, text: str, history: Sequence[Message] = (), *, role: str = USER) -> Act:
        """The act of a text that `role` says after the messages of `history`, which are oldest first."""
        inputs = self._featurizer.graph_inputs(
            self._featurizer.turn(text, role), self._featurizer.context(history, role)
        )
        probabilities = self._graph(inputs)[0][0]
        best = probabilities.argmax()
        return Act(self.acts[best], float(probabilities[best]))

    def classify_conversation(self, messages: Conversation) -> list[Act]:
        """The act of each message, judged without the later ones."""
        count = self._featurizer.window.earlier_turns
        return [
            self.classify(message.content, messages[max(0, index - count) : index], role=message.role)
            for index, message in enumerate(messages)
        ]
