"""A sentence table in memory and in its folder."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cache, cached_property
from io import BytesIO
from pathlib import Path

import numpy as np
from sentencepiece import SentencePieceProcessor
from sklearn.preprocessing import normalize

from dialog_runtime.bundled_files import SHIPPED_MODELS
from dialog_runtime.models.featurizers import PAD
from dialog_runtime.models.folder import ModelFolder, to_json, write_model
from dialog_runtime.models.graph import Array
from dialog_runtime.text.placeholders import PLACEHOLDER
from dialog_training.sentence_table.talk import Talk
from dialog_training.sentence_table.vocabulary import WORD_START, Vocabulary

KIND = "sentence table"

_RELATED_PIECES = 1500
_PIECES_AT_ONCE = 1000
_LEVELS = 16
_STEP = 0.335
"""In standard deviations: the spacing of 16 levels that rounds normally distributed numbers best."""


@dataclass(frozen=True, kw_only=True)
class SentenceTable:
    vocabulary: Vocabulary
    vectors: Array
    """A row for each piece. Its length is how much the piece counts in a sentence, and is about 1 for a noun."""
    talk: Talk

    @cached_property
    def processor(self) -> SentencePieceProcessor:
        return SentencePieceProcessor(model_proto=self.vocabulary.model)

    @cached_property
    def numbers(self) -> dict[str, int]:
        """Each piece's row."""
        return {piece: row for row, piece in enumerate(self.processor.id_to_piece(list(range(len(self.vectors)))))}

    @cached_property
    def _uncommon_meanings(self) -> Array:
        others = self.vectors[self.vocabulary.common_pieces :]
        return np.asarray(others / np.linalg.norm(others, axis=1, keepdims=True).clip(1e-9))

    def vectors_of(self, pieces: Sequence[str]) -> Array:
        """A piece that the table lacks gets the sum of those that spell it. A placeholder gets zeros."""
        vectors = self.vectors[[self.numbers.get(piece, PAD) for piece in pieces]]
        for row, piece in enumerate(pieces):
            if piece not in self.numbers and not PLACEHOLDER.match(piece):
                vectors[row] = self.vectors[self.processor.encode(piece.removeprefix(WORD_START))].sum(axis=0)
        return np.asarray(vectors)

    def commonness_of(self, pieces: Sequence[str]) -> Array:
        """Roughly the share of everyday sentences that hold each, by Zipf's law. 0 for one that the table lacks."""
        ranks = np.array([self.numbers.get(piece, np.inf) for piece in pieces], np.float32)
        return np.asarray(2 / ranks.clip(2))

    def related_to(self, subject: Sequence[str]) -> set[str]:
        """The common pieces, and those of the others that are nearest in meaning to one of these."""
        nearness = likeness(self._uncommon_meanings, normalize(self.vectors_of(subject)))
        pieces = list(self.numbers)
        nearest = self.vocabulary.common_pieces + np.argsort(-nearness, stable=True)[:_RELATED_PIECES]
        return {*pieces[: self.vocabulary.common_pieces], *(pieces[row] for row in nearest)}


def likeness(meanings: Array, known: Array) -> Array:
    """Each unit vector's cosine with the nearest of the `known`. In blocks, since all pairs can take gigabytes."""
    blocks = np.array_split(meanings, len(meanings) // _PIECES_AT_ONCE + 1)
    return np.concatenate([(block @ known.T).max(axis=1, initial=0) for block in blocks]).clip(0, 1)


@cache
def shipped_table(language: str) -> SentenceTable | None:
    path = SHIPPED_MODELS / f"sentences-{language}"
    return read_table(path) if path.is_dir() else None


def read_table(path: Path) -> SentenceTable:
    """Raises `ModelError`."""
    folder = ModelFolder.open(path, kind=KIND)
    stored = np.load(BytesIO(folder.read("vectors.npz")))
    packed = stored["levels"]
    vectors = np.hstack(np.divmod(packed, _LEVELS), dtype=np.float32)[:, : len(stored["axis_steps"])]
    vectors -= (_LEVELS - 1) / 2
    vectors *= stored["row_steps"]
    vectors *= stored["axis_steps"]
    return SentenceTable(
        vocabulary=Vocabulary(folder.read("vocabulary.model"), folder.settings["common_pieces"]),
        vectors=vectors,
        talk=Talk(**json.loads(folder.read("talk.json"))),
    )


def write_table(table: SentenceTable, path: Path, *, teacher: str) -> None:
    """In four bits a number."""
    axis_steps = _spread(table.vectors, axis=0)[0]
    row_steps = _STEP * _spread(table.vectors / axis_steps, axis=1)
    levels = np.floor(table.vectors / axis_steps / row_steps + _LEVELS / 2).clip(0, _LEVELS - 1).astype(np.uint8)
    high, low = np.hsplit(np.pad(levels, ((0, 0), (0, len(axis_steps) % 2))), 2)
    stored = BytesIO()
    np.savez(stored, levels=high * _LEVELS + low, row_steps=row_steps, axis_steps=axis_steps)
    files = {
        "vocabulary.model": table.vocabulary.model,
        "vectors.npz": stored.getvalue(),
        "talk.json": to_json(asdict(table.talk)),
    }
    settings = {"teacher": teacher, "common_pieces": table.vocabulary.common_pieces}
    write_model(path, kind=KIND, settings=settings, files=files)


def _spread(vectors: Array, *, axis: int) -> Array:
    return np.asarray(np.sqrt(np.square(vectors).mean(axis=axis, keepdims=True)) + 1e-9)
