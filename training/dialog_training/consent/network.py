"""The consent network, its training and its export."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from dialog_runtime.models.consent import FIRST_WORD, LABELS, PADDING, UNKNOWN
from dialog_runtime.models.graph import padded
from dialog_training.export import export_onnx
from dialog_training.loop import Run, Stage, fit

WORD_WIDTH = 48
_REPLY_WIDTH = 48
_QUESTION_WIDTH = 32
_HIDDEN = 96
_UNKNOWN_SHARE = 0.1
"""Of the rarer words in training, since real texts are full of words that the model has never seen."""

Rows = tuple[list[int], list[int]]


class Network(nn.Module):
    """A GRU reads the reply, where order decides ("yes, no wait"). One convolution finds what the question proposes."""

    def __init__(self, vectors: Tensor) -> None:
        """`vectors` has a first value for each word."""
        super().__init__()
        self.words = nn.Parameter(torch.cat([torch.randn(FIRST_WORD, WORD_WIDTH) * vectors.std(), vectors]))
        self.shared = nn.Parameter(torch.randn(2, WORD_WIDTH) * vectors.std())
        self.reply = nn.GRU(WORD_WIDTH, _REPLY_WIDTH, bidirectional=True)
        self.question = nn.Conv1d(WORD_WIDTH, _QUESTION_WIDTH, 3, padding=1)
        self.dropout = nn.Dropout(0.15)
        self.head = nn.Sequential(
            nn.Linear(2 * _REPLY_WIDTH + _QUESTION_WIDTH, _HIDDEN), nn.ReLU(), nn.Linear(_HIDDEN, len(LABELS))
        )

    def forward(self, question: Tensor, reply: Tensor) -> Tensor:
        """Logits while training, and probabilities after it, for rows that have no padding."""
        asked = self.question(self._embedded(question).transpose(1, 2))
        said = self.reply(self._embedded(reply.T))[0]
        if self.training:
            asked = asked.masked_fill((question == PADDING)[:, None], -10)
            said = said.masked_fill((reply.T == PADDING)[..., None], -1)
        logits: Tensor = self.head(torch.cat([asked.amax(2).relu(), said.amax(0)], 1))
        return logits if self.training else logits.softmax(1)

    def _embedded(self, ids: Tensor) -> Tensor:
        vectors = functional.embedding(ids.div(2, rounding_mode="trunc"), self.words).float()
        vectors = vectors + functional.embedding(ids.fmod(2), self.shared)
        return self.dropout(vectors) * (ids != PADDING)[..., None] if self.training else vectors


def train_network(rows: Sequence[Rows], labels: Sequence[str], vectors: Tensor, epochs: int, run: Run) -> Network:
    questions, replies = (torch.from_numpy(padded(side, PADDING)) for side in zip(*rows, strict=True))
    targets = torch.tensor([LABELS.index(label) for label in labels])
    network = Network(vectors)

    counts = torch.bincount(torch.cat([questions, replies], 1).flatten() // 2, minlength=len(network.words))
    is_rare = counts < len(rows) / 1000

    def blurred(ids: Tensor) -> Tensor:
        ids = ids[:, : int((ids != PADDING).sum(1).max())]
        return torch.where(is_rare[ids // 2] & (torch.rand(ids.shape) < _UNKNOWN_SHARE), 2 * UNKNOWN + ids % 2, ids)

    def loss(batch: Tensor, _: float) -> Tensor:
        return functional.cross_entropy(network(blurred(questions[batch]), blurred(replies[batch])), targets[batch])

    optimizer = torch.optim.AdamW(network.parameters(), lr=6e-3, weight_decay=0.05, fused=True)
    lengths = (replies != PADDING).sum(1)
    stage = Stage(
        name="consent", examples=len(rows), epochs=epochs, batch_size=256, max_gradient_norm=2, lengths=lengths
    )
    fit(network, loss, [optimizer], stage, run)
    return network


def export_network(network: Network) -> bytes:
    """The words' vectors are most of the file, so they are kept in 16 bits."""
    network.words = nn.Parameter(network.words.detach().half())
    samples = [
        {"question": torch.randint(2, 99, (count, length + 2)), "reply": torch.randint(2, 99, (count, length))}
        for count, length in ((2, 5), (1, 2), (3, 9))
    ]
    return export_onnx(network, samples, outputs=["probabilities"])
