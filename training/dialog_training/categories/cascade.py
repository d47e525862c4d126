"""What `train --encoder` stores beside the fast encoder."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Self

import numpy as np

from dialog_runtime.chatlog import Exchange
from dialog_runtime.models.categories import TOKENIZER_FILE, TRANSFORMER_FILE
from dialog_runtime.models.graph import Array
from dialog_training.categories.continuity import LEAST_RETAINED, retained_shares
from dialog_training.categories.dataset import Dataset, TrainedEncoder

FULL_WEIGHT = 0.7
"""The Transformer's share in the scores of a turn that reaches it."""

_SURE_WITH_MANY_TO_FEW_ROWS = (0.95, 0.55)
"""A fast encoder with few examples is seldom very sure, and most turns must still stay with it."""
_MOST_SHARE = 0.35
"""Of logged turns may reach the Transformer, so that the usual turn stays fast."""
_SAMPLE = 3000
_WEIGHTS_TRIED = 8


class TrainedCascade(NamedTuple):
    transformer: TrainedEncoder
    sure_above: float
    weight: float = FULL_WEIGHT

    @classmethod
    def of(cls, transformer: TrainedEncoder, dataset: Dataset) -> Self:
        return cls(transformer, float(np.interp(dataset.scarcity, (0, 1), _SURE_WITH_MANY_TO_FEW_ROWS)))

    def sparing(self, fast: TrainedEncoder, logged: Sequence[Exchange]) -> Self:
        """Discovered categories lie close together, and the fast encoder is seldom very sure of one."""
        if not logged:
            return self
        sureness = fast.head(fast.states(logged[:: len(logged) // _SAMPLE + 1])).softmax(-1).amax(-1)
        return self._replace(sure_above=min(self.sure_above, float(sureness.quantile(_MOST_SHARE))))

    def beside_larger_logs(self, rows: int, logged_turns: int) -> Self:
        """The Transformer learned only this run's `rows`, while the fast encoder still knows the earlier logs."""
        return self._replace(weight=self.weight * (rows / max(logged_turns, rows)) ** 0.5)

    def keeping(self, fast: TrainedEncoder, turns: Sequence[Exchange], labels: Array) -> Self:
        """With the greatest weight at which these turns stay in their kept categories.

        Favouring those categories in the Transformer too would make them grow: it reads no context, so it can get a
        turn such as "yes, please" right only by taking all that are like it.
        """
        first, second = (one.head(one.states(turns)).log_softmax(-1) for one in (fast, self.transformer))
        is_unsure = first.amax(-1, keepdim=True).exp() <= self.sure_above
        for weight in np.linspace(self.weight, 0, _WEIGHTS_TRIED).tolist():
            best = np.asarray(first.lerp(second, weight * is_unsure)[:, :-1].argmax(-1))
            if retained_shares(best, labels).min() >= LEAST_RETAINED:
                break
        return self._replace(weight=weight)

    def settings(self) -> dict[str, Any]:
        return {
            "reader": self.transformer.featurizer_settings,
            "sure_above": self.sure_above,
            "weight": self.weight,
        }

    def files(self) -> dict[str, bytes]:
        return {TRANSFORMER_FILE: self.transformer.export(), TOKENIZER_FILE: self.transformer.vocabulary}
