"""From the material to a lesson: every logged turn is claimed by examples, kept where it was, or clustered."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import compress

import numpy as np

from dialog_runtime.chatlog import Exchange
from dialog_runtime.errors import InputError
from dialog_runtime.models.graph import Array
from dialog_training.categories.anchors import UNCLAIMED, claim_turns
from dialog_training.categories.clustering import fine_clusters, join_lookalikes, merge_clusters
from dialog_training.categories.continuity import with_earlier_borders
from dialog_training.categories.lesson import NO_CONVERSATION, Lesson
from dialog_training.categories.material import Material
from dialog_training.categories.pieces import Pieces
from dialog_training.categories.reply_types import reply_types
from dialog_training.categories.teacher import predict_reply_types
from dialog_training.corpus.labelled import Example
from dialog_training.corpus.masking import is_mostly_masked
from dialog_training.loop import Run

_LEAST_FREE_TURNS = 4
_ENOUGH_LOGGED = 20
_LARGE_LOGS = 5000


@dataclass(frozen=True)
class Plan:
    lesson: Lesson
    """The logged turns come first, in order, less the few that belong nowhere."""
    named: list[str]
    """The first categories. The discovered ones follow, and have no names yet."""
    earlier_names: Array
    """For each logged turn. "" where there was no earlier model, or the topic is new."""
    pinned: Array
    """For each logged turn, the kept category that it must stay in, or `UNCLAIMED`."""
    remembered: list[Example]


def plan_lesson(material: Material, pieces: Pieces, wanted: int | None, run: Run) -> Plan:
    turns, given = material.turns, [*material.authored, *material.labelled]
    named = list(dict.fromkeys([*(label for _, label in given if label), *material.kept]))
    numbers = {name: number for number, name in enumerate(named)}
    in_scope = [(text, numbers[label]) for text, label in given if label]
    texts, labels = [text for text, _ in in_scope], np.array([label for _, label in in_scope])

    predictions, clusters = _expected_replies(material, pieces, wanted, run)
    claims = claim_turns([one.turn for one in turns.masked], clusters, texts, labels, pieces)
    judged = material.earlier.judge(turns.typed, clusters) if material.earlier and turns else None
    earlier = judged.names if judged else np.full(len(turns), "", object)
    kept = {name: numbers[name] for name in material.kept}
    pins = _numbered(earlier, kept)
    # Examples take turns from an earlier category only if they are new, or the turns were not theirs to lose.
    unchanged = _unchanged(material, texts, labels, kept)
    claims = np.where((pins != UNCLAIMED) & np.isin(claims, unchanged), UNCLAIMED, claims)
    pins = np.where(claims == UNCLAIMED, pins, UNCLAIMED)
    settled = np.maximum(claims, pins)

    # Where masking has left next to nothing of a turn, there is nothing to recognise it by.
    readable = np.array([not is_mostly_masked(one.turn) for one in turns.masked], bool)
    free = (settled == UNCLAIMED) & readable
    discovered = _discover(
        predictions[free], clusters[free], wanted, taken=len(np.unique(settled[settled != UNCLAIMED]))
    )
    # Large logs bear the fine distinctions that a number of categories asks for. In small ones they are chance.
    if discovered.size and not (wanted and len(turns) >= _LARGE_LOGS):
        discovered = join_lookalikes(discovered, pieces.of_turns(one.turn for one in compress(turns.masked, free)))
    width = len(named) + discovered.shape[1] + 1
    one_hot = np.eye(width, dtype=np.float32)
    targets = one_hot[settled] * (settled != UNCLAIMED)[:, None]
    targets[free] = np.pad(discovered, ((0, 0), (len(named), 1)))
    alone_targets = targets
    if material.earlier and judged and kept:
        columns = _numbered(material.earlier.names, kept)
        as_before = ((claims == UNCLAIMED) & (earlier != "") & targets.any(axis=1))[:, None]
        targets, alone_targets = (
            np.where(as_before, with_earlier_borders(targets, beliefs, columns, free), targets)
            for beliefs in (judged.beliefs, judged.beliefs_alone)
        )

    remembered = _still_valid(material.remembered, texts, labels, numbers, unchanged, pieces)
    # Stored turns have lost their context, so they only stand in where the logs have too few.
    logged = Counter(earlier.tolist())
    examples = [*given, *(one for one in remembered if logged[one.label] < _ENOUGH_LOGGED)]
    example_targets = one_hot[[numbers[label] if label else -1 for _, label in examples]]
    rows = [Exchange(text) for text, _ in examples]
    lesson = Lesson(
        masked=[*turns.masked, *rows],
        served=[*material.served(turns.typed), *rows],
        targets=np.concatenate([targets, example_targets]),
        targets_alone=np.concatenate([alone_targets, example_targets]),
        conversation=np.array([*turns.conversation, *[NO_CONVERSATION] * len(rows)], int),
    )
    if width < 3:
        found = "too few turns that differ" if turns else f"only the category '{named[0] if named else 'out of scope'}'"
        raise InputError(
            f"There is nothing to tell apart: the data has {found}. Add logs, or examples of another category."
        )
    return Plan(lesson.subset(lesson.targets.sum(axis=1) > 0), named, earlier, pins, remembered)


def _numbered(names: Iterable[str], numbers: dict[str, int]) -> Array:
    return np.array([numbers.get(name, UNCLAIMED) for name in names], int)


def _expected_replies(material: Material, pieces: Pieces, wanted: int | None, run: Run) -> tuple[Array, Array]:
    """What reply each logged turn calls for, and its fine cluster."""
    turns = material.turns
    if not turns:
        return np.zeros((0, 1), np.float32), np.zeros(0, int)
    answered = np.array([bool(one.reply) for one in turns.masked])
    known = reply_types([one.reply for one in turns.masked if one.reply], run.seed)
    types = np.zeros((len(turns), known.shape[1]), np.float32)
    types[answered] = known
    predictions = predict_reply_types(turns, pieces, types, run)
    return predictions, fine_clusters(predictions, wanted, run.seed)


def _discover(predictions: Array, clusters: Array, wanted: int | None, *, taken: int) -> Array:
    """`taken` is how many named categories have a share of the logs, and so count toward those wanted."""
    if len(predictions) < _LEAST_FREE_TURNS:
        return np.zeros((len(predictions), 0), np.float32)
    return merge_clusters(predictions, clusters, wanted and max(1, wanted - taken))


def _unchanged(material: Material, texts: list[str], labels: Array, kept: dict[str, int]) -> list[int]:
    """The kept categories whose examples the earlier model already puts there."""
    if not material.earlier:
        return []
    found = material.earlier.classifier.classify_all(texts)
    moved = {label for label, one in zip(labels.tolist(), found, strict=True) if kept.get(one.best) != label}
    return [number for number in kept.values() if number not in moved]


def _still_valid(
    remembered: list[Example],
    texts: list[str],
    labels: Array,
    numbers: dict[str, int],
    unchanged: list[int],
    pieces: Pieces,
) -> list[Example]:
    """The remembered turns, less those that new examples have claimed for another category."""
    claims = claim_turns([text for text, _ in remembered], np.arange(len(remembered)), texts, labels, pieces)
    harmless = {UNCLAIMED, *unchanged}
    return [
        one
        for one, claim in zip(remembered, claims.tolist(), strict=True)
        if claim in harmless or claim == numbers[one.label or ""]
    ]
