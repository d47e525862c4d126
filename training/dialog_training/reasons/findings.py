"""What sorting the logs by reasons tells about each category of a bot."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from dialog_runtime.models.graph import Array
from dialog_training.reasons.roles import Group, Sorting
from dialog_training.sentence_table.table import SentenceTable


@dataclass(frozen=True)
class Findings:
    sorting: Sorting
    labels: Array
    """Each logged turn's category, or -1. Unlike the encoder's verdict, it rests on all of the conversation."""
    groups: Sequence[Group | None]
    """For each category. None for one that was not discovered."""
    table: SentenceTable | None

    def of_only(self, used: Sequence[int]) -> Self:
        """For these categories, numbered in this order."""
        numbers = np.full(len(self.groups) + 1, -1)
        numbers[used] = range(len(used))
        return replace(self, labels=numbers[self.labels], groups=[self.groups[number] for number in used])

    def openings(self, category: int) -> Array:
        """The rows in which users said that they came for it."""
        return np.asarray(self.sorting.openings[self.labels[self.sorting.openings] == category])

    def requests(self, category: int) -> Array:
        """The rows that best show how it is asked for: the openings, unless it mostly comes up later."""
        rows, openings = np.flatnonzero(self.labels == category), self.openings(category)
        return openings if len(openings) >= len(rows) / 10 else rows
