"""The paper's measures of a classifier and of generated turns."""

from collections.abc import Hashable, Sequence
from itertools import pairwise
from typing import NamedTuple

import torch
from sklearn.metrics import precision_recall_fscore_support
from torch import Tensor
from torch.nn.functional import cosine_similarity, normalize

from dialog_training.acts.examples import Examples
from dialog_training.acts.network import ActNetwork


class Scores(NamedTuple):
    """Means over the acts, weighted by each act's number of examples. Recall is therefore also the accuracy."""

    precision: float
    recall: float
    f1: float


class Relevance(NamedTuple):
    average: float
    greedy: float
    extrema: float


def scores(network: ActNetwork, examples: Examples) -> Scores:
    """How well the network finds the examples' acts. For generated turns, those are the acts asked for."""
    figures = precision_recall_fscore_support(
        *_wanted_and_found(network, examples), average="weighted", zero_division=0
    )
    return Scores(*map(float, figures[:3]))


def scores_by_act(network: ActNetwork, examples: Examples, acts: Sequence[str]) -> dict[str, Scores]:
    """The same for each act that the examples have."""
    wanted, found = _wanted_and_found(network, examples)
    present = sorted(set(wanted) & set(range(len(acts))))
    figures = precision_recall_fscore_support(wanted, found, labels=present, zero_division=0)
    return {acts[act]: Scores(*map(float, row)) for act, *row in zip(present, *figures[:3], strict=True)}


def _wanted_and_found(network: ActNetwork, examples: Examples) -> tuple[list[int], list[int]]:
    return examples.acts.tolist(), network.probabilities(examples).argmax(-1).tolist()


def distinct(turns: Sequence[Sequence[Hashable]]) -> tuple[float, float]:
    """Distinct-1 and Distinct-2: the share of all words, and of all pairs of neighbours, that differ."""
    singles = [word for turn in turns for word in turn]
    pairs = [pair for turn in turns for pair in pairwise(turn)]
    return len(set(singles)) / max(len(singles), 1), len(set(pairs)) / max(len(pairs), 1)


def relevance(generated: Sequence[Tensor], references: Sequence[Tensor]) -> Relevance:
    """Embedding Average, Greedy Matching and Vector Extrema of turns as word vectors. An empty turn scores 0."""
    total = torch.zeros(3)
    for ours, theirs in zip(generated, references, strict=True):
        if len(ours) and len(theirs):
            alike = normalize(ours, dim=1) @ normalize(theirs, dim=1).T
            average = cosine_similarity(ours.mean(0), theirs.mean(0), dim=0)
            greedy = (alike.amax(0).mean() + alike.amax(1).mean()) / 2
            total += torch.stack([average, greedy, cosine_similarity(_extrema(ours), _extrema(theirs), dim=0)])
    return Relevance(*(total / len(references)).tolist())


def _extrema(vectors: Tensor) -> Tensor:
    return vectors.gather(0, vectors.abs().argmax(0, keepdim=True))[0]
