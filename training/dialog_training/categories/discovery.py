"""Finds categories among logged turns, by the replies that followed them."""

from itertools import compress

import numpy as np

from dialog_runtime.models.graph import Array
from dialog_training.categories.clustering import fine_clusters, join_lookalikes, merge_clusters
from dialog_training.categories.dataset import LARGE_LOGS
from dialog_training.categories.pieces import Pieces
from dialog_training.categories.reply_types import reply_types
from dialog_training.categories.teacher import predict_reply_types
from dialog_training.corpus.turns import Turns
from dialog_training.loop import Run

_LEAST_TURNS = 4


class Discovery:
    def __init__(self, turns: Turns, pieces: Pieces, wanted: int | None, run: Run) -> None:
        """Learns what reply each turn calls for, which is the slow part."""
        self._turns, self._pieces, self._wanted = turns, pieces, wanted
        self._predictions = np.zeros((0, 1), np.float32)
        self.clusters = np.zeros(0, int)
        """Each turn's fine cluster. The turns of one get much the same replies."""
        if turns:
            self._predictions = predict_reply_types(turns, pieces, _logged_types(turns, run.seed), run)
            self.clusters = fine_clusters(self._predictions, wanted, run.seed)

    def categorise(self, chosen: Array, *, taken: int) -> Array:
        """For each turn that the mask has `chosen`, a distribution over new categories.

        `taken` is how many named categories have a share of the logs, and so count toward those wanted.
        """
        if chosen.sum() < _LEAST_TURNS:
            return np.zeros((chosen.sum(), 0), np.float32)
        wanted = self._wanted and max(1, self._wanted - taken)
        targets = merge_clusters(self._predictions[chosen], self.clusters[chosen], wanted)
        # Large logs bear the fine distinctions that a number of categories asks for. In small ones they are chance.
        if wanted and len(self._turns) >= LARGE_LOGS:
            return targets
        return join_lookalikes(targets, self._pieces.of_turns(one.turn for one in compress(self._turns.masked, chosen)))


def _logged_types(turns: Turns, seed: int) -> Array:
    """Zeros for a turn that got no reply."""
    known = reply_types([one.reply for one in turns.masked if one.reply], seed)
    types = np.zeros((len(turns), known.shape[1]), np.float32)
    types[[bool(one.reply) for one in turns.masked]] = known
    return types
