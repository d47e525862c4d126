"""What `train --encoder` stores beside the fast encoder."""

from typing import Any, NamedTuple, Self

import numpy as np

from dialog_runtime.models.categories import TOKENIZER_FILE, TRANSFORMER_FILE
from dialog_training.categories.dataset import Dataset, TrainedEncoder

_SURE_WITH_MANY_TO_FEW_ROWS = (0.95, 0.8)
"""A fast encoder with few examples is seldom very sure, and most turns must still stay with it."""
_TRANSFORMER_WEIGHT = 0.7


class TrainedCascade(NamedTuple):
    transformer: TrainedEncoder
    sure_above: float

    @classmethod
    def of(cls, transformer: TrainedEncoder, dataset: Dataset) -> Self:
        return cls(transformer, float(np.interp(dataset.scarcity, (0, 1), _SURE_WITH_MANY_TO_FEW_ROWS)))

    def settings(self) -> dict[str, Any]:
        return {
            "reader": self.transformer.featurizer_settings,
            "sure_above": self.sure_above,
            "weight": _TRANSFORMER_WEIGHT,
        }

    def files(self) -> dict[str, bytes]:
        return {TRANSFORMER_FILE: self.transformer.export(), TOKENIZER_FILE: self.transformer.vocabulary}
