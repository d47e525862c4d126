"""The pieces that a sentence table has vectors for."""

import string
from collections.abc import Sequence
from typing import NamedTuple

from sentencepiece import SentencePieceProcessor, sentencepiece_model_pb2

from dialog_runtime.text.placeholders import PATTERN_KINDS
from dialog_training.vocabulary import train_unigram_vocabulary

WORD_START = "▁"
CONTRACTIONS = ("'s", "'t", "'m", "'d", "'ll", "'re", "'ve")

_SYMBOLS = [f"{{{kind}}}" for kind in PATTERN_KINDS]
_LEARNED_PIECES = 16_000
_SPELLING_PIECES = 1200
_WORD_SCORE = -4.0
"""Every other piece scores less than this, so a listed word is never split."""


class Vocabulary(NamedTuple):
    model: bytes
    """For sentencepiece, with the commonest pieces first."""
    common_pieces: int
    """Every bot gets this many of the first pieces, and of the others those that bear on its subject."""


def learn_vocabulary(texts: Sequence[str]) -> Vocabulary:
    model = train_unigram_vocabulary(texts, size=_LEARNED_PIECES, symbols=_SYMBOLS)
    return Vocabulary(model, SentencePieceProcessor(model_proto=model).vocab_size())


def vocabulary_of_words(common: Sequence[str], rare: Sequence[str]) -> Vocabulary:
    """The common words in their order, then smaller pieces that spell any other word, then the rare words."""
    trained = train_unigram_vocabulary([*common, *rare, *string.printable], size=_SPELLING_PIECES, symbols=_SYMBOLS)
    model = sentencepiece_model_pb2.ModelProto.FromString(trained)
    spelling = {piece.piece: min(piece.score, _WORD_SCORE) - 1 for piece in model.pieces if piece.type == piece.NORMAL}
    del model.pieces[len(model.pieces) - len(spelling) :]
    first = [*CONTRACTIONS, *(WORD_START + word for word in common)]
    whole = dict.fromkeys([*first, *(WORD_START + word for word in rare)], _WORD_SCORE)
    common_pieces = len(model.pieces) + len({*first, *spelling})
    for text in dict.fromkeys([*first, *spelling, *whole]):
        model.pieces.add(piece=text, score=whole[text] if text in whole else spelling[text])
    return Vocabulary(model.SerializeToString(), common_pieces)
