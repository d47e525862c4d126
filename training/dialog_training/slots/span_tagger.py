"""Learning where names and addresses stand, with an averaged perceptron."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence, Set
from random import Random
from typing import Any, NamedTuple

from dialog_runtime.config.slot_spec import SPAN_TYPES
from dialog_runtime.models.slots import SlotModel
from dialog_runtime.understanding.slots.spans import TOKEN, Occasion, Span, best_spans, word_features
from dialog_runtime.understanding.slots.utterance import fold

_EPOCHS = 5
_LEAST_USES = 6
_LEAST_WEIGHT = 2
_READINESS = {"name": 12, "address": 24}
"""Added to every span after the question: the examples hold more remarks than real answers to it do."""


class SpanExample(NamedTuple):
    text: str
    occasion: Occasion
    values: dict[str, list[Span]]
    """Where the values of each kind stand."""
    kinds: Set[str] = SPAN_TYPES
    """Those that it teaches."""


def train_spans(examples: Sequence[SpanExample], own_words: Set[str], model: SlotModel) -> dict[str, Any]:
    """Only dictionary words and `own_words` are kept, so nobody's name from the examples is."""
    uses = Counter(fold(word) for one in examples for word in TOKEN.findall(one.text))
    allowed = model.everyday_words | own_words
    vocabulary = {word for word, count in uses.items() if count >= _LEAST_USES and word in allowed}
    rows: dict[str, list[tuple[list[list[str]], list[Span]]]] = {kind: [] for kind in sorted(SPAN_TYPES)}
    shared: dict[str, str] = {}
    for text, occasion, values, kinds in examples:
        tokens = list(TOKEN.finditer(text))
        features = word_features([token[0] for token in tokens], occasion, vocabulary, model)
        features = [[shared.setdefault(feature, feature) for feature in own] for own in features]
        for kind in kinds:
            inside = ([at for at, one in enumerate(tokens) if a <= one.start() < b] for a, b in values.get(kind, ()))
            rows[kind].append((features, [(words[0], words[-1] + 1) for words in inside if words]))
    weights = {kind: _perceptron(own) for kind, own in rows.items()}
    for kind, table in weights.items():
        for feature in ("asked True", "asked False"):
            table.setdefault(feature, [0] * 3)[1] += _READINESS[kind]
    return {"vocabulary": sorted(vocabulary), "weights": weights}


def _perceptron(rows: list[tuple[list[list[str]], list[Span]]]) -> dict[str, list[float]]:
    weights: dict[str, list[float]] = defaultdict(lambda: [0.0] * 3)
    delayed: dict[str, list[float]] = defaultdict(lambda: [0.0] * 3)
    random, step = Random(0), 0
    for _ in range(_EPOCHS):
        random.shuffle(rows)
        for features, right in rows:
            step += 1
            if (found := best_spans(features, weights)) != right:
                for sign, spans in ((1, right), (-1, found)):
                    for feature, column in _parts(features, spans):
                        weights[feature][column] += sign
                        delayed[feature][column] += sign * step
    averaged: dict[str, list[float]] = {
        feature: [round(now - late / step) for now, late in zip(own, delayed[feature], strict=True)]
        for feature, own in sorted(weights.items())
    }
    return {feature: own for feature, own in averaged.items() if max(map(abs, own)) >= _LEAST_WEIGHT}


def _parts(features: list[list[str]], spans: list[Span]) -> Iterator[tuple[str, int]]:
    for start, end in spans:
        for column, words in enumerate((features[start:end], features[start : start + 1], features[end - 1 : end])):
            yield from ((feature, column) for own in words for feature in own)
