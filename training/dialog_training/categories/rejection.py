"""Calibrates an encoder on turns that it was not trained on: its confidence, and when it says "none of these".

A turn is rejected when no category's logit is high and its words are strange. Discovered categories cover
all that the logs hold, so for them the words count more.
"""

import random
import string
from collections.abc import Iterator, Sequence
from itertools import compress, cycle
from typing import NamedTuple

import numpy as np
import torch
from scipy.optimize import minimize_scalar
from sklearn.metrics import roc_auc_score
from torch import Tensor, nn
from torch.nn import functional

from dialog_runtime.chatlog import Exchange
from dialog_runtime.models.featurizers import Featurizer
from dialog_runtime.models.graph import Array
from dialog_runtime.text.placeholders import mask_patterns
from dialog_training.categories.dataset import LARGE_LOGS, Dataset, Learner, TrainedEncoder
from dialog_training.categories.folds import ENOUGH_HELD_OUT, folds
from dialog_training.categories.warm_start import WarmStart
from dialog_training.sentence_table.talk import Talk

REJECTED_SHARE = 0.045
"""Of ordinary turns, where there are enough to tell what is ordinary."""
OFF_TOPIC_SHARE = 0.02
"""Of off-topic messages are let through, where there are not."""

_LEAST_OUT_OF_SCOPE = 5
_SCARCITY_TO_LEARN_OFF_TOPIC = 0.25
_SHARPNESS_WITH_FEW_ROWS = 1.2
_LEAST_STRANGENESS = 0.2
"""The share of their weight that strange words keep when examples are few, and so hardly any word is familiar."""
_STRANGE_FROM = 0.3
"""How far a word must be, from the usual surprise toward the greatest, to count against a turn."""
_WEIGHT_WITH_EXAMPLES, _WEIGHT_WITH_LOGS = 0.1, 0.8
"""What strange words count for beside low logits, in standard deviations."""


class _Mix(NamedTuple):
    """What each of two signs adds to the doubt that comes from low logits."""

    own_logit: float
    """The logit of "out of scope", as the encoder learned it."""
    strangeness: float


class Probes(NamedTuple):
    """Turns that the threshold is tried on, besides the held-out ones."""

    familiar: Sequence[Exchange] = ()
    """Logged ones."""
    off_topic: Sequence[Exchange] = ()
    scarcity: float = 0
    """From 0 to 1: how far the off-topic turns set the threshold, because the categories have few of their own.

    An author's few examples are short and alike. Users' requests would all look strange beside the held-out ones.
    """
    rejected_before: float | None = None
    """The share of the off-topic turns that the earlier encoder rejected, if this one started from it."""


class HeldOut(NamedTuple):
    logits: Tensor
    strangeness: Tensor
    labels: Tensor

    @property
    def is_ordinary(self) -> Tensor:
        return self.labels < self.logits.shape[1] - 1

    def doubts(self, mix: _Mix) -> Tensor:
        signs = mix.own_logit * self.logits[:, -1] + mix.strangeness * self.strangeness
        return signs - self.logits[:, :-1].logsumexp(-1)


def strangeness(holders: Array, texts: int) -> Array:
    """For each feature that this many of the texts hold, how much it suggests that a turn is about something else."""
    surprise = -np.log((holders + 0.3) / (texts + 1))
    usual = np.average(surprise, weights=np.floor(holders))
    values: Array = surprise - (usual + _STRANGE_FROM * (surprise.max() - usual))
    return values.astype(np.float32)


class WithStrangeness(nn.Module):
    """Adds that last state to a body that reads ids in order."""

    def __init__(self, body: nn.Module, featurizer: Featurizer, turns: Sequence[str]) -> None:
        super().__init__()
        self.body = body
        holders = np.bincount(
            [number for turn in turns for number in set(featurizer.ids(turn))], minlength=featurizer.size
        )
        self.table = nn.Embedding.from_pretrained(torch.from_numpy(strangeness(holders, len(turns)))[:, None])

    def forward(self, ids: Tensor) -> Tensor:
        strange = self.table(ids)
        return torch.cat([self.body(ids), strange.sum(1) / torch.ones_like(strange).sum(1).sqrt()], dim=1)


def train_calibrated(
    dataset: Dataset, learn: Learner, talk: Talk, *, cheap: bool, start: WarmStart | None = None
) -> TrainedEncoder:
    """Where learning is `cheap`, it is repeated so that no example is lost to calibration.

    `start` is the one that `learn` uses.
    """
    logged = list(compress(dataset.masked, ~dataset.is_example))
    off_topic = [Exchange(mask_patterns(text)) for text in talk.off_topic]
    scarcity = dataset.scarcity if off_topic else 0
    # Beside many examples, off-topic turns are worth learning. Beside few, they would draw real requests to them.
    if off_topic and not logged and scarcity < _SCARCITY_TO_LEARN_OFF_TOPIC:
        dataset, scarcity = dataset.with_out_of_scope(off_topic), 0
    held_out = []
    for chosen in folds(dataset, cheap=cheap):
        encoder = learn(dataset.subset(~chosen))
        held_out.append(_hold_out(encoder, dataset.subset(chosen)))
    if not held_out or (cheap and len(logged) < LARGE_LOGS):
        encoder = learn(dataset)
    combined = HeldOut(*map(torch.cat, zip(*held_out, strict=True))) if held_out else _hold_out(encoder, dataset)
    # That small logs lack a word says little.
    known = max(len(logged), start.logged_turns if start else 0)
    share = known / (known + dataset.is_example.sum()) * min(1, known / LARGE_LOGS) ** 0.25
    probes = Probes(
        logged[:: len(logged) // ENOUGH_HELD_OUT + 1], off_topic, scarcity, start.off_topic_rejected if start else None
    )
    calibrate(encoder, combined, probes, logged_share=share)
    return encoder


def _hold_out(encoder: TrainedEncoder, dataset: Dataset) -> HeldOut:
    states = encoder.states(dataset.served)
    return HeldOut(encoder.head(states), states[:, -1], torch.from_numpy(dataset.targets.argmax(axis=1)))


def calibrate(encoder: TrainedEncoder, held_out: HeldOut, probes: Probes, *, logged_share: float) -> None:
    """Set the head's temperature, and its "out of scope" row so that `REJECTED_SHARE` of ordinary turns get it."""
    sharpness = _sharpness(held_out)
    # That an author's few examples are easy to tell apart does not show that users' requests will be.
    sharpness = min(sharpness, sharpness ** (1 - probes.scarcity) * _SHARPNESS_WITH_FEW_ROWS**probes.scarcity)
    if probes.rejected_before is not None:  # The earlier weights gave the labels, so they look always right.
        sharpness = min(sharpness, 1)
    held_out = held_out._replace(logits=sharpness * held_out.logits)
    mix = _best_mix(held_out, logged_share, probes.scarcity)
    for parameter in (encoder.head.weight, encoder.head.bias):
        parameter *= sharpness
        parameter[-1] *= mix.own_logit
    encoder.head.weight[-1, -1] += mix.strangeness
    encoder.head.bias[-1] -= _threshold(encoder, held_out, mix, probes)
    _reject_other_scripts(encoder)


def _sharpness(held_out: HeldOut) -> float:
    """The inverse temperature. A prior keeps it near 1 when there are few turns to judge by."""
    logits, labels = held_out.logits[held_out.is_ordinary, :-1], held_out.labels[held_out.is_ordinary]

    def cost(log_factor: float) -> float:
        return float(functional.cross_entropy(logits * np.exp(log_factor), labels, reduction="sum")) + 4 * log_factor**2

    return float(np.exp(minimize_scalar(cost, bounds=(-2, 2), method="bounded").x))


def _best_mix(held_out: HeldOut, logged_share: float, scarcity: float) -> _Mix:
    ordinary = held_out.is_ordinary
    logit_spread, strangeness_spread = (
        float(term[ordinary].std(correction=0)) + 0.1 for term in (held_out.doubts(_Mix(0, 0)), held_out.strangeness)
    )
    weight = (_WEIGHT_WITH_EXAMPLES + _WEIGHT_WITH_LOGS * logged_share**2) * logit_spread / strangeness_spread
    weight *= max(1 - scarcity, _LEAST_STRANGENESS)
    # Until there are out-of-scope examples to teach it, that logit only mirrors the others.
    if (~ordinary).sum() < _LEAST_OUT_OF_SCOPE:
        return _Mix(0, weight)
    mixes = (_Mix(trust, weight * factor) for trust in (0, 0.3, 0.6, 1) for factor in (1, 0.5, 2))
    return max(mixes, key=lambda mix: roc_auc_score(~ordinary, held_out.doubts(mix), max_fpr=0.2))


def _threshold(encoder: TrainedEncoder, held_out: HeldOut, mix: _Mix, probes: Probes) -> float:
    """The doubt above which a turn is rejected. The encoder has the mix already."""
    # Among a few turns, one that was misjudged anyway would set the threshold for all.
    right = held_out.logits[:, :-1].argmax(-1) == held_out.labels
    counted = right if right.any() and held_out.is_ordinary.sum() < ENOUGH_HELD_OUT else held_out.is_ordinary
    threshold = held_out.doubts(mix)[counted].quantile(1 - REJECTED_SHARE)
    if probes.scarcity:
        # What looks more usual than half of the bot's own turns is its subject, and so no off-topic message.
        doubts = _doubts(encoder, probes.off_topic)
        if len(doubts := doubts[doubts > held_out.doubts(mix)[counted].median()]):
            threshold = threshold.lerp(doubts.quantile(OFF_TOPIC_SHARE), probes.scarcity)
    if familiar := probes.familiar:
        # Scripted logs never vary their wording, but users will: one new word must not get a turn rejected.
        varied = [Exchange(f"{word.turn[:3]} {one.turn}") for one, word in zip(familiar, cycle(_gibberish()))]
        lenient = _doubts(encoder, varied).quantile(0.8)
        if probes.rejected_before:  # Or each retraining would let a few more through.
            lenient = min(lenient, _doubts(encoder, probes.off_topic).quantile(1 - probes.rejected_before))
        threshold = max(threshold, lenient)
    # With few examples, the held-out ones look as strange as anything. Gibberish must be rejected even so.
    return float(min(threshold, _doubts(encoder, list(_gibberish())).quantile(0.03)))


def _reject_other_scripts(encoder: TrainedEncoder) -> None:
    """A whole sentence in an unknown script is one unknown piece, as is an emoji. Make it just strange enough."""
    probe, strange = [Exchange("ᚠᚢᚦᚨᚱᚲ")], encoder.body.get_parameter("table.weight")[:, -1]
    for step in range(40):
        if _doubts(encoder, probe) > 1:
            break
        strange[encoder.featurizer.unknown] += 1 + step // 2


def _doubts(encoder: TrainedEncoder, turns: Sequence[Exchange]) -> Tensor:
    """The log-odds of "out of scope"."""
    logits: Tensor = encoder.head(encoder.states(turns))
    return logits[:, -1] - logits[:, :-1].logsumexp(-1)


def _gibberish() -> Iterator[Exchange]:
    chance = random.Random(0)
    for _ in range(100):
        lengths = [chance.randint(4, 8) for _ in range(chance.randint(2, 4))]
        yield Exchange(" ".join("".join(chance.choices(string.ascii_lowercase, k=length)) for length in lengths))
