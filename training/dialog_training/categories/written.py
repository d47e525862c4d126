"""Keeps logs from spoiling the categories that have only an author's few examples.

Trained beside thousands of logged turns, five examples lose their requests to whatever the logs have most of. So they
get an encoder of their own, as they would with no logs, and the two are served as one.
"""

import numpy as np
import torch
from torch import Tensor, nn

from dialog_runtime.chatlog import Exchange
from dialog_runtime.models.graph import Array
from dialog_training.categories.bag import train_bag
from dialog_training.categories.dataset import NO_CONVERSATION, Dataset, TrainedEncoder
from dialog_training.categories.pieces import Pieces
from dialog_training.categories.plan import ENOUGH_LOGGED, Plan
from dialog_training.categories.rejection import train_calibrated
from dialog_training.categories.training_data import TrainingData
from dialog_training.loop import Run

_LOGGED_AS_EXAMPLES = 15
_HANDICAPS = (1.0, 5.0)
"""On a discovered category's logit, so that a close call goes to what the author wrote: from one that the written
categories would take none of, to one that they would take whole."""
_SAMPLE = 200


class TwoBags(nn.Module):
    """The states of two `BagBody`s, from one table. The second's come last, and with them its strangeness."""

    def __init__(self, first: nn.Module, second: nn.Module) -> None:
        super().__init__()
        tables = [body.get_parameter("table.weight").data for body in (first, second)]
        self.table = nn.Embedding.from_pretrained(torch.cat(tables, dim=1))
        self.widths = [width for table in tables for width in (1, table.shape[1] - 1)]

    def forward(self, features: Tensor) -> Tensor:
        length, states, other_length, other_states = self.table(features).float().sum(1).split(self.widths, dim=1)
        return torch.cat([states / length.sqrt(), other_states / other_length.sqrt()], dim=1)


def with_written_first(
    joint: TrainedEncoder, data: TrainingData, plan: Plan, names: Dataset, pieces: Pieces, run: Run
) -> tuple[TrainedEncoder, Tensor]:
    """Gives the encoder to serve, and the handicap that each of its logits has been given.

    `joint` has learned all of the plan's dataset, and the rows made from the categories' `names`.
    """
    handicaps = torch.zeros(joint.categories + 1)
    dataset, with_examples = plan.dataset, {label for _, label in data.examples}
    written = np.flatnonzero([name in with_examples for name in plan.named])
    logged = np.bincount(dataset.targets[~dataset.is_example].argmax(axis=1), minlength=joint.categories)
    scarce = [number for number in written if logged[number] < ENOUGH_LOGGED]
    if not data.turns or len(written) < 2 or all(plan.named[number] in data.stock for number in scarce):
        return joint, handicaps
    own_names = _examples_of(names, written)
    alone = train_calibrated(
        _examples_of(dataset, written), lambda part: train_bag(part + own_names, pieces, run), pieces.talk, cheap=True
    )
    # Each logit becomes the odds against its own encoder's "out of scope", which makes the two comparable.
    weight = torch.block_diag(*(one.head.weight - one.head.weight[-1] for one in (alone, joint)))
    bias = torch.cat([alone.head.bias - alone.head.bias[-1], joint.head.bias - joint.head.bias[-1]])
    rows = np.arange(joint.categories + 1) + len(alone.head.bias)
    for number in range(len(plan.named), joint.categories):
        group = plan.findings and plan.findings.groups[number]
        overlap = 1 if group and group.role == "answer" else _accepted_share(alone, dataset, number)
        handicaps[number] = np.interp(overlap, (0, 1), _HANDICAPS)
    rows[scarce] = np.searchsorted(written, scarce)
    head = nn.Linear(weight.shape[1], len(rows))
    head.weight.data, head.bias.data = weight[rows], bias[rows] - handicaps
    body = TwoBags(alone.body, joint.body)
    return TrainedEncoder(body, head, joint.featurizer, joint.vocabulary, joint.featurizer_settings), handicaps


def _examples_of(dataset: Dataset, written: Array) -> Dataset:
    """With a few of the logged turns that each category has claimed, and with the out-of-scope examples."""
    labels, columns = dataset.targets.argmax(axis=1), [*written, dataset.targets.shape[1] - 1]
    rows = np.flatnonzero(dataset.is_example & np.isin(labels, columns)).tolist()
    for category in written:
        logged = np.flatnonzero(~dataset.is_example & (labels == category))
        rows += logged[:: len(logged) // _LOGGED_AS_EXAMPLES + 1].tolist()
    turns, targets = [Exchange(dataset.masked[row].turn) for row in rows], dataset.targets[np.ix_(rows, columns)]
    return Dataset(turns, turns, targets, targets, np.full(len(rows), NO_CONVERSATION))


def _accepted_share(encoder: TrainedEncoder, dataset: Dataset, category: int) -> float:
    rows = np.flatnonzero(dataset.targets[:, category] > 0.5)[:_SAMPLE]
    logits = encoder.head(encoder.states([Exchange(dataset.served[row].turn) for row in rows] or [Exchange("")]))
    return float((logits.argmax(-1) < encoder.categories).float().mean())
