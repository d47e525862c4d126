"""Conversations as tensors: the paper's triples of context, turn and act."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Self

import numpy as np
import torch
from torch import Tensor

from dialog_runtime.chatlog import Conversation
from dialog_runtime.models.acts import TurnFeaturizer
from dialog_runtime.models.featurizers import PAD

NO_ACT = -1
_LARGE_PRIME = 15_485_863


@dataclass(frozen=True)
class Examples:
    turns: Tensor
    """[example, piece], in the rows of `TurnFeaturizer`."""
    contexts: Tensor
    """[example, earlier turn, piece], newest first."""
    acts: Tensor
    earlier_acts: Tensor
    """[example, earlier turn]. A second training target, and never an input: a bot has no labels."""

    def __len__(self) -> int:
        return len(self.acts)

    def __getitem__(self, chosen: Tensor | slice) -> Self:
        return type(self)(*(tensor[chosen] for tensor in vars(self).values()))

    def to(self, device: str) -> Self:
        return type(self)(*(tensor.to(device) for tensor in vars(self).values()))

    def with_turns(self, turns: Tensor) -> Self:
        """The same contexts and acts, with other turns."""
        return replace(self, turns=turns)

    def random_batch(self, batch: Tensor) -> Self:
        """As many random examples as `batch` has indices.

        Processes under `torchrun` share their random numbers but not their indices, so the choice depends on both.
        """
        return self[(batch * _LARGE_PRIME + torch.randint(len(self), ())) % len(self)]

    def labelled(self) -> Self:
        return self[self.acts != NO_ACT]

    def batches(self, size: int = 1024) -> list[Self]:
        return [self[start : start + size] for start in range(0, len(self), size)]

    @classmethod
    def join(cls, parts: Sequence[Self]) -> Self:
        return cls(*map(torch.cat, zip(*(vars(part).values() for part in parts), strict=True)))


def lengths(rows: Tensor) -> Tensor:
    return (rows != PAD).sum(-1)


def encode(conversations: Sequence[Conversation], featurizer: TurnFeaturizer, acts: Sequence[str]) -> Examples:
    """One example for each message, in order. One whose act is missing, or is not in `acts`, gets `NO_ACT`."""
    numbers: dict[str | None, int] = {act: number for number, act in enumerate(acts)}
    window = featurizer.window
    count = sum(map(len, conversations))
    turns = np.zeros((count, window.turn_pieces + 2), dtype=np.int32)
    contexts = np.zeros((count, window.earlier_turns, window.earlier_pieces + 2), dtype=np.int32)
    labels = np.full((count, 1 + window.earlier_turns), NO_ACT)
    example = 0
    for conversation in conversations:
        earlier_body = cache(featurizer.earlier_body)
        for index, (role, text, act) in enumerate(conversation):
            row = featurizer.turn(text, role)
            turns[example, : len(row)] = row
            labels[example, 0] = numbers.get(act, NO_ACT)
            for age, earlier in enumerate(reversed(conversation[max(0, index - window.earlier_turns) : index])):
                contexts[example, age] = [featurizer.earlier_mark(earlier.role, role), *earlier_body(earlier.content)]
                labels[example, 1 + age] = numbers.get(earlier.act, NO_ACT)
            example += 1
    return Examples(*map(torch.from_numpy, (turns, contexts, labels[:, 0], labels[:, 1:])))
