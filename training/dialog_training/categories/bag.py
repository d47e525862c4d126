"""The fast encoder: a linear model over a bag of pieces, pairs of pieces and context.

In training, a piece's weights are the sum of its own, its spelling's and its meaning's, so that rare and
unseen words borrow from others. For serving, the three are folded into one narrow table.
"""

from typing import NamedTuple

import numpy as np
import torch
from scipy import sparse
from torch import Tensor, nn
from torch.nn import functional

from dialog_runtime.models.graph import Array
from dialog_training.categories.dataset import LARGE_LOGS, Dataset, TrainedEncoder, linear_head
from dialog_training.categories.pieces import LIGHT_COMMONNESS, Pieces
from dialog_training.categories.rejection import strangeness
from dialog_training.categories.sparse_product import sparse_product
from dialog_training.categories.warm_start import WarmStart
from dialog_training.loop import Run, Stage, fit
from dialog_training.sentence_table.table import likeness


class _Balance(NamedTuple):
    """How far the encoder leans on what it knows of words in general, and not on the dataset's own words."""

    meaning: float
    """What a piece's row of the table counts for, beside its own weight of 1."""
    spelling: float
    """The same for its runs of characters."""
    importance: float
    """From 0 to 1: how far the length of that row scales the piece, so that small talk counts for little."""
    pair: float
    """What a pair of pieces counts for."""
    new_pair: float
    """What a pair that no text holds adds to a turn's length. Few examples hold hardly any of a long turn's pairs."""


_WITH_MANY_ROWS, _WITH_FEW_ROWS = _Balance(2.0, 2.5, 0, 1.3, 1), _Balance(5.0, 3.5, 0.4, 2.0, 0.1)
_CONTEXT = 1.3
"""What a piece of the context counts for."""
_COSINE_SCALE = 12.0
_STRANGE_PAIR = 0.3
_EXAMPLE_SHARE = 0.03
_TEXTS_TO_TRUST = 300
"""With fewer texts than this, how common a word is in general tells more than how common it is in them."""
_DROPOUT = 0.1
_WITHOUT_CONTEXT = 0.12
_WITH_ANOTHER_REPLY = 0.06
"""In service the previous reply is the bot's own, so the model must not lean on a person's wording."""
_MAX_WIDTH = 160
_ROWS_TO_READ = 350_000
_MAX_EPOCHS = (25, 14)
"""With many rows and with few, which the categories' means already fit well."""
_PACE, _PACE_OF_LARGE_LOGS = (128, 1.3), (256, 0.8)
"""The batch size and the learning rate. Large logs have many close calls, which quick steps only toss about."""


class BagNetwork(nn.Module):
    def __init__(self, pieces: Pieces, holders: Array, dataset: Dataset) -> None:
        """`holders` is how many of the dataset's rows hold each feature."""
        super().__init__()
        featurizer, outputs = pieces.featurizer, dataset.targets.shape[1]
        scarcity = dataset.scarcity if pieces.vectors.any() else 0
        balance = _Balance(*np.average([_WITH_MANY_ROWS, _WITH_FEW_ROWS], axis=0, weights=[1 - scarcity, scarcity]))
        own, pairs = slice(featurizer.pieces), slice(featurizer.pieces, featurizer.first_context)
        share = (holders + 1) / max(len(dataset), _TEXTS_TO_TRUST)
        share[own] += pieces.commonness
        rarity = np.log1p(1 / share) ** 0.6
        weights = rarity / rarity.max()
        lengths = np.linalg.norm(pieces.vectors, axis=1)
        importance = np.where(lengths > 0, lengths, 1)
        weights[own] *= importance**balance.importance
        meaning_weights = balance.meaning * importance ** (balance.importance - 0.5)
        weights[pairs] *= balance.pair
        weights[featurizer.first_context :] *= _CONTEXT
        self.squares = np.zeros(featurizer.size, np.float32)
        """Each feature's part in the squared length of a turn. Context adds none, so it does not dilute the turn."""
        self.squares[own] = weights[own] ** 2 * (1 + balance.spelling**2) + (lengths * meaning_weights) ** 2
        self.squares[pairs] = weights[pairs] ** 2 * np.where(holders[pairs] > 0, 1, balance.new_pair)

        spelling = pieces.spelling * balance.spelling
        spelling.resize(featurizer.size, spelling.shape[1])
        parts = sparse.diags_array(weights) @ sparse.hstack([sparse.eye_array(featurizer.size), spelling])
        self._parts = parts.tocsr().astype(np.float32)
        self._meanings = pieces.vectors * meaning_weights[:, None].astype(np.float32)
        self.parts = nn.Parameter(torch.zeros(self._parts.shape[1], outputs))
        self.meanings = nn.Parameter(torch.zeros(self._meanings.shape[1], outputs))
        self._earlier_logits: Tensor | None = None
        self._dropout = _DROPOUT

    def forward(self, features: sparse.csr_array) -> Tensor:
        # A batch repeats its features, so each one's parts are summed once.
        used, columns = np.unique(features.indices, return_inverse=True)
        counts = sparse.csr_array((features.data, columns, features.indptr), (features.shape[0], len(used)))
        lengths = torch.from_numpy(np.sqrt(features @ self.squares))
        return sparse_product(counts, self.logits_of(used), dropout=self._dropout) / lengths[:, None]

    def start_from_means(self, turns: sparse.csr_array, targets: Array) -> None:
        """Make each logit the turn's cosine with its category's mean, which is low for a turn far from them all."""
        sums = (sparse.diags_array((turns @ self.squares) ** -0.5) @ turns).T @ targets
        parts, meanings = self._parts.T @ sums, self._meanings.T @ sums[: len(self._meanings)]
        lengths = np.sqrt(np.square(parts).sum(axis=0) + np.square(meanings).sum(axis=0)).clip(1e-9)
        for parameter, mean in (self.parts, parts), (self.meanings, meanings):
            parameter.data = torch.from_numpy(_COSINE_SCALE * mean / lengths).float().contiguous()

    def start_from_earlier(self, start: WarmStart, holders: Array) -> None:
        """All that is learned comes on top of the earlier logits, so a feature that no row holds keeps its own."""
        weights, is_old = start.weights, start.is_old
        scale = (holders * is_old) @ self.squares / ((holders * is_old) @ weights.squares)
        self.squares[is_old] = scale * weights.squares[is_old]
        self._earlier_logits = torch.from_numpy(weights.logits * float(scale) ** 0.5)
        self._dropout = 0  # It would move weights that are right as they are.
        for parameter in self.parameters():
            parameter.data *= torch.from_numpy(1 - start.shares)

    def logits_of(self, features: Array) -> Tensor:
        """The features come in order, so the pieces, which alone have meanings, are first."""
        logits = sparse_product(self._parts[features], self.parts, sparse_gradient=True)
        pieces = features[features < len(self._meanings)]
        logits[: len(pieces)] += torch.from_numpy(self._meanings[pieces]) @ self.meanings
        return logits if self._earlier_logits is None else logits + self._earlier_logits[features]


class BagBody(nn.Module):
    def __init__(self, states: Tensor, squares: Tensor) -> None:
        super().__init__()
        self.table = nn.Embedding.from_pretrained(torch.cat([squares[:, None], states], dim=1).half())
        self.widths = [1, states.shape[1]]

    def forward(self, features: Tensor) -> Tensor:
        squared_length, states = self.table(features).float().sum(1).split(self.widths, dim=1)
        result: Tensor = states / squared_length.sqrt()
        return result


class _Rows:
    """A dataset's features, drawn with the context that the encoder may or may not get in service."""

    def __init__(self, dataset: Dataset, pieces: Pieces) -> None:
        self._dataset, self._is_example = dataset, dataset.is_example
        self.turns = pieces.of_turns(one.turn for one in dataset.masked)
        self._earlier_turns = pieces.of_contexts(one.previous_turn for one in dataset.masked)
        self._earlier_replies = pieces.of_contexts(one.previous_reply for one in dataset.masked)
        self._has_context = not self._is_example.all()
        self.holders = (self.turns + self._earlier_turns + self._earlier_replies > 0).sum(axis=0)

    def draw(self, rows: Array) -> tuple[sparse.csr_array, Tensor]:
        """Their features and targets. An example has no context of its own, and gets any row's."""
        if not self._has_context:
            return self.turns[rows], torch.from_numpy(self._dataset.targets_alone[rows])
        luck, others = torch.rand(len(rows)).numpy(), torch.randint(len(self._dataset), (len(rows),)).numpy()
        turn_rows = np.where(self._is_example[rows], others, rows)
        reply_rows = np.where(luck > 1 - _WITH_ANOTHER_REPLY, others, turn_rows)
        context = self._earlier_turns[turn_rows] + self._earlier_replies[reply_rows]
        has_context = (luck > _WITHOUT_CONTEXT)[:, None]
        targets = np.where(has_context, self._dataset.targets[rows], self._dataset.targets_alone[rows])
        return (self.turns[rows] + context * has_context).tocsr(), torch.from_numpy(targets)


def train_bag(
    dataset: Dataset, pieces: Pieces, run: Run, *, start: WarmStart | None = None, is_coarse: bool = False
) -> TrainedEncoder:
    """Always on the CPU, where sparse updates this small are quickest. Coarse categories are learned sooner."""
    rows, schedule = _Rows(dataset, pieces), dataset.schedule()
    network = BagNetwork(pieces, rows.holders, dataset)
    network.start_from_means(rows.turns, dataset.targets_alone)
    if start:
        network.start_from_earlier(start, rows.holders)

    def loss(batch: Tensor, done: float) -> Tensor:
        features, targets = rows.draw(schedule[batch].numpy())
        logits = network(features)
        return functional.cross_entropy(logits, _completed(targets, logits.detach()), reduction="sum")

    to_read = _ROWS_TO_READ // (3 if is_coarse else 1)
    epochs = min(max(1, round(to_read / len(schedule))), round(np.interp(dataset.scarcity, (0, 1), _MAX_EPOCHS)))
    batch_size, rate = _PACE_OF_LARGE_LOGS if (~dataset.is_example).sum() >= LARGE_LOGS else _PACE
    batch_size = min(batch_size, len(schedule) // 3 + 1)
    stage = Stage(name="encoder", examples=len(schedule), epochs=epochs, batch_size=batch_size)
    fit(network, loss, [torch.optim.SGD(network.parameters(), rate)], stage, run)

    table = network.logits_of(np.arange(pieces.featurizer.size)).detach()
    states, axes = _narrowed(table, torch.from_numpy(rows.holders).float())
    strange = _strangeness(dataset, rows.turns, pieces, network.squares)
    if start:
        strange = start.strangeness(strange)
    body = BagBody(torch.cat([states, torch.from_numpy(strange)[:, None]], dim=1), torch.from_numpy(network.squares))
    return TrainedEncoder(
        body, linear_head(axes.T), pieces.featurizer, pieces.vocabulary, {"kind": "bag", **pieces.options}
    )


def _completed(targets: Tensor, logits: Tensor) -> Tensor:
    """What the targets leave open is shared out as the network itself would."""
    return targets + (1 - targets.sum(1, keepdim=True)) * logits.masked_fill(targets > 0, -1e4).softmax(1)


def _strangeness(dataset: Dataset, turns: sparse.csr_array, pieces: Pieces, squares: Array) -> Array:
    # What an author wrote is familiar, however seldom the logs have it.
    weights = np.where(dataset.is_example, 1 + _EXAMPLE_SHARE * (~dataset.is_example).sum(), 1) * dataset.is_in_scope
    texts = dataset.is_in_scope.sum()
    holders = (weights @ (turns > 0)).clip(max=texts)
    featurizer = pieces.featurizer
    own, pairs = slice(featurizer.pieces), slice(featurizer.pieces, featurizer.first_context)
    # A word that no text holds is half known if one like it is there.
    alike = likeness(pieces.meanings, pieces.meanings[holders[own] > 0])
    strange = np.zeros(featurizer.size, np.float32)
    strange[own] = strangeness(np.maximum(holders[own], alike**2), texts) * np.sqrt(squares[own] / squares.max())
    strange[own] = np.where(pieces.commonness < LIGHT_COMMONNESS, strange[own], np.minimum(strange[own], 0))
    strange[pairs] = _STRANGE_PAIR * strangeness(holders[pairs], texts)
    return strange


def _narrowed(table: Tensor, holders: Tensor) -> tuple[Tensor, Tensor]:
    """The table as a product of a narrow one and its axes, most exact for the features that occur."""
    if table.shape[1] <= _MAX_WIDTH:
        return table, torch.eye(table.shape[1])
    axes = torch.linalg.eigh(table.T @ (table * holders[:, None].sqrt())).eigenvectors[:, -_MAX_WIDTH:]
    return table @ axes, axes.T
