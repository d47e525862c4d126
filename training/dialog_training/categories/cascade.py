"""What `train --encoder` stores beside the fast encoder."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Self

import numpy as np

from dialog_runtime.chatlog import Exchange
from dialog_runtime.models.categories import TOKENIZER_FILE, TRANSFORMER_FILE
from dialog_training.categories.dataset import Dataset, TrainedEncoder

_SURE_WITH_MANY_TO_FEW_ROWS = (0.95, 0.55)
"""A fast encoder with few examples is seldom very sure, and most turns must still stay with it."""
_MOST_SHARE = 0.35
"""Of logged turns may reach the Transformer, so that the usual turn stays fast."""
_SAMPLE = 3000
_TRANSFORMER_WEIGHT = 0.7


class TrainedCascade(NamedTuple):
    transformer: TrainedEncoder
    sure_above: float

    @classmethod
    def of(cls, transformer: TrainedEncoder, dataset: Dataset) -> Self:
        return cls(transformer, float(np.interp(dataset.scarcity, (0, 1), _SURE_WITH_MANY_TO_FEW_ROWS)))

    def sparing(self, fast: TrainedEncoder, logged: Sequence[Exchange]) -> Self:
        """Discovered categories lie close together, and the fast encoder is seldom very sure of one."""
        if not logged:
            return self
        sureness = fast.head(fast.states(logged[:: len(logged) // _SAMPLE + 1])).softmax(-1).amax(-1)
        return self._replace(sure_above=min(self.sure_above, float(sureness.quantile(_MOST_SHARE))))

    def settings(self) -> dict[str, Any]:
        return {
            "reader": self.transformer.featurizer_settings,
            "sure_above": self.sure_above,
            "weight": _TRANSFORMER_WEIGHT,
        }

    def files(self) -> dict[str, bytes]:
        return {TRANSFORMER_FILE: self.transformer.export(), TOKENIZER_FILE: self.transformer.vocabulary}
