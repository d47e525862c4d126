"""Fits a table so that the sum of a sentence's rows points where the teacher's vector does."""

from collections.abc import Callable, Sequence
from itertools import chain

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from dialog_training.loop import Run, Stage, fit

_EPOCHS = 4
_BATCH_SIZE = 1024
_LEAST_BATCHES = 20
_SHARED_RATE, _OWN_RATE = 2e-3, 3e-3
_SENTENCES_TO_WHITEN_BY = 20_000
_SHRINKAGE = 2


class _Student(nn.Module):
    """A row is a function of the teacher's vector for the piece alone, plus a correction of its own.

    The function is shared, so it also improves the pieces that no sentence holds.
    """

    def __init__(self, alone: Tensor) -> None:
        super().__init__()
        self._alone, width = alone, alone.shape[1]
        self._rarity = (torch.arange(len(alone))[:, None] + 5.0).log() / 5 - 1
        self.turn = nn.Parameter(torch.eye(width))
        self.weight = nn.Sequential(nn.Linear(width + 1, 32), nn.ReLU(), nn.Linear(32, 1))
        self.own = nn.Embedding.from_pretrained(torch.zeros(len(alone), width + 1), freeze=False, sparse=True)

    def rows(self, pieces: Tensor) -> Tensor:
        alone, own = self._alone[pieces], self.own(pieces)
        weights = self.weight(torch.cat([4 * alone, self._rarity[pieces]], dim=1)) + 8 * own[:, -1:]
        rows: Tensor = (alone @ self.turn + own[:, :-1]) * 2 * weights.sigmoid()
        return rows

    def forward(self, sentences: Sequence[list[int]]) -> Tensor:
        return _sums(sentences, self.rows)


def _sums(sentences: Sequence[list[int]], rows: Callable[[Tensor], Tensor]) -> Tensor:
    """A batch repeats its pieces, so each one's row is made once."""
    pieces, places = torch.from_numpy(np.fromiter(chain.from_iterable(sentences), np.int64)).unique(return_inverse=True)
    starts = torch.tensor([0, *map(len, sentences[:-1])]).cumsum(0)
    return functional.embedding_bag(places, rows(pieces), starts, mode="sum")


def fit_table(alone: Tensor, sentences: Sequence[Sequence[list[int]]], targets: Tensor, run: Run) -> Tensor:
    """`alone` has the teacher's vector for each piece, and `targets` for each sentence.

    A sentence comes as one or more wordings in pieces. The axes of the result are in order of how much they carry.
    """
    centre = targets.float().mean(0)
    student = _Student(functional.normalize(alone - alone.mean(0)))

    def loss(batch: Tensor, done: float) -> Tensor:
        wordings = [sentences[row][int(done * _EPOCHS + row) % len(sentences[row])] for row in batch.tolist()]
        return 1 - functional.cosine_similarity(student(wordings), targets[batch].float() - centre).mean()

    optimizers = [
        torch.optim.Adam([student.turn, *student.weight.parameters()], _SHARED_RATE),
        torch.optim.SparseAdam(student.own.parameters(), _OWN_RATE),
    ]
    batch_size = min(_BATCH_SIZE, len(sentences) // _LEAST_BATCHES + 1)
    fit(
        student,
        loss,
        optimizers,
        Stage(name="table", examples=len(sentences), epochs=_EPOCHS, batch_size=batch_size),
        run,
    )
    sample = [wordings[0] for wordings in sentences[:: len(sentences) // _SENTENCES_TO_WHITEN_BY + 1]]
    return _whitened(student.rows(torch.arange(len(alone))).detach(), sample)


def _whitened(table: Tensor, sentences: Sequence[list[int]]) -> Tensor:
    """Damp the directions in which sentences vary most, since they hide the fine differences within one subject."""
    vectors = functional.normalize(_sums(sentences, table.__getitem__))
    variances, directions = torch.linalg.eigh(vectors.T @ vectors)
    table = table @ (directions * (variances / variances.mean() + _SHRINKAGE).rsqrt())
    axes: Tensor = torch.linalg.eigh(table.T @ table).eigenvectors.flip(1)
    return table @ axes
