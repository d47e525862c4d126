"""Which rows of a dataset to hold out for calibration."""

from math import ceil

import numpy as np

from dialog_runtime.models.graph import Array
from dialog_training.categories.dataset import LARGE_LOGS, Dataset

ENOUGH_HELD_OUT = 200

_PARTS = 5
_SMALL_DATASET = 5000
_HELD_OUT_OF_LARGE_LOGS = 2500
_NEVER = -1


def folds(dataset: Dataset, *, cheap: bool) -> list[Array]:
    """Masks of the rows to hold out in turn: whole conversations, and examples of which others remain.

    Unless learning is `cheap`, there is at most one.
    """
    is_logged = ~dataset.is_example
    if is_logged.sum() >= LARGE_LOGS:
        return [is_logged & (_conversations(dataset) % (is_logged.sum() // _HELD_OUT_OF_LARGE_LOGS) == 0)]
    parts = _PARTS if cheap and len(dataset) < _SMALL_DATASET else 2 * _PARTS
    count = min(_PARTS, ceil(ENOUGH_HELD_OUT * _PARTS / len(dataset))) if cheap else 1
    part_of = _parts(dataset, parts)
    masks = (part_of == part for part in range(count))
    return [mask for mask in masks if (mask & dataset.is_in_scope).any() and not mask.all()]


def _conversations(dataset: Dataset) -> Array:
    """Numbered without gaps."""
    return np.unique(dataset.conversation, return_inverse=True)[1]


def _parts(dataset: Dataset, parts: int) -> Array:
    labels, is_example = dataset.targets.argmax(axis=1), dataset.is_example
    part_of = np.where(is_example, _NEVER, _conversations(dataset) % parts)
    for label in np.unique(labels[is_example]):
        if len(rows := np.flatnonzero(is_example & (labels == label))) > 1:
            # In blocks, since neighbours in a file are often one writer's paraphrases of each other.
            part_of[rows] = (np.arange(len(rows)) * parts // len(rows) + label) % parts
    return part_of
