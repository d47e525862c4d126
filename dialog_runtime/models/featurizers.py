"""How each kind of category encoder wants its text. Training uses the same featurizers."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Protocol, TypeVar

import numpy as np
from sentencepiece import SentencePieceProcessor

from dialog_runtime.errors import needs_extra
from dialog_runtime.models.graph import Array
from dialog_runtime.text.words import tokens

PAD, UNKNOWN, START, END = range(4)
MAX_IDS = 128
"""An encoder reads this much of a turn."""

_TURN_CHARS = 16 * MAX_IDS
_CONTEXT_CHARS = 300
_PAIR_STRIDE = 7919
_Ids = TypeVar("_Ids", int, Array)


class Tokenized(str):
    """A turn that keeps its pieces, so that it is not split again when it has become the next turn's context."""

    pieces: Sequence[int] = ()
    vocabulary: object = None
    """Identifies the vocabulary that made `pieces`, since a reload may replace it between two turns."""


class Featurizer(Protocol):
    size: int
    """The number of different features."""
    unknown: int
    """The id of whatever the vocabulary can't spell."""
    blank: int | None = None
    """A feature that changes no score, if there is one."""
    reads_context: bool = False

    def ids(self, text: str) -> list[int]:
        """Never empty, since a graph may abort on a sequence of no length."""

    def features(self, text: str, context: Sequence[str] = ()) -> list[int]:
        """The encoder's input for one turn, after the messages of `context`."""

    def context_features(self, text: str) -> list[int]:
        """What one earlier message adds to the features."""
        return []

    def batch_features(self, ids: Array) -> Array:
        """Like `features`, for rows of ids that are equally long and have no context."""


class BagFeaturizer:
    """Three ranges of features: the turn's pieces, its hashed pairs of pieces, and the pieces of its context."""

    unknown = UNKNOWN

    def __init__(self, vocabulary: bytes, *, pair_buckets: int, context_pieces: int) -> None:
        processor = SentencePieceProcessor(model_proto=vocabulary)
        self._encode = processor.encode
        self.pieces: int = processor.vocab_size()
        self.first_context = self.pieces + pair_buckets
        self.size = self.first_context + context_pieces
        self.blank = self.first_context + PAD if context_pieces else None  # No text holds it, so it learns nothing.
        self.reads_context = context_pieces > 0
        self._pair_buckets, self._vocabulary = pair_buckets, object()
        self._in_context = [*range(self.first_context, self.size), *[PAD] * (self.pieces - context_pieces)]

    def ids(self, text: str) -> list[int]:
        pieces = self._encode(text[:_TURN_CHARS].replace("’", "'"))
        if type(text) is Tokenized and len(text) <= _CONTEXT_CHARS:
            text.pieces, text.vocabulary = pieces, self._vocabulary
        return [START, *pieces[:MAX_IDS], END]

    def features(self, text: str, context: Sequence[str] = ()) -> list[int]:
        # For one short row, plain lists are quicker than numpy.
        features = self.ids(text)
        features += self._pairs(pairwise(features))
        for earlier in context:
            features += self.context_features(earlier)
        return features

    def batch_features(self, ids: Array) -> Array:
        return np.concatenate((ids, *self._pairs([(ids[:, :-1], ids[:, 1:])])), axis=1)

    def context_features(self, text: str) -> list[int]:
        """Pieces that no context held in training have no feature."""
        if type(text) is Tokenized and text.vocabulary is self._vocabulary:
            pieces = text.pieces
        else:
            pieces = self._encode(text[-_CONTEXT_CHARS:].replace("’", "'")) if text and self.reads_context else ()
        return [*filter(None, map(self._in_context.__getitem__, pieces))]

    def _pairs(self, pairs: Iterable[tuple[_Ids, _Ids]]) -> list[_Ids]:
        buckets, start = self._pair_buckets, self.pieces
        return [(first * _PAIR_STRIDE + second) % buckets + start for first, second in pairs]


class _SequenceFeaturizer(Featurizer):
    """A Transformer reads the turn alone, in order."""

    def features(self, text: str, context: Sequence[str] = ()) -> list[int]:
        return self.ids(text)

    def batch_features(self, ids: Array) -> Array:
        return ids


class WordFeaturizer(_SequenceFeaturizer):
    unknown = UNKNOWN

    def __init__(self, words: Sequence[str]) -> None:
        self._numbers = {word: number for number, word in enumerate(words, start=END + 1)}
        self.size = len(words) + END + 1

    def ids(self, text: str) -> list[int]:
        return [START, *(self._numbers.get(word, UNKNOWN) for word in tokens(text.lower())[:MAX_IDS])]


class PretrainedFeaturizer(_SequenceFeaturizer):
    def __init__(self, tokenizer: bytes, *, prompt: str = "") -> None:
        """`prompt` goes before every text, for a model that was trained so."""
        with needs_extra("tokenizers"):
            from tokenizers import Tokenizer
        self._tokenizer = Tokenizer.from_buffer(tokenizer)
        self._prompt = prompt
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MAX_IDS)
        self.unknown: int = max(self._tokenizer.token_to_id(name) or 0 for name in ("[UNK]", "<unk>"))
        self.size: int = self._tokenizer.get_vocab_size()

    def ids(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(self._prompt + text).ids)
