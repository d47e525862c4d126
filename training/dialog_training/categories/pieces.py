"""The fast encoder's vocabulary: whole words, and smaller pieces that spell any other."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import chain, pairwise
from typing import Any

import numpy as np
from scipy import sparse
from sentencepiece import SentencePieceProcessor, sentencepiece_model_pb2
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.preprocessing import normalize

from dialog_runtime.models.graph import Array
from dialog_runtime.models.readers import END, START, BagReader
from dialog_runtime.text.placeholders import PATTERN_KINDS, PLACEHOLDER
from dialog_runtime.text.words import UNSPACED, tokens, words
from dialog_training.categories.word_vectors import WordVectors
from dialog_training.corpus.masking import without_vague
from dialog_training.vocabulary import train_unigram_vocabulary

WORD_START = "▁"
LIGHT_COMMONNESS = 0.05
"""Marks, placeholders and the commonest words say nothing of what a turn is about."""

_UNSPACED = re.compile(f"[{UNSPACED}]")
_CONTRACTIONS = ("'s", "'t", "'m", "'d", "'ll", "'re", "'ve")
_SUBWORDS = 3000
_MAX_WORDS = 20_000
_MAX_SAMPLE = 30_000
_PRIME_BUCKET_COUNTS = (1021, 4093, 16381, 65521)


class Pieces:
    def __init__(
        self,
        turns: Sequence[str],
        replies: Sequence[str],
        vectors: WordVectors,
        *,
        withheld: set[str],
        single_words: Iterable[str] = (),
    ) -> None:
        """Besides the words given it holds the everyday ones that have vectors, but for those `withheld`."""
        texts = [*turns, *replies, *single_words]
        model = _spelling_model(list(dict.fromkeys(text.replace("’", "'") for text in texts)))
        self.own = len(model.pieces)
        """How many of the first pieces came from the texts."""
        _add_words(model, [word for word in vectors.words if word not in withheld])
        self.vocabulary: bytes = model.SerializeToString()
        self.options = {"pair_buckets": _pair_buckets(turns), "context_pieces": self.own if replies else 0}
        self.reader = BagReader(self.vocabulary, **self.options)
        self._is_unknown = cache(lambda character: self.reader.unknown in self.reader.ids(character))

        self.texts = [piece.piece for piece in model.pieces]
        whole_words = [text[1:] if text.startswith(WORD_START) else "" for text in self.texts]
        self.meanings = vectors.of(whole_words)
        self.commonness = np.where(list(map(_is_light, self.texts)), LIGHT_COMMONNESS, vectors.commonness(whole_words))
        """The share of any texts that would hold each piece: a prior for when there are few to count in."""
        self.commonness[[START, END]] = 1
        speller = CountVectorizer(analyzer="char", ngram_range=(3, 5), binary=True, lowercase=False)
        spelling = normalize(speller.fit_transform([text + WORD_START for text in self.texts]))
        self.spelling = spelling[:, spelling[: self.own].getnnz(axis=0) > 0]
        """Each piece's runs of characters."""

    def of_turns(self, turns: Iterable[str]) -> sparse.csr_array:
        """How often each turn holds each feature."""
        return self._counts([self.reader.features(self._spellable(turn)) for turn in turns])

    def of_contexts(self, contexts: Iterable[str]) -> sparse.csr_array:
        return self._counts([self.reader.context_features(self._spellable(context)) for context in contexts])

    def _spellable(self, text: str) -> str:
        """Without the characters that only hidden words have. Learning from them would make any script familiar."""
        if (text := without_vague(text)).isascii():
            return text
        unknown = [character for character in set(text) if not character.isascii() and self._is_unknown(character)]
        return text.translate(dict.fromkeys(map(ord, unknown)))

    def _counts(self, rows: Sequence[list[int]]) -> sparse.csr_array:
        starts = np.cumsum([0, *map(len, rows)])
        columns = np.fromiter(chain.from_iterable(rows), np.int64)
        return sparse.csr_array((np.ones(len(columns), np.float32), columns, starts), (len(rows), self.reader.size))


def rarity_of(counts: sparse.csr_array) -> Array:
    """Each feature's inverse document frequency among these texts."""
    return np.asarray(np.log((1 + counts.shape[0]) / (1 + (counts > 0).sum(axis=0))), np.float32)


def count_words(texts: Iterable[str]) -> Counter[str]:
    """In lower case. Most of what lies between two spaces recurs, and is split into words only once."""
    counts: Counter[str] = Counter()
    for chunk, times in Counter(chunk for text in texts for chunk in text.lower().split()).items():
        for word in words(chunk):
            counts[word] += times
    return counts


def _spelling_model(texts: Sequence[str]) -> Any:
    """A sentencepiece model in which the texts' words, their placeholders and English contractions are whole."""
    names = sorted({*PATTERN_KINDS, *(name for text in texts for name in PLACEHOLDER.findall(text))})
    sample = texts[:: len(texts) // _MAX_SAMPLE + 1]
    trained = train_unigram_vocabulary(sample, size=_SUBWORDS, symbols=[f"{{{name}}}" for name in names])
    model = sentencepiece_model_pb2.ModelProto.FromString(trained)
    commonest = [word for word, _ in count_words(texts).most_common() if word.isalpha()][:_MAX_WORDS]
    _add_words(model, [word for word in commonest if not _UNSPACED.match(word)])
    for ending in _CONTRACTIONS:
        if all(piece.piece != ending for piece in model.pieces):
            model.pieces.add(piece=ending, score=-1)
    return model


def _is_light(piece: str) -> bool:
    is_one_letter_word = len(piece) == 2 and piece.startswith(WORD_START)
    is_mark = not any(map(str.isalnum, piece))
    return is_mark or is_one_letter_word or piece in _CONTRACTIONS or bool(PLACEHOLDER.match(piece))


def _pair_buckets(turns: Sequence[str]) -> int:
    pairs = len({pair for turn in turns[:_MAX_SAMPLE] for pair in pairwise(tokens(turn.lower()))})
    return next((count for count in _PRIME_BUCKET_COUNTS if count > 2 * pairs), _PRIME_BUCKET_COUNTS[-1])


def _add_words(model: Any, new_words: Iterable[str]) -> None:
    """Make each word one piece, by scoring it above its spelling in smaller ones."""
    processor = SentencePieceProcessor(model_proto=model.SerializeToString())
    known = {piece.piece: piece for piece in model.pieces}
    rare = sorted(piece.score for piece in model.pieces)[len(model.pieces) // 4]
    for word in new_words:
        spelling = sum(map(processor.get_score, processor.encode(word)))
        piece = known.get(WORD_START + word) or model.pieces.add(piece=WORD_START + word, score=rare)
        piece.score = max(piece.score, spelling + 0.5)
