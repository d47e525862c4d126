"""Starts a new fast encoder from the weights of the one that it replaces.

A category's stored turns lack whatever masking hid, and that may be its key word: "RSVP", or a product's name. The
earlier encoder has learned such a word by the pieces that spell it, so its weights pass on what no stored text may.
"""

from collections.abc import Set
from typing import NamedTuple, Self

import numpy as np
import onnx
from onnx.numpy_helper import to_array
from scipy import sparse

from dialog_runtime.models.categories import ENCODER_FILE, VOCABULARY_FILE, CategoryModel
from dialog_runtime.models.featurizers import BagFeaturizer
from dialog_runtime.models.graph import Array
from dialog_runtime.text.placeholders import PLACEHOLDER
from dialog_training.categories.continuity import Earlier
from dialog_training.categories.pieces import REMOVED, EarlierPieces, Pieces
from dialog_training.corpus.lexicon import Kind, Lexicon
from dialog_training.reasons.vectors import ones_at
from dialog_training.sentence_table.vocabulary import WORD_START

_FAMILIAR = 0.3
"""The share of its strangeness that a feature must fall below. If any drop counted, chance would wear it all away."""
_FRAGMENT_BYTES = 3
"""A piece this short is a few letters from within a word, or one Japanese character."""


class Weights(NamedTuple):
    """What a fast encoder has learned, with a row for each feature."""

    logits: Array
    """A column for each category."""
    squares: Array
    """The feature's part in the squared length of a turn."""
    strangeness: Array

    @classmethod
    def read(cls, model: CategoryModel) -> Self:
        """Of the bag that learned the logs. Its columns are the last of the graph's table."""
        graph = onnx.load_from_string(model.folder.read(ENCODER_FILE)).graph
        stored = {one.name: to_array(one).astype(np.float32) for one in graph.initializer}
        width = model.folder.settings["bag_width"]
        table, head = stored["body.table.weight"][:, -width:], stored["head.weight"][:-1, 1 - width : -1]
        return cls(table[:, 1:-1] @ head.T, table[:, 0], table[:, -1])


class WarmStart(NamedTuple):
    weights: Weights
    """For the new encoder's features and categories."""
    shares: Array
    """For each category, from 0 to 1, how much of it the earlier encoder knew. The rest starts from its turns' mean."""
    is_old: Array
    """For each feature, whether the earlier encoder had it too."""
    logged_turns: int
    """How many it had learned from."""
    off_topic_rejected: float
    """The share of the sentence table's off-topic messages that it rejected."""

    def strangeness(self, in_new_data: Array) -> Array:
        """Each feature's is as it was, unless the new data has made it familiar."""
        before = self.weights.strangeness
        return np.where((before >= 0) & (in_new_data < _FAMILIAR * before), in_new_data, before)


def earlier_pieces(earlier: Earlier, lexicon: Lexicon, hidden_words: Set[str]) -> EarlierPieces:
    """Of the words that the new data lacks, only everyday ones stay, and none that the new logs show to be private."""

    def may_stay(piece: str) -> bool:
        word = piece.removeprefix(WORD_START)
        is_common = len(piece.encode()) <= _FRAGMENT_BYTES or lexicon.kind(word) in (Kind.GRAMMAR, Kind.EVERYDAY)
        return is_common and hidden_words.isdisjoint((word, word.removesuffix("s")))

    folder = earlier.classifier.model.folder
    return EarlierPieces(folder.read(VOCABULARY_FILE), folder.settings["reader"]["pair_buckets"], may_stay)


def warm_start(earlier: Earlier, pieces: Pieces, ancestry: Array) -> WarmStart:
    """`ancestry` has a row for each earlier name, with its share in each new category."""
    model, learned = earlier.classifier.model, earlier.classifier.learned
    assert isinstance(model.encoder.featurizer, BagFeaturizer)
    old, (features, is_old) = Weights.read(model), _old_features(model.encoder.featurizer, pieces)
    # A category that learned no logs is all in its examples. Several that have been merged count alike.
    is_logged = old.logits.any(axis=0) & np.array([bool(one.patterns) for one in model.categories])
    parts = (
        np.array([[one in learned[name] for name in earlier.names] for one in model.categories]) & is_logged[:, None]
    )
    mix = (parts / parts.sum(axis=0).clip(1) @ ancestry).astype(np.float32)
    weights = Weights(features @ (old.logits @ mix), features @ old.squares, features @ old.strangeness)
    rejected = [earlier.rejects(text) for text in pieces.talk.off_topic]
    return WarmStart(weights, mix.sum(axis=0), is_old, earlier.logged_turns, sum(rejected) / max(len(rejected), 1))


def _old_features(old: BagFeaturizer, pieces: Pieces) -> tuple[sparse.csr_array, Array]:
    """For each new feature the old ones that stood for it, and whether that is the very same one.

    The new vocabulary begins with the old, and has a multiple of its buckets. A new piece was spelled in old ones.
    """
    new, buckets = pieces.featurizer, old.first_context - old.pieces
    rows = [[] if pieces.texts[number] == REMOVED.format(number) else [number] for number in range(old.pieces)]
    rows += [_spelled(text, old) for text in pieces.texts[old.pieces :]]
    rows += [[old.pieces + bucket % buckets] for bucket in range(new.first_context - new.pieces)]
    contexts = range(old.first_context, old.first_context + new.size - new.first_context)
    rows += [[number] if number < old.size else [] for number in contexts]
    is_old = np.array(list(map(bool, rows)))
    is_old[old.pieces : new.pieces] = False
    return ones_at(rows, old.size), is_old


def _spelled(piece: str, featurizer: BagFeaturizer) -> list[int]:
    """The features of a text that is only this piece, less the marks of its start and end, and their pairs."""
    if PLACEHOLDER.match(piece):
        return []
    text = piece.removeprefix(WORD_START)
    ids, features = featurizer.ids(text), featurizer.features(text)
    return [*ids[1:-1], *features[len(ids) + 1 : -1]]
