"""Finds categories among logged turns: the reasons for contact, or a given number by the replies that followed."""

from itertools import compress
from typing import NamedTuple

import numpy as np

from dialog_runtime.models.graph import Array
from dialog_training.categories.clustering import fine_clusters, join_lookalikes, merge_clusters
from dialog_training.categories.dataset import LARGE_LOGS
from dialog_training.categories.pieces import Pieces
from dialog_training.categories.reply_types import reply_types
from dialog_training.categories.teacher import predict_reply_types
from dialog_training.categories.training_data import TrainingData
from dialog_training.corpus.turns import Turns
from dialog_training.loop import Run
from dialog_training.reasons.roles import Group, sort_turns
from dialog_training.reasons.vectors import members
from dialog_training.sentence_table.table import SentenceTable

_LEAST_TURNS = 4
_LEAST_SHARE_LEFT = 0.4


class Discovered(NamedTuple):
    targets: Array
    """For each chosen turn, a distribution over the new categories, or zeros if it belongs in none."""
    groups: list[Group]
    """What each of them is."""


class ByReasons:
    def __init__(self, data: TrainingData, table: SentenceTable | None, run: Run) -> None:
        self.sorting = sort_turns(data.turns, data.folder.language, table, run.seed)
        numbers = self.sorting.numbers
        is_alike = np.array([*(group.role != "answer" for group in self.sorting.groups), False])[numbers]
        self.clusters = np.where(is_alike, numbers, len(self.sorting.groups) + np.arange(len(numbers)))
        """Each turn's cluster. The turns of one are about the same thing."""

    def categorise(self, chosen: Array, *, taken: int) -> Discovered:
        """A group is no category once named ones have taken most of it, or most of the conversations that it opens."""
        sorting, own = self.sorting, members(self.sorting.numbers)
        opens = np.isin(np.arange(len(chosen)), sorting.openings)
        is_left = own @ chosen >= np.maximum(_LEAST_TURNS, _LEAST_SHARE_LEFT * own.sum(axis=1))
        is_left[: sorting.reasons] &= (own @ (chosen & opens) >= _LEAST_SHARE_LEFT * (own @ opens))[: sorting.reasons]
        groups = list(compress(sorting.groups, is_left))
        targets = own[np.flatnonzero(is_left)].T.toarray()
        # Such a group may have held replies that are like its requests, as "Friday" is like "yoga on Friday".
        is_stray_answer = sorting.is_prompted & (sorting.numbers >= 0) & ~targets.any(axis=1)
        targets[is_stray_answer] = [group.role == "answer" for group in groups]
        return Discovered(targets[chosen], groups)


class ByReplies:
    sorting = None

    def __init__(self, turns: Turns, pieces: Pieces, wanted: int, run: Run) -> None:
        """Learns what reply each turn calls for, which is the slow part."""
        self._turns, self._pieces, self._wanted = turns, pieces, wanted
        self._predictions = np.zeros((0, 1), np.float32)
        self.clusters = np.zeros(0, int)
        """Each turn's fine cluster. The turns of one get much the same replies."""
        if turns:
            self._predictions = predict_reply_types(turns, pieces, _logged_types(turns, run.seed), run)
            self.clusters = fine_clusters(self._predictions, wanted, run.seed)

    def categorise(self, chosen: Array, *, taken: int) -> Discovered:
        """`taken` is how many named categories have a share of the logs, and so count toward those wanted."""
        if chosen.sum() < _LEAST_TURNS:
            return Discovered(np.zeros((chosen.sum(), 0), np.float32), [])
        targets = merge_clusters(self._predictions[chosen], self.clusters[chosen], max(1, self._wanted - taken))
        # Large logs bear the fine distinctions that a number of categories asks for. In small ones they are chance.
        if len(self._turns) < LARGE_LOGS:
            said = (one.turn for one in compress(self._turns.masked, chosen))
            targets = join_lookalikes(targets, self._pieces.of_turns(said))
        return Discovered(targets, [Group("request")] * targets.shape[1])


def _logged_types(turns: Turns, seed: int) -> Array:
    """Zeros for a turn that got no reply."""
    known = reply_types([one.reply for one in turns.masked if one.reply], seed)
    types = np.zeros((len(turns), known.shape[1]), np.float32)
    types[[bool(one.reply) for one in turns.masked]] = known
    return types
