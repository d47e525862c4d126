"""The fast encoder: a linear model over a bag of pieces, pairs of pieces and context.

In training, a piece's weights are the sum of its own, its spelling's and its meaning's, so that rare and
unseen words borrow from others. For serving, the three are folded into one narrow table.
"""

import numpy as np
import torch
from scipy import sparse
from torch import Tensor, nn
from torch.nn import functional

from dialog_runtime.models.graph import Array
from dialog_training.categories.lesson import Lesson, TrainedEncoder
from dialog_training.categories.pieces import Pieces
from dialog_training.categories.rejection import strangeness
from dialog_training.loop import Run, Stage, fit

# How much each kind of feature counts, beside a piece's own weight of 1.
_SPELLING, _MEANING, _PAIR, _CONTEXT = 2.0, 1.8, 1.3, 0.7
_DROPOUT = 0.1
_WITHOUT_CONTEXT = 0.25
_WITH_ANOTHER_REPLY = 0.15
"""In service the previous reply is the bot's own, so the model must not lean on a person's wording."""
_MAX_WIDTH = 112
_ROWS_TO_READ = 300_000
C = dict(
    lr=1.0,
    ep=40,
    pairs=0.3,
    neg=0,
    zp=1,
    keep=0,
    zero=1,
    sim=1.0,
    pw=2,
    sw=0.5,
    prior=1.0,
    mean=2.5,
    pair=1.3,
    idf=1.0,
    bal=1,
    fl=300,
    mix=0.003,
)


class BagNetwork(nn.Module):
    def __init__(self, pieces: Pieces, seen: Array, outputs: int) -> None:
        """`seen` is the share of the training texts that hold each feature."""
        super().__init__()
        reader = pieces.reader
        prior = np.pad(pieces.commonness, (0, reader.size - reader.pieces))
        rarity = (
            np.log1p(
                1
                / (
                    seen * min(1, C["mix"] / seen[seen > 0].min())
                    + C["prior"] * prior
                    + min(seen[seen > 0].min(), 1 / C["fl"])
                )
            )
            ** C["idf"]
        )
        weights = rarity / rarity.max()
        self.squares = np.zeros(reader.size, np.float32)
        """Each feature's part in the squared length of a turn. Context adds none, so it does not dilute the turn."""
        self.squares[: reader.pieces] = weights[: reader.pieces] ** 2 * (1 + _SPELLING**2 + C["mean"] ** 2)
        weights[reader.pieces : reader.first_context] *= C["pair"]
        weights[reader.first_context :] *= _CONTEXT
        self.squares[reader.pieces : reader.first_context] = weights[reader.pieces : reader.first_context] ** 2

        spelling = pieces.spelling * _SPELLING
        spelling.resize(reader.size, spelling.shape[1])
        parts = sparse.diags_array(weights) @ sparse.hstack([sparse.eye_array(reader.size), spelling])
        self._parts = parts.tocsr().astype(np.float32)
        self._meanings = (pieces.meanings * weights[: reader.pieces, None] * C["mean"]).astype(np.float32)
        self.parts = nn.Parameter(torch.zeros(self._parts.shape[1], outputs))
        self.meanings = nn.Parameter(torch.zeros(self._meanings.shape[1], outputs))

    def forward(self, features: sparse.csr_array) -> Tensor:
        lengths = torch.from_numpy(np.sqrt(features @ self.squares))
        features.data *= (torch.rand(features.nnz) > _DROPOUT).numpy() / np.float32(1 - _DROPOUT)
        parts = features @ self._parts
        # Gathering each used row once keeps the sparse gradient small.
        used, columns = map(torch.from_numpy, np.unique(parts.indices, return_inverse=True))
        rows = functional.embedding(used, self.parts, sparse=True)
        starts, amounts = torch.from_numpy(parts.indptr[:-1]).long(), torch.from_numpy(parts.data)
        logits = functional.embedding_bag(columns, rows, starts, mode="sum", per_sample_weights=amounts)
        logits = logits + torch.from_numpy(features[:, : len(self._meanings)] @ self._meanings) @ self.meanings
        return logits / lengths[:, None]

    def table(self) -> Tensor:
        """Each feature's logits."""
        table = self._parts @ self.parts.detach().numpy()
        table[: len(self._meanings)] += self._meanings @ self.meanings.detach().numpy()
        return torch.from_numpy(table)


class BagBody(nn.Module):
    def __init__(self, states: Tensor, squares: Tensor) -> None:
        super().__init__()
        self.table = nn.Embedding.from_pretrained(torch.cat([squares[:, None], states], dim=1).half())
        self._widths = [1, states.shape[1]]

    def forward(self, features: Tensor) -> Tensor:
        squared_length, states = self.table(features).float().sum(1).split(self._widths, dim=1)
        result: Tensor = states / squared_length.sqrt()
        return result


def train_bag(lesson: Lesson, pieces: Pieces, run: Run) -> TrainedEncoder:
    """Always on the CPU, where sparse updates this small are quickest."""
    turns = pieces.of_turns(one.turn for one in lesson.masked)
    earlier_turns = pieces.of_contexts(one.previous_turn for one in lesson.masked)
    earlier_replies = pieces.of_contexts(one.previous_reply for one in lesson.masked)
    seen = np.asarray((turns + earlier_turns + earlier_replies > 0).mean(axis=0))
    network = BagNetwork(pieces, seen, lesson.targets.shape[1])
    schedule, is_example = lesson.schedule(), lesson.is_example

    def loss(batch: Tensor, done: float) -> Tensor:
        rows = schedule[batch].numpy()
        draw, others = torch.rand(len(rows)).numpy(), torch.randint(len(lesson), (len(rows),)).numpy()
        before = np.where(is_example[rows], others, rows)
        context = earlier_turns[before] + earlier_replies[np.where(draw > 1 - _WITH_ANOTHER_REPLY, others, before)]
        has_context = (draw > _WITHOUT_CONTEXT)[:, None]
        targets = torch.from_numpy(np.where(has_context, lesson.targets[rows], lesson.targets_alone[rows]))
        features = (turns[rows] + context * has_context).tocsr()
        return functional.cross_entropy(network(features), targets, reduction="sum")

    epochs = min(max(2, round(_ROWS_TO_READ / len(schedule))), C["ep"])
    stage = Stage(name="encoder", examples=len(schedule), epochs=epochs, batch_size=min(128, len(schedule) // 8 + 1))
    fit(network, loss, [torch.optim.SGD(network.parameters(), C["lr"])], stage, run)

    strange = _strangeness(pieces, (turns > 0).sum(axis=0), len(lesson), network.squares)
    states, axes = _narrowed(network.table(), torch.from_numpy(seen).float())
    head = nn.Linear(len(axes) + 1, axes.shape[1])
    head.weight.data, head.bias.data = functional.pad(axes.T, (0, 1)), torch.zeros(axes.shape[1])
    body = BagBody(torch.cat([states, torch.from_numpy(strange)[:, None]], dim=1), torch.from_numpy(network.squares))
    return TrainedEncoder(body, head, pieces.reader, pieces.vocabulary, {"kind": "bag", **pieces.options})


def _strangeness(pieces: Pieces, holders: Array, texts: int, squares: Array) -> Array:
    reader = pieces.reader
    own, pairs = slice(reader.pieces), slice(reader.pieces, reader.first_context)
    known = np.flatnonzero(holders[own])
    likeness = (pieces.meanings @ pieces.meanings[known].T).max(axis=1).clip(0, 1)
    strange = np.zeros(reader.size, np.float32)
    strange[own] = (
        strangeness(np.maximum(holders[own], C["sim"] * likeness ** C["pw"]), texts)
        * (squares[own] / squares.max()) ** C["sw"]
    )
    strange[pairs] = C["pairs"] * strangeness(holders[pairs], texts)
    return strange


def _narrowed(table: Tensor, seen: Tensor) -> tuple[Tensor, Tensor]:
    """The table as a product of a narrow one and its axes, most exact for the features that occur."""
    if table.shape[1] <= _MAX_WIDTH:
        return table, torch.eye(table.shape[1])
    axes = torch.linalg.eigh(table.T @ (table * seen[:, None].sqrt())).eigenvectors[:, -_MAX_WIDTH:]
    return table @ axes, axes.T
