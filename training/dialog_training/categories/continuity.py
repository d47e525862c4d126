"""Retraining keeps the meaning of each category that somebody has written a strategy for."""

import json
from collections import Counter
from collections.abc import Collection, Sequence
from copy import copy
from typing import Self

import numpy as np

from dialog_runtime.chatlog import Exchange
from dialog_runtime.errors import InputError
from dialog_runtime.models.categories import TURNS_FILE
from dialog_runtime.models.graph import Array
from dialog_runtime.understanding.classifier import Classifier
from dialog_training.categories.dataset import TrainedEncoder

LEAST_RETAINED = 0.9

_NEW_TOPIC_SHARE = 0.3
_LEAST_TOPIC_TURNS = 4
_DOUBTED = 0.1
"""A score for "out of scope"."""
_UNSURE, _SURE = 0.6, 0.8
"""Probabilities of a category."""
_MARGIN = 0.8
"""A kept category's neighbours change, so no border can stay just where it was, and it is worse for a strategy to lose
a turn than to gain one."""
_AIM = 0.96
"""Aiming higher keeps a few more turns, and makes small categories swallow their neighbours."""
_NUDGE = 0.1
_MAX_NUDGES = 30
_MOVES_SHOWN = 12


class Earlier:
    """The model that is being replaced, with its categories under the names that the bot now uses."""

    def __init__(self, classifier: Classifier) -> None:
        self.classifier = classifier
        self.names = classifier.names
        self.from_logs = {name for name, learned in classifier.learned.items() if any(one.patterns for one in learned)}
        """The categories that have logged replies. The others came from the author's examples."""
        self.logged_turns: int = classifier.model.folder.settings.get("logged_turns", 0)
        self._favours = np.array([*(classifier.learned[name][0].favour for name in self.names), 0])
        stored = json.loads(classifier.model.folder.read(TURNS_FILE))
        self.stored_turns: dict[str, list[str]] = {
            name: [turn for category in categories for turn in stored[category.name]]
            for name, categories in classifier.learned.items()
        }
        """A sample of each category's masked turns, which speaks for it when its own logs are gone."""

    def scores(self, exchange: Exchange) -> Array:
        """As the classifier's, less the head starts and handicaps, which would add up from run to run."""
        scores = self.classifier.score_in_context(exchange) - self._favours
        return np.asarray(scores - np.logaddexp.reduce(scores))

    def without_cascade(self) -> Self:
        """Its fast encoder alone."""
        fast = copy(self)
        fast.classifier = copy(self.classifier)
        fast.classifier.model = copy(self.classifier.model)
        fast.classifier.model.cascade = None
        return fast

    def rejects(self, text: str) -> bool:
        return self.classifier.decide(self.scores(Exchange(text))).category is None

    def names_of(self, typed: Sequence[Exchange], clusters: Array, is_request: Array | bool) -> Array:
        """Each turn's category, or "" for one that was rejected or is of a new topic.

        A few ordinary turns are always rejected. A cluster is a new topic if many of its turns are, or if most come
        close. So is a cluster of requests that mostly fall between categories, as room service does between booking a
        room and booking a table. Of such a cluster, only the turns that the earlier model was sure of stay.
        """
        found = [self.classifier.decide(self.scores(one)) for one in typed]
        rejected, sizes = np.array([one.category is None for one in found], bool), np.bincount(clusters)
        is_new = np.bincount(clusters, rejected) >= _NEW_TOPIC_SHARE * sizes
        if self.logged_turns:  # A model that knows only a few examples has some doubt about most real requests.
            is_doubted = np.array([one.out_of_scope > _DOUBTED for one in found], bool)
            is_doubted |= is_request & np.array([one.confidence < _UNSURE for one in found], bool)
            is_new |= (sizes >= _LEAST_TOPIC_TURNS) & (2 * np.bincount(clusters, is_doubted) > sizes)
        is_sure = np.array([one.confidence * (1 - one.out_of_scope) >= _SURE for one in found], bool)
        return np.where(rejected | is_new[clusters] & ~is_sure, "", np.array([one.best for one in found], object))


def favour(encoder: TrainedEncoder, turns: Sequence[Exchange], labels: Array) -> None:
    """Raise each kept category's logit a little, and on until it gets these earlier turns of its own again."""
    states, kept = encoder.states(turns), np.unique(labels)
    encoder.head.bias[kept] += _MARGIN
    for _ in range(_MAX_NUDGES):
        best = np.asarray(encoder.head(states)[:, :-1].argmax(-1))
        encoder.head.bias[kept[retained_shares(best, labels) < _AIM]] += _NUDGE


def retained_shares(best: Array, labels: Array) -> Array:
    """For each label that occurs, in order, the share of its turns that it gets."""
    return np.array([(best[labels == label] == label).mean() for label in np.unique(labels)])


def check_retained(best: Array, labels: Array, names: Sequence[str], dropped: Collection[str]) -> dict[str, float]:
    """The share of its earlier turns that each kept category gets. Raises `InputError` if it is too low for any."""
    is_wanted = np.array([name not in dropped for name in names])[labels]
    best, labels = best[is_wanted], labels[is_wanted]
    kept, retained = np.unique(labels), retained_shares(best, labels)
    if retained.min(initial=1) < LEAST_RETAINED:
        label = kept[retained.argmin()]
        rival = Counter(best[(labels == label) & (best != label)].tolist()).most_common(1)[0][0]
        raise InputError(
            f"The category '{names[label]}' can't keep its meaning: only {retained.min():.0%} of its turns would stay, "
            f"and most others would go to '{names[rival]}'. Nothing was changed. Merge the two with 'replaces', "
            "make their examples differ more, or delete the strategy file to let the category go."
        )
    return {names[label]: share for label, share in zip(kept, retained.tolist(), strict=True)}


def describe_moves(before: Sequence[str], after: Sequence[str], old: Collection[str], new: Collection[str]) -> str:
    """What retraining changed, for a person to read."""
    sizes = Counter(before)
    moves = Counter(pair for pair in zip(before, after, strict=True) if pair[0] and pair[0] != pair[1])
    lines = [f"{moves.total():,} of {len(before):,} turns moved to another category{':' if moves else '.'}"]
    lines += [
        f"  {turns:,} ({turns / sizes[a]:.0%}) from {a} to {b}" for (a, b), turns in moves.most_common(_MOVES_SHOWN)
    ]
    for label, names in (
        ("New", [name for name in new if name not in old]),
        ("Gone", [name for name in old if name not in new]),
    ):
        lines += [f"{label}: {', '.join(names)}"] if names else []
    return "\n".join(lines)
