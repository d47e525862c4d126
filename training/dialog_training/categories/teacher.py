"""A model too slow to serve, which reads the conversation so far and predicts the type of the next reply.

Its predictions are far less noisy than single replies, so they are what gets clustered.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby

import numpy as np
import torch
from sklearn.preprocessing import normalize
from torch import Tensor, nn
from torch.nn import functional

from dialog_runtime.models.graph import Array
from dialog_training.categories.pieces import Pieces
from dialog_training.categories.sparse_product import sparse_product
from dialog_training.corpus.turns import Turns
from dialog_training.loop import Run, Stage, fit, reseed

Passage = Array
"""The rows of consecutive turns of one conversation."""

_PIECE_WIDTH = 64
_WIDTH = 128
_DROPOUT = 0.2
_LEARNING_RATE = 5e-3
_MAX_TURNS_IN_A_ROW = 24
_TURNS_PER_BATCH = 160
_LEAST_BATCHES = 12
_PASSAGES_AT_ONCE = 100
_EPOCHS = {2500: 11, 5000: 7, 60_000: 6, 150_000: 3, 400_000: 1}
"""By the number of turns. With more, it learns the logs by heart, which splits categories by accident."""


class Teacher(nn.Module):
    """A convolution over each turn, a bag of pieces for the reply before it, and a GRU over the conversation."""

    def __init__(self, turns: Turns, pieces: Pieces, types: int) -> None:
        super().__init__()
        self._turns = [np.minimum(pieces.featurizer.ids(one.turn), pieces.own) for one in turns.masked]
        replies = pieces.of_contexts(one.previous_reply for one in turns.masked)[:, pieces.featurizer.first_context :]
        self._replies = normalize(replies.astype(bool).astype(np.float32))
        self.turn_pieces = nn.Embedding(pieces.own + 1, _PIECE_WIDTH)
        with torch.no_grad():
            # The vectors' first dimensions carry the most.
            meanings = torch.from_numpy(pieces.meanings[: pieces.own, :_PIECE_WIDTH])
            self.turn_pieces.weight.mul_(0.2)[: pieces.own, : meanings.shape[1]] += 2 * meanings
        self.reply_pieces = nn.Parameter(0.05 * torch.randn(pieces.own, _PIECE_WIDTH))
        self.triples = nn.Linear(3 * _PIECE_WIDTH, _WIDTH)
        self.history = nn.GRU(_WIDTH + _PIECE_WIDTH, _WIDTH)
        self.output = nn.Linear(2 * _WIDTH, types)
        self.dropout = nn.Dropout(_DROPOUT)

    def forward(self, passages: Sequence[Passage]) -> Tensor:
        """The logits for each turn of the passages."""
        rows = np.concatenate(passages)
        turns = self.dropout(self._read_turns(rows))
        replies = sparse_product(self._replies[rows], self.reply_pieces, dropout=_DROPOUT * self.training)
        history = self._remember(torch.cat([turns, self.dropout(replies)], dim=1), passages)
        logits: Tensor = self.output(torch.cat([turns, self.dropout(history)], dim=1))
        return logits

    def _read_turns(self, rows: Array) -> Tensor:
        """The turns are laid end to end, so that nothing is padded."""
        turns, device = [self._turns[row] for row in rows], self.output.weight.device
        pieces = self.turn_pieces(torch.from_numpy(np.concatenate(turns)).to(device))
        triples = self.triples(torch.cat([pieces.roll(1, 0), pieces, pieces.roll(-1, 0)], dim=1))
        return torch.segment_reduce(triples, "max", lengths=torch.tensor(list(map(len, turns)), device=device)).relu()

    def _remember(self, exchanges: Tensor, passages: Sequence[Passage]) -> Tensor:
        """The GRU's state after each exchange."""
        lengths = torch.tensor(list(map(len, passages)))
        passage, step = (torch.arange(int(lengths.max())) < lengths[:, None]).nonzero().unbind(1)
        padded = exchanges.new_zeros(int(lengths.max()), len(passages), exchanges.shape[1])
        padded[step, passage] = exchanges
        states: Tensor = self.history(padded)[0]
        return states[step, passage]


def predict_reply_types(turns: Turns, pieces: Pieces, types: Array, run: Run) -> Array:
    """For each turn, the expected distribution over reply types. `types` has zeros where no reply followed."""
    passages = list(_passages(turns))
    reseed(run, "teacher")
    teacher = Teacher(turns, pieces, types.shape[1]).to(run.device)

    def loss(batch: Tensor, done: float) -> Tensor:
        chosen = [passages[index] for index in batch.tolist()]
        return functional.cross_entropy(teacher(chosen), torch.from_numpy(types[np.concatenate(chosen)]).to(run.device))

    stage = Stage(
        name="reading the logs",
        examples=len(passages),
        epochs=round(float(np.interp(len(turns), list(_EPOCHS), list(_EPOCHS.values())))),
        batch_size=max(1, round(len(passages) / max(len(turns) / _TURNS_PER_BATCH, _LEAST_BATCHES))),
        lengths=torch.tensor(list(map(len, passages))),
    )
    fit(teacher, loss, [torch.optim.AdamW(teacher.parameters(), _LEARNING_RATE, fused=True)], stage, run)
    groups = (passages[start : start + _PASSAGES_AT_ONCE] for start in range(0, len(passages), _PASSAGES_AT_ONCE))
    with torch.no_grad():
        return np.concatenate([teacher(group).softmax(-1).cpu().numpy() for group in groups])


def _passages(turns: Turns) -> Iterator[Passage]:
    for _, group in groupby(range(len(turns)), turns.conversation.__getitem__):
        rows = np.array(list(group))
        yield from np.split(rows, range(_MAX_TURNS_IN_A_ROW, len(rows), _MAX_TURNS_IN_A_ROW))
