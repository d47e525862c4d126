"""A written category's name as one more example: `cancel_plan` says in two words what its examples say in many."""

import re
from collections.abc import Sequence

import numpy as np

from dialog_runtime.chatlog import Exchange
from dialog_training.categories.dataset import NO_CONVERSATION, Dataset
from dialog_training.categories.pieces import Pieces

_WORD = re.compile(r"[A-Z]?[a-z]{2,}|[A-Z]{2,}(?![a-z])")
_COPIES = 3


def name_rows(names: Sequence[str], written: set[str | None], pieces: Pieces, width: int) -> Dataset:
    """For those of the first categories that have `written` examples. Only words that the table knows count."""
    rows = [
        (Exchange(text), number)
        for number, name in enumerate(names)
        if name in written and (text := " ".join(filter(pieces.has_meaning, words_of(name))))
    ] * _COPIES
    turns, targets = [turn for turn, _ in rows], np.eye(width, dtype=np.float32)[[number for _, number in rows]]
    return Dataset(turns, turns, targets, targets, np.full(len(rows), NO_CONVERSATION))


def words_of(name: str) -> list[str]:
    """Of `findBus`, `FindBus` or `find_bus`."""
    return [word.lower() for word in _WORD.findall(name)]
