"""Which rows of a lesson to hold out for calibration."""

from math import ceil

import numpy as np

from dialog_runtime.models.graph import Array
from dialog_training.categories.lesson import LARGE_LOGS, Lesson

ENOUGH_HELD_OUT = 200

_PARTS = 5
_SMALL_LESSON = 5000
_HELD_OUT_OF_LARGE_LOGS = 2500
_NEVER = -1


def folds(lesson: Lesson, *, cheap: bool) -> list[Array]:
    """Masks of the rows to hold out in turn: whole conversations, and examples of which others remain.

    Unless learning is `cheap`, there is at most one.
    """
    is_logged = ~lesson.is_example
    if is_logged.sum() >= LARGE_LOGS:
        return [is_logged & (_conversations(lesson) % (is_logged.sum() // _HELD_OUT_OF_LARGE_LOGS) == 0)]
    parts = _PARTS if cheap and len(lesson) < _SMALL_LESSON else 2 * _PARTS
    count = min(_PARTS, ceil(ENOUGH_HELD_OUT * _PARTS / len(lesson))) if cheap else 1
    part_of = _parts(lesson, parts)
    masks = (part_of == part for part in range(count))
    return [mask for mask in masks if (mask & lesson.is_in_scope).any() and not mask.all()]


def _conversations(lesson: Lesson) -> Array:
    """Numbered without gaps."""
    return np.unique(lesson.conversation, return_inverse=True)[1]


def _parts(lesson: Lesson, parts: int) -> Array:
    labels, is_example = lesson.targets.argmax(axis=1), lesson.is_example
    part_of = np.where(is_example, _NEVER, _conversations(lesson) % parts)
    for label in np.unique(labels[is_example]):
        if len(rows := np.flatnonzero(is_example & (labels == label))) > 1:
            # In blocks, since neighbours in a file are often one writer's paraphrases of each other.
            part_of[rows] = (np.arange(len(rows)) * parts // len(rows) + label) % parts
    return part_of
