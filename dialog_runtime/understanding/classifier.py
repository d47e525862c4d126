"""From a message to a named category, or to none."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import lru_cache
from math import exp
from typing import NamedTuple

import numpy as np

from dialog_runtime.chatlog import Exchange
from dialog_runtime.models.categories import Category, CategoryModel
from dialog_runtime.models.graph import Array
from dialog_runtime.text.placeholders import mask_patterns
from dialog_runtime.understanding.slots.mentions import REPLY_END_CHARS

REJECT_ABOVE = 0.5

_USUAL_REPLIES = 256
"""A bot says the same few things again and again, so their features are kept."""

Features = tuple[list[int], str]
"""What the fast encoder reads of a turn, and the masked text in case it is unsure."""


class Classification(NamedTuple):
    category: str | None
    """None when the message was rejected."""
    confidence: float
    """How likely `best` is to be right, from 0 to 1."""
    best: str
    """The nearest category, rejected or not."""
    out_of_scope: float
    """How likely the message is to fit no category. Above 0.5 it is rejected, unless `Examples` reconsiders it."""


def mask_reply(reply: str) -> str:
    """The end of a reply, as the next turn's context."""
    return mask_patterns(reply[-REPLY_END_CHARS:])


class Classifier:
    def __init__(
        self,
        model: CategoryModel,
        *,
        renamed: Mapping[str, str],
        dropped: Collection[str] = (),
        mask_slots: Callable[[str], str] | None,
    ) -> None:
        """The `dropped` names count as out of scope."""
        self.model = model
        self._mask_slots = mask_slots
        self.learned: dict[str, list[Category]] = {}
        """The model's categories under each name that the bot uses, the largest first."""
        for category in sorted(model.categories, key=lambda category: -category.share):
            if (name := renamed.get(category.name, category.name)) not in dropped:
                self.learned.setdefault(name, []).append(category)
        names = [renamed.get(category.name, category.name) for category in model.categories]
        self.names = [name for name in dict.fromkeys(names) if name not in dropped]
        self._featurizer = model.encoder.featurizer
        self.reads_context = self._featurizer.reads_context
        self._reply_features = lru_cache(_USUAL_REPLIES)(
            lambda reply: self._featurizer.context_features(mask_reply(reply))
        )
        self._merge: tuple[Array, Array] | None = None
        if len(self.names) < len(names):
            numbers = {name: number for number, name in enumerate(self.names)}
            targets = np.array([*(numbers.get(name, len(numbers)) for name in names), len(numbers)])
            order = targets.argsort(stable=True)
            self._merge = order, np.unique(targets[order], return_index=True)[1]

    def mask(self, text: str) -> str:
        """The text with its values replaced by placeholders, as they were in training."""
        return mask_patterns(self._mask_slots(text) if self._mask_slots else text)

    def features(self, masked: str, previous_turn: str = "", previous_reply: str = "") -> Features:
        """The encoder's input. `masked` and `previous_turn` come masked, and `previous_reply` as it was said."""
        if not self.reads_context:
            return self._featurizer.features(masked), masked
        features = self._featurizer.features(masked, (previous_turn,))
        return features + self._reply_features(previous_reply) if previous_reply else features, masked

    def score(self, features: Features) -> Array:
        """The log-probability of each name, and last of "out of scope"."""
        scores = self.model.encoder.score(features[0])
        if self.model.cascade:
            scores = self.model.cascade.revise(scores, features[1])
        return self._merged(scores) if self._merge else scores

    def score_alone(self, text: str) -> Array:
        return self.score(self.features(self.mask(text)))

    def score_many(self, rows: Sequence[Features]) -> Array:
        numbers, masked = zip(*rows, strict=True)
        return self._final(self.model.encoder.score_many(numbers), masked)

    def decide(self, scores: Array) -> Classification:
        known = scores.tolist()
        out_of_scope = known.pop()
        best = max(known)
        return self._classification(known.index(best), best, out_of_scope)

    def classify_in_context(self, exchange: Exchange) -> Classification:
        return self.decide(self.score_in_context(exchange))

    def score_in_context(self, exchange: Exchange) -> Array:
        turn, previous_turn = self.mask(exchange.turn), self.mask(exchange.previous_turn)
        return self.score(self.features(turn, previous_turn, exchange.previous_reply))

    def classify_all(self, masked: Sequence[str]) -> list[Classification]:
        if len(masked) < 2:
            return [self.decide(self.score(self.features(masked[0])))] if masked else []
        scores = self._final(self.model.encoder.score_all(masked), masked)
        known = scores[:, :-1]
        return list(map(self._classification, known.argmax(1).tolist(), known.max(1).tolist(), scores[:, -1].tolist()))

    def top(self, scores: Array, count: int) -> list[tuple[str, float]]:
        order = (-scores[:-1]).argsort(stable=True)[:count].tolist()
        ranked = (self._classification(index, scores.item(index), scores.item(-1)) for index in order)
        return [(one.best, one.confidence) for one in ranked]

    def _classification(self, best: int, log_probability: float, log_out_of_scope: float) -> Classification:
        name, probability, out_of_scope = self.names[best], exp(log_probability), exp(log_out_of_scope)
        if out_of_scope > REJECT_ABOVE:
            return Classification(None, probability, name, out_of_scope)
        # Confidence is calibrated on turns that are in scope, and this one is now taken to be.
        confidence = probability / (1 - out_of_scope)
        return Classification(name, confidence if confidence < 1 else 1.0, name, out_of_scope)

    def _final(self, scores: Array, masked: Sequence[str]) -> Array:
        return self._merged(self.model.cascade.revise_all(scores, masked) if self.model.cascade else scores)

    def _merged(self, scores: Array) -> Array:
        if self._merge is None:
            return scores
        order, starts = self._merge
        return np.logaddexp.reduceat(scores[..., order], starts, axis=-1)
