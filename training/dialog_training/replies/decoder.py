"""The default decoder: the next piece from the category, the position and the last few pieces.

It learns from each category's bank and not from all of its replies: a greedy decoder trained on all of them
drifts to short, bland text, which is why the paper's decoder loses to its retrieval.
"""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from dialog_runtime.models.categories import DECODER_FILE, PIECES_FILE
from dialog_runtime.models.decoder import MAX_REPLY_PIECES
from dialog_runtime.models.featurizers import END, PAD
from dialog_runtime.models.folder import to_json
from dialog_training.export import export_onnx
from dialog_training.loop import Run, Stage, fit, reseed
from dialog_training.replies.pieces import ReplyPieces

_WINDOW = 4
_PIECE_WIDTH = 32
_WIDTH = 160
_RANK_DECAY = 0.6
_BATCH_SIZE = 256
_LEAST_STEPS = 120


class WindowDecoder(nn.Module):
    def __init__(self, pieces: int, conditions: int) -> None:
        super().__init__()
        self.pieces = nn.Embedding(pieces, _PIECE_WIDTH)
        self.window = nn.Linear(_WINDOW * _PIECE_WIDTH, _WIDTH)
        self.conditions = nn.Embedding(conditions, _WIDTH)
        self.positions = nn.Embedding(MAX_REPLY_PIECES + 2, _WIDTH)
        self.output = nn.Linear(_WIDTH, pieces)
        nn.init.normal_(self.positions.weight, std=0.1)

    def predict(self, condition: Tensor, window: Tensor, position: Tensor) -> Tensor:
        state = self.window(self.pieces(window).flatten(1)) + self.conditions(condition) + self.positions(position)
        logits: Tensor = self.output(state.relu())
        return logits

    def forward(self, condition: Tensor, ids: Tensor) -> Tensor:
        return self.predict(condition, functional.pad(ids, (_WINDOW, 0))[:, -_WINDOW:], (ids != PAD).sum(1))


def train_decoder(banks: Sequence[Sequence[str]], run: Run) -> dict[str, bytes]:
    """The decoder's files. A bank's index is its condition, and its better replies count more."""
    pieces = ReplyPieces(reply for bank in banks for reply in bank)
    steps, weights = [], []
    for condition, bank in enumerate(banks):
        for rank, reply in enumerate(bank):
            ids = [PAD] * (_WINDOW - 1) + pieces.ids(reply)
            for position in range(1, len(ids) - _WINDOW + 1):
                steps.append([condition, position, *ids[position - 1 : position + _WINDOW]])
                weights.append(_RANK_DECAY**rank)
    table, odds = torch.tensor(steps, device=run.device), torch.tensor(weights)
    reseed(run, "decoder")
    model = WindowDecoder(len(pieces.pieces), len(banks)).to(run.device)

    def loss(batch: Tensor, done: float) -> Tensor:
        rows = table[odds.multinomial(len(batch), replacement=True)]
        return functional.cross_entropy(model.predict(rows[:, 0], rows[:, 2:-1], rows[:, 1]), rows[:, -1])

    examples = max(12 * len(steps), _LEAST_STEPS * _BATCH_SIZE)
    stage = Stage(name="decoder", examples=examples, epochs=1, batch_size=_BATCH_SIZE)
    fit(model, loss, [torch.optim.Adam(model.parameters(), 0.01, fused=True)], stage, run)
    return decoder_files(model, pieces)


def decoder_files(model: nn.Module, pieces: ReplyPieces, *, has_attention: bool = False) -> dict[str, bytes]:
    samples = [
        {
            "condition": torch.zeros(batch, dtype=torch.long),
            "ids": torch.randint(END, len(pieces.pieces), (batch, length)),
        }
        for batch, length in [(2, 6), (1, 1), (3, MAX_REPLY_PIECES)]
    ]
    graph = export_onnx(model, samples, outputs=["logits"], has_attention=has_attention)
    return {DECODER_FILE: graph, PIECES_FILE: to_json(pieces.pieces)}
