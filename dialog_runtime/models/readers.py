"""How each kind of category encoder wants its text. Training uses the same readers."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

import numpy as np
from sentencepiece import SentencePieceProcessor

from dialog_runtime.errors import needs_extra
from dialog_runtime.models.graph import Array
from dialog_runtime.text import tokens

PAD, UNKNOWN, START, END = range(4)
MAX_IDS = 128
"""An encoder reads this much of a turn."""

_CONTEXT_CHARS = 300
_PAIR_STRIDE = 7919
_Ids = TypeVar("_Ids", int, Array)


class Reader(Protocol):
    size: int
    """The number of different features."""
    unknown: int
    """The id of whatever the vocabulary can't spell."""

    def ids(self, text: str) -> list[int]:
        """Never empty, since a graph may abort on a sequence of no length."""

    def features(self, text: str, context: str = "") -> list[int]:
        """The encoder's input for one turn."""

    def batch_features(self, ids: Array) -> Array:
        """The same for rows of ids that are equally long, and have no context."""


class BagReader:
    """Three ranges of features: the turn's pieces, its hashed pairs of pieces, and the pieces of its context."""

    unknown = UNKNOWN

    def __init__(self, vocabulary: bytes, *, pair_buckets: int, context_pieces: int) -> None:
        processor = SentencePieceProcessor(model_proto=vocabulary)
        self._encode = processor.encode
        self.pieces: int = processor.vocab_size()
        self.first_context = self.pieces + pair_buckets
        self.size = self.first_context + context_pieces
        self._pair_buckets = pair_buckets
        self._context_pieces = context_pieces

    def ids(self, text: str) -> list[int]:
        return [START, *self._encode(text.replace("’", "'"))[:MAX_IDS], END]

    def features(self, text: str, context: str = "") -> list[int]:
        # For one short row, plain lists are quicker than numpy.
        ids = self.ids(text)
        ids += map(self._pair, ids[:-1], ids[1:])
        return ids + self.context_features(context) if context and self._context_pieces else ids

    def batch_features(self, ids: Array) -> Array:
        return np.concatenate((ids, self._pair(ids[:, :-1], ids[:, 1:])), axis=1)

    def context_features(self, context: str) -> list[int]:
        first, known = self.first_context, self._context_pieces
        return [first + piece for piece in self._encode(context[-_CONTEXT_CHARS:]) if piece < known]

    def _pair(self, first: _Ids, second: _Ids) -> _Ids:
        pair: _Ids = (first * _PAIR_STRIDE + second) % self._pair_buckets + self.pieces
        return pair


class _SequenceReader(Reader):
    """A Transformer reads the turn alone, in order."""

    def features(self, text: str, context: str = "") -> list[int]:
        return self.ids(text)

    def batch_features(self, ids: Array) -> Array:
        return ids


class WordReader(_SequenceReader):
    unknown = UNKNOWN

    def __init__(self, words: Sequence[str]) -> None:
        self._numbers = {word: number for number, word in enumerate(words, start=END + 1)}
        self.size = len(words) + END + 1

    def ids(self, text: str) -> list[int]:
        return [START, *(self._numbers.get(word, UNKNOWN) for word in tokens(text.lower())[:MAX_IDS])]


class PretrainedReader(_SequenceReader):
    def __init__(self, tokenizer: bytes) -> None:
        with needs_extra("tokenizers"):
            from tokenizers import Tokenizer
        self._tokenizer = Tokenizer.from_buffer(tokenizer)
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MAX_IDS)
        self.unknown: int = max(self._tokenizer.token_to_id(name) or 0 for name in ("[UNK]", "<unk>"))
        self.size: int = self._tokenizer.get_vocab_size()

    def ids(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text).ids)


def context_of(previous_turn: str, previous_reply: str) -> str:
    return f"{previous_turn} {previous_reply}".strip()
