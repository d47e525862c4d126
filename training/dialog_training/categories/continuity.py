"""Retraining keeps the meaning of each category that somebody has written a strategy for."""

import json
from collections import Counter
from collections.abc import Collection, Sequence
from itertools import compress
from typing import NamedTuple

import numpy as np
from scipy.special import softmax
from sklearn.preprocessing import normalize

from dialog_runtime.chatlog import Exchange
from dialog_runtime.classifier import REJECT_ABOVE, Classifier
from dialog_runtime.errors import InputError
from dialog_runtime.models.categories import TURNS_FILE
from dialog_runtime.models.graph import Array
from dialog_runtime.text import find_words
from dialog_training.categories.anchors import UNCLAIMED
from dialog_training.categories.lesson import TrainedEncoder

LEAST_RETAINED = 0.9
STORED_TURNS = 400

_NEW_TOPIC_SHARE = 0.4
_SPLICED_TURNS = 500
_AIM = 0.96
"""Aiming higher keeps a few more turns, and makes small categories swallow their neighbours."""
_NUDGE = 0.1
_MAX_NUDGES = 30
_MOVES_SHOWN = 12


class Judgement(NamedTuple):
    """What the earlier model makes of each logged turn."""

    names: Array
    """Its best category, or "" for a turn of a new topic."""
    beliefs: Array
    beliefs_alone: Array
    """The probability of each earlier category, for the turn without its context."""


class Earlier:
    """The model that is being replaced, with its categories under the names that the bot now uses."""

    def __init__(self, classifier: Classifier) -> None:
        self.classifier = classifier
        self.names = classifier.names
        stored = json.loads(classifier.model.folder.read(TURNS_FILE))
        self.stored_turns: dict[str, list[str]] = {
            name: [turn for category in categories for turn in stored[category.name]]
            for name, categories in classifier.learned.items()
        }
        """A sample of each category's masked turns, which speaks for it when its own logs are gone."""

    def judge(self, typed: Sequence[Exchange], clusters: Array) -> Judgement:
        """A few ordinary turns are always rejected. A topic is new where most turns that get like replies are."""
        scores, alone = self._scores(typed), self._scores([Exchange(one.turn) for one in typed])
        rejected = np.exp(scores[:, -1]) > REJECT_ABOVE
        shares = np.bincount(clusters, rejected) / np.bincount(clusters).clip(1)
        is_new = rejected & (shares[clusters] >= _NEW_TOPIC_SHARE)
        names = np.where(is_new, "", np.array(self.names, object)[scores[:, :-1].argmax(axis=1)])
        return Judgement(names, softmax(scores[:, :-1], axis=1), softmax(alone[:, :-1], axis=1))

    def unseen_turns(self, typed: Sequence[Exchange], names: Array) -> tuple[list[Exchange], Array]:
        """Turns that no model has learned by heart, each spliced from two of one category, and where they go."""
        chance, spliced = np.random.default_rng(0), []
        for name in np.unique(names):
            for first, second in chance.choice(np.flatnonzero(names == name), (_SPLICED_TURNS, 2)).tolist():
                start, end = _halves(typed[first].turn)[0], _halves(typed[second].turn)[1]
                spliced.append(typed[first]._replace(turn=start + end))
        found = np.array(self.names, object)[self._scores(spliced)[:, :-1].argmax(axis=1)]
        unchanged = found == np.repeat(np.unique(names), _SPLICED_TURNS)
        return list(compress(spliced, unchanged)), found[unchanged]

    def _scores(self, typed: Sequence[Exchange]) -> Array:
        return np.array(list(map(self.classifier.score_in_context, typed)))


def _halves(text: str) -> tuple[str, str]:
    middle = min((word.start() for word in find_words(text)), key=lambda start: abs(2 * start - len(text)), default=0)
    return text[:middle], text[middle:]


def with_earlier_borders(targets: Array, beliefs: Array, columns: Array, free: Array) -> Array:
    """Targets in which each kept category has just the probability that the earlier model gave it.

    That teaches where its borders ran, which hard labels do not. `columns` has the new number of each earlier
    category, or `UNCLAIMED`. `free` marks the turns that were clustered afresh.
    """
    is_kept = columns != UNCLAIMED
    successors = (
        normalize(beliefs[free][:, ~is_kept].T @ targets[free], "l1") if free.any() and not is_kept.all() else None
    )
    blended = np.zeros_like(targets) if successors is None else beliefs[:, ~is_kept] @ successors
    blended[free] = targets[free] * beliefs[free][:, ~is_kept].sum(axis=1, keepdims=True)
    blended[:, columns[is_kept]] = beliefs[:, is_kept]
    return np.asarray(normalize(blended, "l1"), np.float32)


def favour(encoder: TrainedEncoder, turns: Sequence[Exchange], labels: Array) -> None:
    """Raise each kept category's logit until it gets these earlier turns of its own again."""
    states, kept = encoder.states(turns), np.unique(labels)
    for _ in range(_MAX_NUDGES):
        best = np.asarray(encoder.head(states)[:, :-1].argmax(-1))
        encoder.head.bias[[label for label in kept.tolist() if (best[labels == label] == label).mean() < _AIM]] += (
            _NUDGE
        )


def check_retained(best: Array, labels: Array, names: Sequence[str]) -> dict[str, float]:
    """The share of its earlier turns that each kept category gets. Raises `InputError` if it is too low for any."""
    kept = np.unique(labels)
    retained = np.array([(best[labels == label] == label).mean() for label in kept])
    if retained.min() < LEAST_RETAINED:
        label = kept[retained.argmin()]
        rival = Counter(best[(labels == label) & (best != label)].tolist()).most_common(1)[0][0]
        raise InputError(
            f"The category '{names[label]}' can't keep its meaning: only {retained.min():.0%} of its turns would stay, "
            f"and most others would go to '{names[rival]}'. Nothing was changed. Merge the two with 'replaces', "
            "make their examples differ more, or delete the strategy file to let the category go."
        )
    return {names[label]: share for label, share in zip(kept, retained.tolist(), strict=True)}


def describe_moves(
    before: Sequence[str], after: Sequence[str], old: Collection[str], new: Collection[str]
) -> list[str]:
    """Lines for a person on what retraining changed."""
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
    return lines
