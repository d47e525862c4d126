"""A head that scores a sentence by its cosine to one vector for each category.

Unlike a free linear head, it gives a turn that is far from every category no high logit, which rejection relies on.
"""

from dataclasses import replace

import torch
from torch import Tensor, nn
from torch.nn import functional

from dialog_training.loop import Run, Stage, fit

_STEPS = 50
_BATCH_SIZE = 1500
_RATE = 2e-3


class Prototypes(nn.Module):
    def __init__(self, vectors: Tensor, targets: Tensor, *, scale: float) -> None:
        """Each starts as the mean of its category. "Out of scope" may have no turns, and then points away from all."""
        super().__init__()
        self.scale = scale
        self.directions = nn.Parameter(functional.normalize(targets.T @ vectors - 1e-3 * vectors.mean(0)))

    @property
    def weight(self) -> Tensor:
        return self.scale * functional.normalize(self.directions)

    def forward(self, vectors: Tensor) -> Tensor:
        return vectors @ self.weight.T


def fit_prototypes(vectors: Tensor, targets: Tensor, run: Run, *, scale: float) -> Prototypes:
    """A logistic regression on fixed vectors, in a fraction of a second."""
    head = Prototypes(vectors, targets, scale=scale)
    epochs = max(1, _STEPS // -(-len(vectors) // _BATCH_SIZE))
    fit(
        head,
        lambda batch, _: functional.cross_entropy(head(vectors[batch]), targets[batch]),
        [torch.optim.Adam(head.parameters(), _RATE)],
        Stage(name="prototypes", examples=len(vectors), epochs=epochs, batch_size=_BATCH_SIZE),
        replace(run, checkpoints=None, show_progress=False),
    )
    return head
