"""From the training data to a dataset: every logged turn is claimed by examples, kept where it was, or clustered."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from dialog_runtime.chatlog import Exchange
from dialog_runtime.errors import InputError
from dialog_runtime.models.graph import Array
from dialog_training.categories.anchors import UNCLAIMED, Anchors
from dialog_training.categories.continuity import Earlier
from dialog_training.categories.dataset import NO_CONVERSATION, Dataset
from dialog_training.categories.discovery import ByReasons, ByReplies
from dialog_training.categories.pieces import Pieces
from dialog_training.categories.pseudo_labels import PseudoLabeller
from dialog_training.categories.training_data import TrainingData
from dialog_training.categories.warm_start import WarmStart, warm_start
from dialog_training.corpus.labelled import Example
from dialog_training.corpus.masking import masked_share
from dialog_training.loop import Run
from dialog_training.reasons.findings import Findings
from dialog_training.reasons.roles import Group

ENOUGH_LOGGED = 20
"""With fewer logged turns, a category leans on its examples and its stored turns."""


@dataclass(frozen=True)
class Plan:
    dataset: Dataset
    """The logged turns come first, in order, less the few that belong nowhere."""
    named: list[str]
    """The first categories. The discovered ones follow, and have no names yet."""
    earlier_names: Array
    """For each logged turn. "" where there was no earlier model, or the topic is new."""
    pinned: Array
    """For each logged turn, the kept category that it must stay in, or `UNCLAIMED`."""
    remembered: list[Example]
    labeller: PseudoLabeller | None
    findings: Findings | None
    """None unless the logs were sorted by reasons."""
    start: WarmStart | None


def plan_dataset(data: TrainingData, pieces: Pieces, wanted: int | None, run: Run) -> Plan:
    # The Transformer of `--encoder` is tuned afresh in each run. Going by its verdicts would let its errors add up.
    turns, earlier = data.turns, data.continued or data.earlier
    anchors = Anchors(data.examples, data.kept, pieces)
    by_reasons = turns and not wanted
    discovery = ByReasons(data, pieces.table, run) if by_reasons else ByReplies(turns, pieces, wanted or 0, run)
    earlier_names = np.full(len(turns), "", object)
    if earlier:
        is_request = discovery.sorting.requests >= 0 if discovery.sorting else False
        earlier_names = earlier.names_of(turns.typed, discovery.clusters, is_request)
        if discovery.sorting:
            earlier_names[_taken_by_mistake(earlier_names, discovery.sorting.answers, data)] = ""
    unchanged = _unchanged(data, anchors)

    said = [one.turn for one in turns.masked]
    claims = anchors.claim(said, discovery.clusters)
    if discovery.sorting:
        claims[discovery.sorting.answers] = UNCLAIMED  # "My PIN is 1234" is no request about a PIN.
        claims = np.where(claims == UNCLAIMED, anchors.claim_groups(said, discovery.sorting.requests), claims)
    pinned = anchors.numbers_of(earlier_names, among=data.kept)
    # Examples take turns from a kept category only if they are new.
    claims[(pinned != UNCLAIMED) & np.isin(claims, unchanged)] = UNCLAIMED
    pinned[claims != UNCLAIMED] = UNCLAIMED
    targets, groups = _logged_targets(data, discovery, np.maximum(claims, pinned), len(anchors.names))
    _check_choice(targets.shape[1] - 1, data, anchors)
    labels = np.where(targets.any(axis=1), targets.argmax(axis=1), UNCLAIMED)
    findings = discovery.sorting and Findings(
        discovery.sorting, labels, [None] * len(anchors.names) + groups, pieces.table
    )
    dataset = Dataset(turns.masked, data.served(turns.typed), targets, targets, np.array(turns.conversation, int))

    remembered = _still_valid(data.remembered, anchors, unchanged)
    # Stored turns have lost their context, so they only stand in where the logs have too few.
    logged = Counter(earlier_names.tolist())
    stand_ins = [one for one in remembered if logged[one.label] < ENOUGH_LOGGED]
    stored = _example_dataset(stand_ins, anchors, targets.shape[1])
    if data.continued and not turns:  # They are the only sample of real turns that rejection can be calibrated on.
        stored = replace(stored, conversation=np.arange(len(stored)))
    dataset += _example_dataset(data.examples, anchors, targets.shape[1]) + stored
    labeller = _labeller(data, anchors, np.where(claims == UNCLAIMED, earlier_names, ""), remembered)
    dataset = dataset.subset(dataset.targets.sum(axis=1) > 0)
    start = None
    if continued := data.continued:
        start = warm_start(continued, pieces, _ancestry(continued, data.kept, anchors, earlier_names, targets))
    return Plan(dataset, anchors.names, earlier_names, pinned, remembered, labeller, findings, start)


def _taken_by_mistake(earlier_names: Array, is_answer: Array, data: TrainingData) -> Array:
    """The turns that a kept category probably got in error, and must not be held to.

    Some are answers to the agent's questions: to keep one "123456", a request would have to take every number. Others
    went to a written category that the logs hardly have, and would soon outnumber its examples.
    """
    written = {label for _, label in data.examples} - data.stock
    turns, answers = Counter(earlier_names.tolist()), Counter(earlier_names[is_answer].tolist())
    of_requests = [name for name in data.kept if name in written or 2 * answers[name] < turns[name]]
    saw_logs = data.earlier and data.earlier.logged_turns
    scarce = [name for name in written if name and saw_logs and turns[name] - answers[name] < ENOUGH_LOGGED]
    return np.asarray(is_answer & np.isin(earlier_names, of_requests) | np.isin(earlier_names, scarce))


def _ancestry(earlier: Earlier, kept: list[str], anchors: Anchors, earlier_names: Array, targets: Array) -> Array:
    """Each earlier category's share in each new one. A discovered one goes back to those that had its turns."""
    had = np.array([earlier_names == name for name in earlier.names], np.float32)
    ancestry = had @ targets / targets.sum(axis=0).clip(1)
    ancestry[:, : len(anchors.names)] = 0
    numbers = anchors.numbers_of(earlier.names, among=kept)
    ancestry[numbers != UNCLAIMED] = np.eye(targets.shape[1])[numbers[numbers != UNCLAIMED]]
    return np.asarray(ancestry)


def _logged_targets(
    data: TrainingData, discovery: ByReasons | ByReplies, settled: Array, named: int
) -> tuple[Array, list[Group]]:
    """A turn that is not `settled` in a named category gets discovered ones, or zeros if it belongs nowhere."""
    is_settled = settled != UNCLAIMED
    # Where masking has left next to nothing of a turn, there is nothing to recognise it by.
    is_free = ~is_settled & np.array([masked_share(one.turn) <= 0.5 for one in data.turns.masked], bool)
    discovered, groups = discovery.categorise(is_free, taken=len(np.unique(settled[is_settled])))
    targets = np.zeros((len(settled), named + discovered.shape[1] + 1), np.float32)
    targets[is_settled, settled[is_settled]] = 1
    targets[is_free, named:-1] = discovered
    return targets, groups


def _example_dataset(examples: Sequence[Example], anchors: Anchors, width: int) -> Dataset:
    turns = [Exchange(text) for text, _ in examples]
    # An example without a label is `UNCLAIMED`, which as an index is the last column: "out of scope".
    targets = np.eye(width, dtype=np.float32)[anchors.numbers_of(label for _, label in examples)]
    return Dataset(turns, turns, targets, targets, np.full(len(turns), NO_CONVERSATION))


def _labeller(data: TrainingData, anchors: Anchors, names: Array, remembered: list[Example]) -> PseudoLabeller | None:
    """`names` has each logged turn's earlier category, or "" where the earlier model no longer has a say."""
    logged = {turn: name for turn, name in zip(data.turns.masked, names.tolist(), strict=True) if name}
    if not (data.earlier and data.kept and (logged or data.continued)):
        return None
    stored = data.earlier.stored_turns
    others = [Example(turn, name) for name in stored if name not in data.kept for turn in stored[name]]
    written = {text for text, _ in data.examples}
    numbers = anchors.numbers_of(data.earlier.names, among=data.kept)
    usable = [one for one in [*others, *remembered] if one.text not in written]
    return PseudoLabeller(data.continued or data.earlier, numbers, logged, usable)


def _check_choice(categories: int, data: TrainingData, anchors: Anchors) -> None:
    if categories < 2:
        only = next(iter(anchors.names), "out of scope")
        found = "too few turns that differ" if data.turns else f"only the category '{only}'"
        raise InputError(
            f"There is nothing to tell apart: the data has {found}. Add logs, or examples of another category."
        )


def _unchanged(data: TrainingData, anchors: Anchors) -> Array:
    """The kept categories whose examples the earlier model already puts there."""
    if not data.earlier:
        return np.zeros(0, int)
    found = data.earlier.classifier.classify_all([text for text, _ in anchors.examples])
    moved = {label for (_, label), one in zip(anchors.examples, found, strict=True) if one.best != label}
    return anchors.numbers_of(name for name in data.kept if name not in moved)


def _still_valid(remembered: Sequence[Example], anchors: Anchors, unchanged: Array) -> list[Example]:
    """The remembered turns, less those that new examples have claimed for another category."""
    claims = anchors.claim([text for text, _ in remembered], clusters=np.arange(len(remembered)))
    own = anchors.numbers_of(label for _, label in remembered)
    is_valid = (claims == own) | np.isin(claims, [UNCLAIMED, *unchanged])
    return [one for one, valid in zip(remembered, is_valid, strict=True) if valid]
