"""A model too slow to serve, which reads the conversation so far and predicts the type of the next reply.

Its predictions are far less noisy than single replies, so they are what gets clustered.
"""

from collections.abc import Sequence
from itertools import groupby

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from dialog_runtime.models.graph import Array
from dialog_training.categories.pieces import Pieces
from dialog_training.corpus.turns import Turns
from dialog_training.loop import Run, Stage, fit, reseed

_PIECE_WIDTH = 64
_WIDTH = 128
_MAX_TURNS_IN_A_ROW = 24
_TURNS_PER_BATCH = 140
_TURNS_TO_READ = 400_000
_SMALL_CORPUS = 2500


class Teacher(nn.Module):
    def __init__(self, turns: Turns, pieces: Pieces, types: Array) -> None:
        super().__init__()
        self._rows = [
            [torch.tensor(pieces.reader.ids(text)) for text in (one.turn, one.previous_reply)] for one in turns.masked
        ]
        self._types = torch.from_numpy(types)
        self.embedding = nn.Embedding(pieces.own + 1, _PIECE_WIDTH)
        with torch.no_grad():
            # The vectors' first dimensions carry the most.
            meanings = torch.from_numpy(pieces.meanings[: pieces.own, :_PIECE_WIDTH])
            self.embedding.weight.mul_(0.2)[: pieces.own, : meanings.shape[1]] += 2 * meanings
        self.triples = nn.Linear(3 * _PIECE_WIDTH, _WIDTH)
        self.history = nn.GRU(2 * _WIDTH, _WIDTH, batch_first=True)
        self.output = nn.Linear(2 * _WIDTH, types.shape[1])
        self.dropout = nn.Dropout(0.2)

    def forward(self, passages: Sequence[list[int]]) -> Tensor:
        """The logits for each turn of the passages, which are runs of turns from one conversation each."""
        texts = [text for passage in passages for index in passage for text in self._rows[index]]
        device = self.output.weight.device
        words = self.embedding(torch.cat(texts).clamp(max=self.embedding.num_embeddings - 1).to(device))
        triples = self.triples(torch.cat([words.roll(1, 0), words, words.roll(-1, 0)], dim=1))
        lengths = torch.tensor([len(text) for text in texts], device=device)
        pairs = torch.segment_reduce(triples, "max", lengths=lengths).relu().view(-1, 2 * _WIDTH)
        sizes = [len(passage) for passage in passages]
        states = self.history(nn.utils.rnn.pad_sequence(self.dropout(pairs).split(sizes), batch_first=True))[0]
        history = torch.cat([states[row, :size] for row, size in enumerate(sizes)])
        logits: Tensor = self.output(self.dropout(torch.cat([pairs[:, :_WIDTH], history], dim=1)))
        return logits

    def loss(self, passages: Sequence[list[int]]) -> Tensor:
        logits = self(passages)
        return functional.cross_entropy(
            logits, self._types[[index for one in passages for index in one]].to(logits.device)
        )

    def learn(self, passages: Sequence[list[int]], epochs: int, run: Run) -> None:
        batch_size = max(1, round(len(passages) / max(sum(map(len, passages)) / _TURNS_PER_BATCH, 12)))
        stage = Stage(name="reading the logs", examples=len(passages), epochs=epochs, batch_size=batch_size)
        optimizer = torch.optim.AdamW(self.parameters(), 4e-3, fused=True)
        fit(self, lambda batch, _: self.loss([passages[index] for index in batch.tolist()]), [optimizer], stage, run)


def predict_reply_types(turns: Turns, pieces: Pieces, types: Array, run: Run) -> Array:
    """For each turn, the expected distribution over reply types. `types` has zeros where no reply followed."""
    passages = []
    for _, group in groupby(range(len(turns)), turns.conversation.__getitem__):
        indices = list(group)
        passages += [
            indices[start : start + _MAX_TURNS_IN_A_ROW] for start in range(0, len(indices), _MAX_TURNS_IN_A_ROW)
        ]
    reseed(run, "teacher")
    teacher = Teacher(turns, pieces, types).to(run.device)
    # Much longer, and it learns the logs by heart, which splits categories by accident.
    epochs = 11 if len(turns) < _SMALL_CORPUS else min(max(2, round(_TURNS_TO_READ / len(turns))), 7)
    teacher.learn(passages, epochs, run)
    with torch.no_grad():
        logits = torch.cat([teacher(passages[start : start + 100]) for start in range(0, len(passages), 100)])
    return np.asarray(logits.softmax(-1).cpu())
