"""The one-hot model (section 3) and the plain Transformer that it is compared with."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from dialog_runtime.chatlog import Exchange
from dialog_runtime.models.decoder import MAX_REPLY_PIECES
from dialog_runtime.models.featurizers import END, PAD, START, WordFeaturizer
from dialog_runtime.models.graph import padded
from dialog_runtime.text.words import tokens
from dialog_training.loop import Run, Stage, fit
from dialog_training.paper.transformer import Decoder, Encoder, Sizes
from dialog_training.replies.pieces import ReplyPieces

Rows = Sequence[list[int]]

_BATCH_SIZE = 64
_CHUNK_SIZE = 22
_LEARNING_RATE = 7e-4


@dataclass(frozen=True, kw_only=True)
class Recipe:
    """The paper gives the mask's share. It gives neither the weight of the KL term nor how long it lasts."""

    masked_share: float = 0.7
    uniform_weight: float = 5.0
    uniform_until: float = 0.4


class Seq2Seq(nn.Module):
    """The baseline: the decoder attends to every word of the turn."""

    def __init__(self, pairs: Sequence[Exchange], sizes: Sizes) -> None:
        super().__init__()
        self.pairs = pairs
        self.words = list(Counter(word for pair in pairs for word in tokens(pair.turn.lower())))
        self.featurizer = WordFeaturizer(self.words)
        self.pieces = ReplyPieces((pair.reply for pair in pairs), min_count=4)
        self.encoder = Encoder(self.featurizer.size, sizes)
        self.decoder = Decoder(len(self.pieces.pieces), sizes)

    def learn(self, name: str, epochs: int, run: Run) -> None:
        turns = [self.featurizer.ids(pair.turn) for pair in self.pairs]
        replies = [self.pieces.ids(pair.reply) for pair in self.pairs]

        def loss(batch: Tensor, done: float) -> Tensor:
            chosen = batch.tolist()
            return self.loss([turns[index] for index in chosen], [replies[index] for index in chosen], done)

        self.to(run.device)
        stage = Stage(name=name, examples=len(turns), epochs=epochs, batch_size=_BATCH_SIZE, max_gradient_norm=5)
        fit(self, loss, [torch.optim.Adam(self.parameters(), _LEARNING_RATE, (0.9, 0.98), fused=True)], stage, run)

    def loss(self, turns: Rows, replies: Rows, done: float) -> Tensor:
        total = []
        for chunk, targets in self._chunks(replies):
            ids = self._tensor([turns[index] for index in chunk])
            total.append(self._reply_loss(self.decoder(targets[:, :-1], self.encoder(ids), ids == PAD), targets))
        return torch.stack(total).sum() / len(turns)

    @torch.no_grad()
    def generate(self, texts: Sequence[str]) -> list[str]:
        """Greedy replies."""
        replies: dict[int, str] = {}
        for chunk, ids in self._chunks([self.featurizer.ids(text) for text in texts]):
            replies.update(zip(chunk, self._greedy(self.encoder(ids), ids == PAD), strict=True))
        return [replies[index] for index in range(len(texts))]

    def _greedy(self, memory: Tensor, padding: Tensor | None) -> list[str]:
        ids = self._tensor([[START]] * len(memory))
        ended = ids == END
        while ids.shape[1] <= MAX_REPLY_PIECES and not ended.all():
            following = self.decoder.output(self.decoder(ids, memory, padding)[:, -1:]).argmax(-1)
            ended |= following == END
            ids = torch.cat([ids, following.masked_fill(ended, END)], dim=1)
        return [self.pieces.text(row) for row in ids.tolist()]

    def _reply_loss(self, states: Tensor, replies: Tensor) -> Tensor:
        real = replies[:, 1:] != PAD
        return functional.cross_entropy(self.decoder.output(states[real]), replies[:, 1:][real], reduction="sum")

    def _chunks(self, rows: Rows) -> Iterator[tuple[list[int], Tensor]]:
        """Rows of like length. Sorting inside a batch saves padding and leaves the batch a fair sample."""
        order = sorted(range(len(rows)), key=lambda index: len(rows[index]))
        for start in range(0, len(order), _CHUNK_SIZE):
            chunk = order[start : start + _CHUNK_SIZE]
            yield chunk, self._tensor([rows[index] for index in chunk])

    def _tensor(self, rows: Rows) -> Tensor:
        return torch.from_numpy(padded(rows)).to(self.decoder.output.weight.device)


class OneHotSeq2Seq(Seq2Seq):
    """The proposed model: all that the decoder learns of the turn is one of K categories."""

    def __init__(self, pairs: Sequence[Exchange], sizes: Sizes, categories: int, recipe: Recipe) -> None:
        super().__init__(pairs, sizes)
        self.recipe = recipe
        self.to_category = nn.Linear(sizes.width, categories)
        self.memories = nn.Parameter(torch.randn(categories, sizes.width))

    def forward(self, ids: Tensor) -> Tensor:
        """The logits of the categories."""
        real = (ids != PAD)[..., None]
        logits: Tensor = self.to_category((self.encoder(ids) * real).sum(1) / real.sum(1))
        return logits

    def category_logits(self, turns: Rows) -> Tensor:
        chunks, logits = zip(*((chunk, self(ids)) for chunk, ids in self._chunks(turns)), strict=True)
        return torch.cat(logits)[torch.tensor([index for chunk in chunks for index in chunk]).argsort()]

    def loss(self, turns: Rows, replies: Rows, done: float) -> Tensor:
        logits = self.category_logits(turns)
        memory = (functional.gumbel_softmax(logits, hard=True) @ self.memories)[:, None]
        total = []
        for chunk, targets in self._chunks(replies):
            masked = torch.rand(len(chunk), 1, device=targets.device) < self.recipe.masked_share
            inputs = targets[:, :-1].masked_fill(masked, self.decoder.mask_id)
            total.append(self._reply_loss(self.decoder(inputs, memory[chunk]), targets))
        loss = torch.stack(total).sum() / len(turns)
        if done < self.recipe.uniform_until:
            # KL(uniform || the batch's mean posterior), less a constant.
            loss = loss - self.recipe.uniform_weight * (logits.softmax(-1).mean(0) + 1e-9).log().mean()
        return loss

    @torch.no_grad()
    def categorise(self, texts: Sequence[str]) -> list[int]:
        return self.category_logits([self.featurizer.ids(text) for text in texts]).argmax(-1).tolist()

    @torch.no_grad()
    def generate(self, texts: Sequence[str]) -> list[str]:
        replies = self._greedy(self.memories[:, None], None)
        return [replies[category] for category in self.categorise(texts)]


class NextPiece(nn.Module):
    """The paper's decoder, as the runtime calls every decoder."""

    def __init__(self, model: OneHotSeq2Seq) -> None:
        super().__init__()
        self.decoder, self.memories = model.decoder, model.memories

    def forward(self, condition: Tensor, ids: Tensor) -> Tensor:
        logits: Tensor = self.decoder.output(self.decoder(ids, self.memories[condition][:, None])[:, -1])
        return logits
