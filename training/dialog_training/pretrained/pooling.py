"""From the states of a sentence's tokens to one vector, in each of the ways that sentence-transformers names."""

from collections.abc import Callable, Sequence

import torch
from torch import Tensor


def _average(states: Tensor, weights: Tensor) -> Tensor:
    return (states * weights).sum(1) / weights.sum(1)


def _places(mask: Tensor) -> Tensor:
    """From 1."""
    return torch.ones_like(mask).cumsum(1)


def _last(mask: Tensor) -> Tensor:
    return mask * (mask.cumsum(1) == mask.sum(1, keepdim=True))


# Each takes the states, and a mask that is 1 for the tokens that count.
MODES: dict[str, Callable[[Tensor, Tensor], Tensor]] = {
    "cls": lambda states, mask: _average(states, mask * (mask.cumsum(1) == 1)),
    "max": lambda states, mask: states.masked_fill(mask == 0, -torch.inf).amax(1),
    "mean": _average,
    "mean_sqrt_len_tokens": lambda states, mask: (states * mask).sum(1) / mask.sum(1).sqrt(),
    "weightedmean": lambda states, mask: _average(states, mask * _places(mask)),
    "lasttoken": lambda states, mask: _average(states, _last(mask)),
}


def pool(states: Tensor, present: Tensor | None, modes: Sequence[str], *, skipped_tokens: int) -> Tensor:
    """The modes' vectors end to end. The first `skipped_tokens` of a row don't count, but its last always does."""
    mask = torch.ones_like(states[..., :1]) if present is None else present[..., None].float()
    if skipped_tokens:
        mask = torch.maximum(mask * (_places(mask) > skipped_tokens), _last(mask))
    return torch.cat([MODES[mode](states, mask) for mode in modes], dim=1)
