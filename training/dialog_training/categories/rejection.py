"""Calibrates an encoder on turns that it was not trained on: its confidence, and when it says "none of these".

A turn is rejected when no category's logit is high and its words are strange. Discovered categories cover
all that the logs hold, so for them the words count more.
"""

import random
import string
from collections.abc import Iterator, Sequence
from itertools import cycle, product
from typing import NamedTuple

import numpy as np
import torch
from scipy.optimize import minimize_scalar
from sklearn.metrics import roc_auc_score
from torch import Tensor, nn
from torch.nn import functional

from dialog_runtime.chatlog import Exchange
from dialog_runtime.models.graph import Array
from dialog_runtime.models.readers import Reader
from dialog_training.categories.lesson import Learner, Lesson, TrainedEncoder

REJECTED_SHARE = 0.045

_LARGE_LOGS = 20_000
_ENOUGH_HELD_OUT = 200
_FOLDS = 5
_LEAST_OUT_OF_SCOPE = 5
_STRANGE_FROM = 0.3
"""How far a word must be, from the usual surprise toward the greatest, to count against a turn."""
_WEIGHT_WITH_EXAMPLES, _WEIGHT_WITH_LOGS = 0.1, 0.8
"""What strange words count for beside low logits, in standard deviations."""


class HeldOut(NamedTuple):
    logits: Tensor
    strangeness: Tensor
    labels: Tensor


def strangeness(holders: Array, texts: int) -> Array:
    """For each feature that this many of the texts hold, how much it suggests that a turn is about something else."""
    surprise = -np.log((holders + 0.3) / (texts + 1))
    usual = np.average(surprise, weights=np.floor(holders))
    values: Array = surprise - (usual + _STRANGE_FROM * (surprise.max() - usual))
    return values.astype(np.float32)


class WithStrangeness(nn.Module):
    """Adds that last state to a body that reads ids in order."""

    def __init__(self, body: nn.Module, reader: Reader, turns: Sequence[str]) -> None:
        super().__init__()
        self.body = body
        holders = np.bincount([number for turn in turns for number in set(reader.ids(turn))], minlength=reader.size)
        self.table = nn.Embedding.from_pretrained(torch.from_numpy(strangeness(holders, len(turns)))[:, None])

    def forward(self, ids: Tensor) -> Tensor:
        strange = self.table(ids)
        return torch.cat([self.body(ids), strange.sum(1) / torch.ones_like(strange).sum(1).sqrt()], dim=1)


def train_calibrated(lesson: Lesson, learn: Learner, *, cheap: bool) -> TrainedEncoder:
    """Where learning is `cheap`, it is repeated so that no example is lost to calibration."""
    held_out = []
    for chosen in _folds(lesson, cheap):
        encoder = learn(lesson.subset(~chosen))
        held_out.append(hold_out(encoder, lesson.subset(chosen)))
    if not held_out or (cheap and (~lesson.is_example).sum() < _LARGE_LOGS):
        encoder = learn(lesson)
    parts = held_out or [hold_out(encoder, lesson)]
    logged = [turn for turn, is_example in zip(lesson.masked, lesson.is_example, strict=True) if not is_example]
    # That small logs lack a word says little.
    share = len(logged) / len(lesson) * min(1, len(logged) / _LARGE_LOGS) ** 0.25
    combined = HeldOut(*map(torch.cat, zip(*parts, strict=True)))
    calibrate(encoder, combined, logged_share=share, familiar=logged[:: len(logged) // _ENOUGH_HELD_OUT + 1])
    return encoder


def hold_out(encoder: TrainedEncoder, lesson: Lesson) -> HeldOut:
    states = encoder.states(lesson.served)
    return HeldOut(encoder.head(states), states[:, -1], torch.from_numpy(lesson.targets.argmax(axis=1)))


def calibrate(
    encoder: TrainedEncoder, held_out: HeldOut, *, logged_share: float, familiar: Sequence[Exchange] = ()
) -> None:
    """Set the head's temperature, and its "out of scope" row so that `REJECTED_SHARE` of ordinary turns get it."""
    logits, strange, labels = held_out
    ordinary = labels < logits.shape[1] - 1
    sharpness = _sharpness(logits[ordinary, :-1], labels[ordinary])
    unfit, own_logit = -(sharpness * logits[:, :-1]).logsumexp(-1), sharpness * logits[:, -1]
    scale = float((unfit[ordinary].std(correction=0) + 0.1) / (strange[ordinary].std(correction=0) + 0.1))

    def doubts(trust: float, weight: float) -> Tensor:
        return unfit + trust * own_logit + weight * scale * strange

    # Until there are out-of-scope examples to teach it, that logit only mirrors the others.
    trust, weight = 0.0, _WEIGHT_WITH_EXAMPLES + _WEIGHT_WITH_LOGS * logged_share**2
    if (~ordinary).sum() >= _LEAST_OUT_OF_SCOPE:
        mixes = product((0.0, 0.3, 0.6, 1.0), (weight, weight / 2, weight * 2))
        trust, weight = max(mixes, key=lambda mix: roc_auc_score(~ordinary, doubts(*mix), max_fpr=0.2))
    for parameter in (encoder.head.weight, encoder.head.bias):
        parameter *= sharpness
        parameter[-1] *= trust
    encoder.head.weight[-1, -1] += weight * scale
    # Among a few turns, one that was misjudged anyway would set the threshold for all.
    right = logits[:, :-1].argmax(-1) == labels
    counted = right if right.any() and ordinary.sum() < _ENOUGH_HELD_OUT else ordinary
    threshold = doubts(trust, weight)[counted].quantile(1 - REJECTED_SHARE)
    if familiar:
        # Scripted logs never vary their wording, but users will: one new word must not get a turn rejected.
        varied = [Exchange(f"{word.turn[:3]} {one.turn}") for one, word in zip(familiar, cycle(_gibberish()))]
        threshold = max(threshold, _doubt(encoder.head(encoder.states(varied))).quantile(0.8))
    # With few examples, the held-out ones look as strange as anything. Gibberish must be rejected even so.
    gibberish = _doubt(encoder.head(encoder.states(list(_gibberish())))).quantile(0.03)
    encoder.head.bias[-1] -= min(threshold, gibberish)
    _reject_other_scripts(encoder)


def _reject_other_scripts(encoder: TrainedEncoder) -> None:
    """A whole sentence in an unknown script is one unknown piece, as is an emoji. Make it just strange enough."""
    probe, strange = [Exchange("ᚠᚢᚦᚨᚱᚲ")], encoder.body.get_parameter("table.weight")[:, -1]
    for _ in range(40):
        if _doubt(encoder.head(encoder.states(probe))) > 1:
            break
        strange[encoder.reader.unknown] += 1


def _doubt(logits: Tensor) -> Tensor:
    return logits[:, -1] - logits[:, :-1].logsumexp(-1)


def _sharpness(logits: Tensor, labels: Tensor) -> float:
    """The inverse temperature. A prior keeps it near 1 when there are few turns to judge by."""

    def cost(log_factor: float) -> float:
        return float(functional.cross_entropy(logits * np.exp(log_factor), labels, reduction="sum")) + 4 * log_factor**2

    return float(np.exp(minimize_scalar(cost, bounds=(-2, 2), method="bounded").x))


def _folds(lesson: Lesson, cheap: bool) -> list[Array]:
    """Masks of the rows to hold out in turn: whole conversations, and examples of which others remain."""
    labels, is_example = lesson.targets.argmax(axis=1), lesson.is_example
    logged = int((~is_example).sum())
    units = np.where(is_example, -1, np.unique(lesson.conversation, return_inverse=True)[1])
    if logged >= _LARGE_LOGS:
        return [~is_example & (units % (logged // 2500) == 0)]
    count = min(_FOLDS, -(-_ENOUGH_HELD_OUT * _FOLDS // len(lesson))) if cheap else 1
    parts = _FOLDS if cheap and len(lesson) < 5000 else 2 * _FOLDS
    for label in np.unique(labels[is_example]):
        if len(rows := np.flatnonzero(is_example & (labels == label))) > 1:
            # In blocks, since neighbours in a file are often one writer's paraphrases of each other.
            units[rows] = np.arange(len(rows)) * parts // len(rows) + label
    folds = [(units >= 0) & (units % parts == fold) for fold in range(count)]
    return [fold for fold in folds if (fold & (labels < lesson.targets.shape[1] - 1)).any() and not fold.all()]


def _gibberish() -> Iterator[Exchange]:
    chance = random.Random(0)
    for _ in range(100):
        lengths = [chance.randint(4, 8) for _ in range(chance.randint(2, 4))]
        yield Exchange(" ".join("".join(chance.choices(string.ascii_lowercase, k=length)) for length in lengths))
