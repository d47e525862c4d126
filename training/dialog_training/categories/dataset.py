"""The rows that an encoder is trained on, and the trained encoder."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any, Self

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from dialog_runtime.chatlog import Exchange
from dialog_runtime.models.featurizers import MAX_IDS, START, Featurizer
from dialog_runtime.models.graph import Array
from dialog_training.export import export_onnx

NO_CONVERSATION = -1
LARGE_LOGS = 20_000
"""From this many turns on, logs show their fine distinctions, and can spare some turns for calibration."""

_FEW_EXAMPLES = 10
_FEW_TO_ENOUGH_ROWS = (12, 60)
_LEAST_SHARE_OF_LOGS = 1 / 200
_MAX_REPEATS = 30


@dataclass(frozen=True)
class Dataset:
    """One row for each logged turn and each example."""

    masked: Sequence[Exchange]
    served: Sequence[Exchange]
    """The same turns as the encoder will get them in service: with their rare words."""
    targets: Array
    """A distribution over the categories and, last, "out of scope".

    What a row lacks of 1 is left open: it may go to any category that the row gives nothing.
    """
    targets_alone: Array
    """The same for the turn without its context."""
    conversation: Array
    """`NO_CONVERSATION` for an example, whose category must not depend on any context."""

    def __len__(self) -> int:
        return len(self.masked)

    def __add__(self, other: Self) -> Self:
        return type(self)(
            [*self.masked, *other.masked],
            [*self.served, *other.served],
            np.concatenate([self.targets, other.targets]),
            np.concatenate([self.targets_alone, other.targets_alone]),
            np.concatenate([self.conversation, other.conversation]),
        )

    @property
    def is_example(self) -> Array:
        is_example: Array = self.conversation == NO_CONVERSATION
        return is_example

    @property
    def is_in_scope(self) -> Array:
        is_in_scope: Array = self.targets[:, -1] < 1
        return is_in_scope

    @property
    def scarcity(self) -> float:
        """From 0, if every category has rows enough to show how users word it, to 1, if none has more than a few."""
        return float(np.interp(self.targets[:, :-1].sum(axis=0), _FEW_TO_ENOUGH_ROWS, (1, 0)).mean())

    def with_out_of_scope(self, turns: Sequence[Exchange]) -> Self:
        targets = np.eye(self.targets.shape[1], dtype=np.float32)[[-1] * len(turns)]
        return self + type(self)(turns, turns, targets, targets, np.full(len(turns), NO_CONVERSATION))

    def subset(self, chosen: Array) -> Self:
        rows = np.flatnonzero(chosen).tolist()
        masked, served = ([texts[row] for row in rows] for texts in (self.masked, self.served))
        return type(self)(masked, served, self.targets[rows], self.targets_alone[rows], self.conversation[rows])

    def schedule(self) -> Tensor:
        """The rows of one epoch. A category's few examples are repeated, to count beside logs and larger categories."""
        labels, is_example = self.targets.argmax(axis=1), self.is_example
        examples_of = np.bincount(labels[is_example], minlength=self.targets.shape[1])
        enough = max((~is_example).sum() * _LEAST_SHARE_OF_LOGS, min(examples_of.max(), _FEW_EXAMPLES))
        least_repeats = 1 if is_example.all() else 2
        repeats = (enough / examples_of[labels].clip(1)).round().clip(least_repeats, _MAX_REPEATS).astype(int)
        return torch.arange(len(self)).repeat_interleave(torch.from_numpy(np.where(is_example, repeats, 1)))


class TrainedEncoder(nn.Module):
    """A body that gives states, and a linear head on them.

    The last state is how strange the turn's words are, from the last column of the body's `table`.
    """

    def __init__(
        self,
        body: nn.Module,
        head: nn.Linear,
        featurizer: Featurizer,
        vocabulary: bytes,
        featurizer_settings: dict[str, Any],
    ) -> None:
        super().__init__()
        self.body, self.head, self.featurizer = body.cpu(), head.cpu(), featurizer
        self.vocabulary, self.featurizer_settings = vocabulary, featurizer_settings
        self.eval().requires_grad_(False)

    @property
    def categories(self) -> int:
        """Without "out of scope"."""
        return len(self.head.bias) - 1

    @property
    def bag_width(self) -> int | None:
        """How many of the table's last columns belong to the bag that learned the logs. None if it is no bag."""
        widths = getattr(self.body, "widths", None)
        return sum(widths[-2:]) if widths else None

    def forward(self, features: Tensor) -> Tensor:
        logits: Tensor = self.head(self.body(features))
        return logits.log_softmax(-1)

    def states(self, turns: Sequence[Exchange]) -> Tensor:
        featurizer = self.featurizer
        rows = [featurizer.features(turn.turn, (turn.previous_turn, turn.previous_reply)) for turn in turns]
        order = sorted(range(len(rows)), key=lambda index: len(rows[index]))
        alike = [
            np.array([rows[index] for index in group]) for _, group in groupby(order, lambda index: len(rows[index]))
        ]
        states = [self.body(batch) for group in alike for batch in torch.from_numpy(group).split(128)]
        return torch.cat(states)[torch.tensor(order).argsort()]

    def best(self, turns: Sequence[Exchange]) -> Array:
        """The likeliest category of each turn, rejected or not."""
        return np.asarray(self.head(self.states(turns))[:, :-1].argmax(-1)) if turns else np.zeros(0, int)

    def keep(self, categories: Sequence[int]) -> None:
        rows = [*categories, -1]
        self.head.weight.data, self.head.bias.data = self.head.weight[rows], self.head.bias[rows]

    def export(self) -> bytes:
        """As an ONNX graph."""
        shapes = [(2, 7), (1, 2), (5, 30), (1, MAX_IDS)]
        rows = [torch.randint(START, self.featurizer.size, shape) for shape in shapes]
        # Each begins as a real turn does. Features of the context alone have no length, and a bag would divide by 0.
        samples = [{"features": one.index_fill(1, torch.tensor(0), START)} for one in rows]
        has_attention = self.featurizer_settings["kind"] != "bag"
        return export_onnx(self, samples, outputs=["log_probabilities"], has_attention=has_attention, tolerance=5e-3)


def linear_head(weight: Tensor) -> nn.Linear:
    """With these weights for the states, and none yet for strangeness, which calibration sets."""
    head = nn.Linear(weight.shape[1] + 1, len(weight))
    head.weight.data, head.bias.data = functional.pad(weight, (0, 1)), weight.new_zeros(len(weight))
    return head


Learner = Callable[[Dataset], TrainedEncoder]
