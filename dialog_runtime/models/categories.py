"""The category model: an encoder from a turn to its category, and what each category learned to say."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from dialog_runtime.models.decoder import Decoder
from dialog_runtime.models.folder import ModelFolder
from dialog_runtime.models.graph import Array, Graph, load_graph, padded
from dialog_runtime.models.readers import BagReader, PretrainedReader, Reader, WordReader

KIND = "categories"
ENCODER_FILE = "encoder.onnx"
VOCABULARY_FILE = "vocabulary.model"
DECODER_FILE = "decoder.onnx"
PIECES_FILE = "pieces.json"
TURNS_FILE = "turns.json"
NEEDS_DATA_ABOVE = 0.5

_MAX_IDS_PER_CALL = 2048  # Keeps what a batch gathers inside the processor's cache.


@dataclass(frozen=True, kw_only=True)
class Category:
    name: str
    share: float
    """Of the turns that the model was trained on."""
    keywords: Sequence[str] = ()
    typical_turns: Sequence[str] = ()
    patterns: Sequence[str] = ()
    """The best logged replies by BLEU, with their placeholders. The bot can't say them as they are."""
    replies: Sequence[str] = ()
    """The best logged replies that state no fact, and so may be said."""
    data_share: float = 0
    """The share of its logged replies that gave facts or reported actions."""
    followed_by: Mapping[str, int] = field(default_factory=dict)
    """How often each category came next in the logs."""
    pattern_condition: int | None = None
    """What makes the decoder write a reply like `patterns`."""
    reply_condition: int | None = None
    """What makes the decoder write a reply like `replies`."""

    @property
    def needs_data(self) -> bool:
        return self.data_share > NEEDS_DATA_ABOVE


def make_reader(vocabulary: bytes, *, kind: str, **options: Any) -> Reader:
    if kind == "bag":
        return BagReader(vocabulary, **options)
    return WordReader(json.loads(vocabulary)) if kind == "words" else PretrainedReader(vocabulary, **options)


class Encoder:
    """Gives log-probabilities: one for each category, and a last one for "out of scope". Thread-safe."""

    def __init__(self, graph: Graph, reader: Reader) -> None:
        self._graph = graph
        self.reader = reader

    def score(self, features: Sequence[int]) -> Array:
        scores: Array = self._graph({"features": np.fromiter(features, np.int64, len(features))[None]})[0][0]
        return scores

    def score_many(self, rows: Sequence[Sequence[int]]) -> Array:
        """`score` for a few turns, in one call where the model has a feature to pad them with."""
        if (blank := self.reader.blank) is None:
            return np.stack(list(map(self.score, rows)))
        return self._graph({"features": padded(rows, blank)})[0]

    def score_all(self, masked: Sequence[str]) -> Array:
        """Rows of one length run together, so nothing is padded and no row depends on its neighbours."""
        rows = list(map(self.reader.ids, masked))
        by_length: dict[int, list[int]] = {}
        for index, row in enumerate(rows):
            by_length.setdefault(len(row), []).append(index)
        order, scores = [], []
        for length, indices in by_length.items():
            order += indices
            step = _MAX_IDS_PER_CALL // length
            for start in range(0, len(indices), step):
                ids = np.array([rows[index] for index in indices[start : start + step]])
                scores += self._graph({"features": self.reader.batch_features(ids)})
        return np.concatenate(scores)[np.argsort(order)]


class CategoryModel:
    def __init__(self, path: Path) -> None:
        """Raises `ModelError`."""
        self.folder = folder = ModelFolder.open(path, kind=KIND)
        self.categories = [Category(**fields) for fields in folder.settings["categories"]]
        self.masked_slots: list[str] = folder.settings["masked_slots"]
        self.is_screened: bool = folder.settings.get("screened", False)
        """Whether its texts and its replies passed the allow-lists in training. Those of release 0.2.0 did not."""
        reader = make_reader(folder.read(VOCABULARY_FILE), **folder.settings["reader"])
        self.encoder = Encoder(folder.graph(ENCODER_FILE), reader)
        # Read now, since training may replace the folder's files before the decoder is first used.
        self._decoder_files = (folder.read(DECODER_FILE), folder.read(PIECES_FILE)) if DECODER_FILE in folder else None

    @cached_property
    def decoder(self) -> Decoder | None:
        """None if there were no replies to learn from."""
        if self._decoder_files is None:
            return None
        graph, pieces = self._decoder_files
        return Decoder(load_graph(graph), json.loads(pieces))
