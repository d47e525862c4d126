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
from dialog_training.categories.pieces import LIGHT_COMMONNESS, Pieces
from dialog_training.categories.rejection import strangeness
from dialog_training.loop import Run, Stage, fit

# How much each kind of feature counts, beside a piece's own weight of 1.
_SPELLING, _MEANING, _PAIR, _CONTEXT = 2.0, 1.4, 1.3, 0.7
_STRANGE_PAIR = 0.3
_EXAMPLE_SHARE = 0.03
_TEXTS_TO_TRUST = 300
"""With fewer texts than this, how common a word is in general tells more than how common it is in them."""
_LEARNING_RATE = 1.3
_DROPOUT = 0.08
_WITHOUT_CONTEXT = 0.2
_WITH_ANOTHER_REPLY = 0.1
"""In service the previous reply is the bot's own, so the model must not lean on a person's wording."""
_MAX_WIDTH = 160
_ROWS_TO_READ = 350_000
_MAX_EPOCHS = 25


class BagNetwork(nn.Module):
    def __init__(self, pieces: Pieces, holders: Array, texts: int, outputs: int) -> None:
        """`holders` is how many of the training `texts` hold each feature."""
        super().__init__()
        reader = pieces.reader
        own, pairs = slice(reader.pieces), slice(reader.pieces, reader.first_context)
        share = (holders + 1) / max(texts, _TEXTS_TO_TRUST)
        share[own] += pieces.commonness
        rarity = np.log1p(1 / share) ** 0.6
        weights = rarity / rarity.max()
        weights[pairs] *= _PAIR
        weights[reader.first_context :] *= _CONTEXT
        self.squares = np.zeros(reader.size, np.float32)
        """Each feature's part in the squared length of a turn. Context adds none, so it does not dilute the turn."""
        self.squares[own] = weights[own] ** 2 * (1 + _SPELLING**2 + _MEANING**2)
        self.squares[pairs] = weights[pairs] ** 2

        spelling = pieces.spelling * _SPELLING
        spelling.resize(reader.size, spelling.shape[1])
        parts = sparse.diags_array(weights) @ sparse.hstack([sparse.eye_array(reader.size), spelling])
        self._parts = parts.tocsr().astype(np.float32)
        self._meanings = (pieces.meanings * weights[own, None] * _MEANING).astype(np.float32)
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
    holders = (turns + earlier_turns + earlier_replies > 0).sum(axis=0)
    network = BagNetwork(pieces, holders, len(lesson), lesson.targets.shape[1])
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

    epochs = min(max(2, round(_ROWS_TO_READ / len(schedule))), _MAX_EPOCHS)
    stage = Stage(name="encoder", examples=len(schedule), epochs=epochs, batch_size=min(128, len(schedule) // 3 + 1))
    fit(network, loss, [torch.optim.SGD(network.parameters(), _LEARNING_RATE)], stage, run)

    in_scope = lesson.targets[:, -1] < 1
    # What an author wrote is familiar, however seldom the logs have it.
    weights = in_scope * np.where(is_example, 1 + _EXAMPLE_SHARE * (~is_example).sum(), 1)
    strange = _strangeness(pieces, (weights @ (turns > 0)).clip(max=in_scope.sum()), in_scope.sum(), network.squares)
    states, axes = _narrowed(network.table(), torch.from_numpy(holders).float())
    head = nn.Linear(len(axes) + 1, axes.shape[1])
    head.weight.data, head.bias.data = functional.pad(axes.T, (0, 1)), torch.zeros(axes.shape[1])
    body = BagBody(torch.cat([states, torch.from_numpy(strange)[:, None]], dim=1), torch.from_numpy(network.squares))
    return TrainedEncoder(body, head, pieces.reader, pieces.vocabulary, {"kind": "bag", **pieces.options})


def _strangeness(pieces: Pieces, holders: Array, texts: int, squares: Array) -> Array:
    reader = pieces.reader
    own, pairs = slice(reader.pieces), slice(reader.pieces, reader.first_context)
    # A word that no text holds is half known if one like it is there.
    likeness = (pieces.meanings @ pieces.meanings[holders[own] > 0].T).max(axis=1).clip(0, 1)
    strange = np.zeros(reader.size, np.float32)
    strange[own] = strangeness(np.maximum(holders[own], likeness**2), texts) * np.sqrt(squares[own] / squares.max())
    strange[own] = np.where(pieces.commonness < LIGHT_COMMONNESS, strange[own], np.minimum(strange[own], 0))
    strange[pairs] = _STRANGE_PAIR * strangeness(holders[pairs], texts)
    return strange


def _narrowed(table: Tensor, holders: Tensor) -> tuple[Tensor, Tensor]:
    """The table as a product of a narrow one and its axes, most exact for the features that occur."""
    if table.shape[1] <= _MAX_WIDTH:
        return table, torch.eye(table.shape[1])
    axes = torch.linalg.eigh(table.T @ (table * holders[:, None].sqrt())).eigenvectors[:, -_MAX_WIDTH:]
    return table @ axes, axes.T
