"""The fast encoder's vocabulary: whole words, and smaller pieces that spell any other."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence, Set
from functools import cache, cached_property
from itertools import chain, compress, filterfalse, pairwise
from operator import not_
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse
from sentencepiece import SentencePieceProcessor, sentencepiece_model_pb2
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.preprocessing import normalize

from dialog_runtime.models.featurizers import END, START, BagFeaturizer
from dialog_runtime.models.graph import Array
from dialog_runtime.text.placeholders import PATTERN_KINDS, PLACEHOLDER
from dialog_runtime.text.words import UNSPACED, tokens, words
from dialog_training.corpus.masking import without_vague
from dialog_training.sentence_table.table import SentenceTable
from dialog_training.sentence_table.talk import Talk
from dialog_training.sentence_table.vocabulary import CONTRACTIONS, WORD_START
from dialog_training.vocabulary import train_unigram_vocabulary

LIGHT_COMMONNESS = 0.05
"""Marks, placeholders and the commonest words say nothing of what a turn is about."""
REMOVED = "{{removed_{}}}"
"""With its number, what holds the place of an earlier model's piece that may not stay."""

_UNSPACED = re.compile(f"[{UNSPACED}]")
_SUBWORDS = 3000
_MAX_WORDS = 20_000
_RUN_LENGTHS = (3, 5)
_SCORE_OF_NEW_CHARACTER = -15
_MAX_SAMPLE = 30_000
_PRIME_BUCKET_COUNTS = (1021, 4093, 16381, 65521)


class EarlierPieces(NamedTuple):
    """The vocabulary of a model whose weights are used again."""

    vocabulary: bytes
    pair_buckets: int
    may_stay: Callable[[str], bool]
    """Whether a piece is harmless even though the new vocabulary would not have it."""


class Pieces:
    def __init__(
        self,
        turns: Sequence[str],
        replies: Sequence[str],
        table: SentenceTable | None,
        *,
        withheld: set[str],
        single_words: Iterable[str] = (),
        slots: Iterable[str] = (),
        earlier: EarlierPieces | None = None,
    ) -> None:
        """Besides the words given it holds those of the table, but for the `withheld` ones.

        The placeholder of one of the bot's `slots` means what the slot's name does: `{medicine}` tells much of a turn.
        The features of an `earlier` model keep their places, so that its weights can be used again.
        """
        texts = list(dict.fromkeys(text.replace("’", "'") for text in [*turns, *replies, *single_words]))
        model = _model_with_table(texts, table) if table else _learned_model(texts)
        self.own = _move_forward(model, texts) if table else len(model.pieces)
        """How many of the first pieces came from the texts, or from the earlier model."""
        if table:
            _leave_out_others(model, self.own, table, withheld)
        buckets = _pair_buckets(turns)
        if earlier:
            self.own = _put_after(earlier, model, self.own)
            _add_words(model, texts)
            buckets = earlier.pair_buckets * max(1, round(buckets / earlier.pair_buckets))
        self.vocabulary: bytes = model.SerializeToString()
        self.options = {"pair_buckets": buckets, "context_pieces": self.own if replies or earlier else 0}
        self.featurizer = BagFeaturizer(self.vocabulary, **self.options)
        self._is_unknown = cache(lambda character: self.featurizer.unknown in self.featurizer.ids(character))

        self.texts = [piece.piece for piece in model.pieces]
        self.table = table
        self.talk = table.talk if table else Talk()
        self.vectors = table.vectors_of(self.texts) if table else np.zeros((len(self.texts), 1), np.float32)
        """Their sum over a turn says what it means. Zeros where there is no table."""
        named = {f"{{{slot.rpartition('.')[2]}}}" for slot in slots if table}
        if table:
            _name_placeholders(self.vectors, self.texts, named, table)
        in_general = table.commonness_of(self.texts) if table else 0
        self._is_light = np.array([_is_light(text, named) for text in self.texts])
        self.commonness = np.where(self._is_light, LIGHT_COMMONNESS, in_general)
        """The share of any texts that would hold each piece: a prior for when there are few to count in."""
        self.commonness[[START, END]] = 1
        self.spelling = _spelling(self.texts, self.own)
        """Each piece's runs of characters."""

    @cached_property
    def meanings(self) -> Array:
        """`vectors` at length 1. Zeros for a piece that is light, or only part of a word."""
        is_word = [text.startswith(WORD_START) or bool(_UNSPACED.match(text)) for text in self.texts]
        return np.asarray(normalize(self.vectors) * (is_word & ~self._is_light)[:, None])

    def has_meaning(self, word: str) -> bool:
        """Whether it is one piece, with a row in the table."""
        _, *pieces, _ = self.featurizer.ids(word)
        return len(pieces) == 1 and bool(self.vectors[pieces].any())

    def of_turns(self, turns: Iterable[str]) -> sparse.csr_array:
        """How often each turn holds each feature."""
        return self._counts([self.featurizer.features(self._spellable(turn)) for turn in turns])

    def of_contexts(self, contexts: Iterable[str]) -> sparse.csr_array:
        return self._counts([self.featurizer.context_features(self._spellable(context)) for context in contexts])

    def _spellable(self, text: str) -> str:
        """Without the characters that only hidden words have. Learning from them would make any script familiar."""
        if (text := without_vague(text)).isascii():
            return text
        unknown = [character for character in set(text) if not character.isascii() and self._is_unknown(character)]
        return text.translate(dict.fromkeys(map(ord, unknown)))

    def _counts(self, rows: Sequence[list[int]]) -> sparse.csr_array:
        starts = np.cumsum([0, *map(len, rows)])
        columns = np.fromiter(chain.from_iterable(rows), np.int64)
        return sparse.csr_array((np.ones(len(columns), np.float32), columns, starts), (len(rows), self.featurizer.size))


def count_words(texts: Iterable[str]) -> Counter[str]:
    """In lower case. Most of what lies between two spaces recurs, and is split into words only once."""
    counts: Counter[str] = Counter()
    for chunk, times in Counter(chunk for text in texts for chunk in text.lower().split()).items():
        for word in words(chunk):
            counts[word] += times
    return counts


def _learned_model(texts: Sequence[str]) -> Any:
    """A sentencepiece model in which the texts' words, their placeholders and English contractions are whole."""
    sample = texts[:: len(texts) // _MAX_SAMPLE + 1]
    trained = train_unigram_vocabulary(sample, size=_SUBWORDS, symbols=_placeholders(texts))
    model = sentencepiece_model_pb2.ModelProto.FromString(trained)
    _add_words(model, texts)
    for ending in CONTRACTIONS:
        if all(piece.piece != ending for piece in model.pieces):
            model.pieces.add(piece=ending, score=-1)
    return model


def _model_with_table(texts: Sequence[str], table: SentenceTable) -> Any:
    """The table's model, with what it lacks of the texts: placeholders, characters and words."""
    model = sentencepiece_model_pb2.ModelProto.FromString(table.vocabulary.model)
    characters = sorted(set(table.processor.normalize("".join({*"".join(texts)}))))
    for character in filterfalse(table.numbers.__contains__, characters):
        model.pieces.add(piece=character, score=_SCORE_OF_NEW_CHARACTER)
    for placeholder in filterfalse(table.numbers.__contains__, _placeholders(texts)):
        model.pieces.add(piece=placeholder, type=model.SentencePiece.USER_DEFINED)
    _add_words(model, texts)
    return model


def _placeholders(texts: Sequence[str]) -> list[str]:
    names = {*PATTERN_KINDS, *(name for text in texts for name in PLACEHOLDER.findall(text))}
    return [f"{{{name}}}" for name in sorted(names)]


def _move_forward(model: Any, texts: Sequence[str]) -> int:
    """Put the pieces that the texts hold, and the special ones, before all others. Gives their number."""
    held = set(chain.from_iterable(SentencePieceProcessor(model_proto=model.SerializeToString()).encode(list(texts))))
    pieces = list(model.pieces)
    is_own = [number in held or piece.type != piece.NORMAL for number, piece in enumerate(pieces)]
    del model.pieces[:]
    model.pieces.extend([*compress(pieces, is_own), *compress(pieces, map(not_, is_own))])
    return sum(is_own)


def _put_after(earlier: EarlierPieces, model: Any, own: int) -> int:
    """Begin with the earlier pieces. Gives the number of those and of the `own` ones that it lacked."""
    first = sentencepiece_model_pb2.ModelProto.FromString(earlier.vocabulary).pieces
    wanted = {piece.piece for piece in model.pieces}
    for number, piece in enumerate(first):
        if piece.type == piece.NORMAL and not (piece.piece in wanted or earlier.may_stay(piece.piece)):
            piece.piece, piece.score, piece.type = REMOVED.format(number), 0, piece.UNUSED
    known = {piece.piece for piece in first}
    added = [[piece for piece in part if piece.piece not in known] for part in (model.pieces[:own], model.pieces[own:])]
    del model.pieces[:]
    model.pieces.extend(chain(first, *added))
    return len(first) + len(added[0])


def _leave_out_others(model: Any, own: int, table: SentenceTable, withheld: set[str]) -> None:
    """Past the `own` pieces, keep the table's common ones and those related to the texts, unless `withheld`."""
    related = table.related_to([piece.piece for piece in model.pieces[:own]])

    def is_kept(piece: str) -> bool:
        word = piece.removeprefix(WORD_START)
        # A plural would show its withheld singular.
        return len(word) < 2 or (piece in related and withheld.isdisjoint((word, word.removesuffix("s"))))

    kept = [piece for piece in model.pieces[own:] if is_kept(piece.piece)]
    del model.pieces[own:]
    model.pieces.extend(kept)


def _name_placeholders(vectors: Array, texts: Sequence[str], named: Set[str], table: SentenceTable) -> None:
    for row, text in enumerate(texts):
        if text in named:
            vectors[row] = table.vectors[table.processor.encode(text.strip("{}").replace("_", " "))].mean(axis=0)


def _spelling(texts: Sequence[str], own: int) -> sparse.csr_array:
    """Only the runs that an `own` piece has can be learned, so only they get a column."""
    marked = [text + WORD_START for text in texts]
    speller = CountVectorizer(analyzer="char", ngram_range=_RUN_LENGTHS, binary=True, lowercase=False)
    lengths = np.array(list(map(len, marked)))
    runs = sum((lengths - size + 1).clip(0) for size in range(_RUN_LENGTHS[0], _RUN_LENGTHS[1] + 1))
    return sparse.diags_array(np.maximum(runs, 1) ** -0.5) @ speller.fit(marked[:own]).transform(marked)


def _is_light(piece: str, slots: Set[str]) -> bool:
    is_one_letter_word = len(piece) == 2 and piece.startswith(WORD_START)
    is_mark = not any(map(str.isalnum, piece))
    return (
        is_mark
        or is_one_letter_word
        or piece in CONTRACTIONS
        or (bool(PLACEHOLDER.match(piece)) and piece not in slots)
    )


def _pair_buckets(turns: Sequence[str]) -> int:
    pairs = len({pair for turn in turns[:_MAX_SAMPLE] for pair in pairwise(tokens(turn.lower()))})
    return next((count for count in _PRIME_BUCKET_COUNTS if count > 2 * pairs), _PRIME_BUCKET_COUNTS[-1])


def _add_words(model: Any, texts: Sequence[str]) -> None:
    """Make each word of the texts one piece, by scoring it above its spelling in smaller ones."""
    commonest = [word for word, _ in count_words(texts).most_common() if word.isalpha()][:_MAX_WORDS]
    processor = SentencePieceProcessor(model_proto=model.SerializeToString())
    known = {piece.piece: piece for piece in model.pieces}
    rare = sorted(piece.score for piece in model.pieces)[len(model.pieces) // 4]
    for word in filterfalse(_UNSPACED.match, commonest):
        spelling = sum(map(processor.get_score, processor.encode(word)))
        piece = known.get(WORD_START + word) or model.pieces.add(piece=WORD_START + word, score=rare)
        piece.score = max(piece.score, spelling + 0.5)
