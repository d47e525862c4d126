"""The two halves of the paper's Transformer (section 4.2)."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn

from dialog_runtime.models.featurizers import MAX_IDS, PAD


@dataclass(frozen=True)
class Sizes:
    width: int = 300
    feed_forward: int = 500
    heads: int = 6
    encoder_blocks: int = 2
    encoder_dropout: float = 0.2


class Words(nn.Module):
    """Word embeddings with sinusoidal positions."""

    positions: Tensor

    def __init__(self, count: int, width: int) -> None:
        super().__init__()
        self.embedding = nn.Embedding(count, width)
        angles = torch.arange(MAX_IDS + 2)[:, None] / 10_000 ** (torch.arange(0, width, 2) / width)
        self.register_buffer("positions", torch.stack([angles.sin(), angles.cos()], dim=-1).flatten(1))

    def forward(self, ids: Tensor) -> Tensor:
        words: Tensor = self.embedding(ids)
        return words + self.positions[torch.arange(ids.shape[1], device=ids.device)]


class Encoder(nn.Module):
    def __init__(self, words: int, sizes: Sizes) -> None:
        super().__init__()
        self.words = Words(words, sizes.width)
        self.blocks = nn.ModuleList(
            nn.TransformerEncoderLayer(
                sizes.width, sizes.heads, sizes.feed_forward, sizes.encoder_dropout, batch_first=True
            )
            for _ in range(sizes.encoder_blocks)
        )

    def forward(self, ids: Tensor) -> Tensor:
        states: Tensor = self.words(ids)
        for block in self.blocks:
            states = block(states, src_key_padding_mask=ids == PAD)
        return states


class Decoder(nn.Module):
    def __init__(self, pieces: int, sizes: Sizes) -> None:
        super().__init__()
        self.mask_id = pieces
        self.words = Words(pieces + 1, sizes.width)
        self.block = nn.TransformerDecoderLayer(sizes.width, sizes.heads, sizes.feed_forward, 0, batch_first=True)
        self.output = nn.Linear(sizes.width, pieces)

    def forward(self, ids: Tensor, memory: Tensor, memory_padding: Tensor | None = None) -> Tensor:
        """The state after each id; `output` turns a state into the next piece's logits."""
        steps = torch.arange(ids.shape[1], device=ids.device)
        later = steps[None] > steps[:, None]
        states: Tensor = self.block(self.words(ids), memory, later, memory_key_padding_mask=memory_padding)
        return states
