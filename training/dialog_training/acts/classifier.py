"""Trains the classifier on real turns, and on generated ones if there are any."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import torch
from torch import Tensor
from torch.nn import functional

from dialog_runtime.models.featurizers import END, UNKNOWN
from dialog_training.acts.corpus import Corpus
from dialog_training.acts.examples import NO_ACT, Examples
from dialog_training.acts.network import ActNetwork
from dialog_training.acts.recipe import ClassifierRecipe
from dialog_training.loop import Run, fit, reseed


@dataclass(frozen=True)
class Start:
    """A classifier before it has seen a label, and how to train it from there."""

    recipe: ClassifierRecipe
    weights: Mapping[str, Tensor] = field(default_factory=dict)
    """Any that are missing start at random."""


@dataclass(frozen=True)
class Augmentation:
    """Generated turns, and how they enter training."""

    pool: Examples
    share: float = 0.0
    """The paper's Mixed(p): the probability that a batch is replaced by one from the pool."""
    generated_first: bool = False
    """The paper's Pretrain: an extra epoch from the pool comes first."""


def new_network(corpus: Corpus, recipe: ClassifierRecipe, *, classes: int, given_acts: int = 0) -> ActNetwork:
    size, earlier_turns = corpus.featurizer.size, corpus.featurizer.window.earlier_turns
    return ActNetwork(recipe, pieces=size, earlier_turns=earlier_turns, classes=classes, given_acts=given_acts)


def train_classifier(
    corpus: Corpus,
    start: Start,
    run: Run,
    *,
    examples: Examples | None = None,
    augmentation: Augmentation | None = None,
    name: str = "classifier",
) -> ActNetwork:
    """Train on `examples`, or on all labelled turns."""
    recipe = start.recipe
    real = (corpus.examples if examples is None else examples).to(run.device)
    stage = recipe.schedule.stage(name, len(real))
    if augmentation and augmentation.generated_first:
        stage = replace(stage, epochs=stage.epochs + 1)
    reseed(run, "classifier")  # Classifiers that are compared get the same first weights.
    network = new_network(corpus, recipe, classes=len(corpus.acts)).to(run.device)
    network.load_state_dict(start.weights, strict=False)
    if not real.contexts.any():
        # No example has earlier turns, so these filters would stay untrained, and add noise to a bot's answers.
        torch.nn.init.zeros_(network.read_earlier.filters.weight)

    def loss(batch: Tensor, done: float) -> Tensor:
        if augmentation and len(pool := augmentation.pool):
            is_extra_epoch = augmentation.generated_first and done < 1 / stage.epochs
            if is_extra_epoch or torch.rand(()) < augmentation.share:
                return _loss(network, pool.random_batch(batch).to(run.device), recipe)
        return _loss(network, real[batch], recipe)

    fit(network, loss, [recipe.schedule.optimizer_for(network.parameters())], stage, run)
    return network


@torch.no_grad()
def discount_common_acts(network: ActNetwork, examples: Examples, discount: float) -> None:
    """Divide each act's probability by a power of its frequency in `examples`, in place."""
    network.decide.bias.sub_(discount * examples.acts.bincount().log().to(network.decide.bias))


def _loss(network: ActNetwork, batch: Examples, recipe: ClassifierRecipe) -> Tensor:
    batch = _drop_history(batch, recipe.history_dropout)
    earlier = network.read_context(_drop_pieces(batch.contexts, recipe.piece_dropout))
    scores = network.scores(_drop_pieces(batch.turns, recipe.piece_dropout), earlier)
    loss = functional.cross_entropy(scores, batch.acts)
    earlier_acts = batch.earlier_acts[:, : network.earlier_turns].flatten()
    earlier_scores = network.decide_earlier(earlier).flatten(0, 1)
    earlier_loss = functional.cross_entropy(earlier_scores, earlier_acts, ignore_index=NO_ACT, reduction="sum")
    return loss + recipe.earlier_act_weight * earlier_loss / len(earlier_acts)


def _drop_pieces(rows: Tensor, share: float) -> Tensor:
    if not share:
        return rows
    dropped = (torch.rand(rows.shape, device=rows.device) < share) & (rows > END)
    dropped[..., 0] = False  # The speaker's mark.
    return rows.masked_fill(dropped, UNKNOWN)


def _drop_history(batch: Examples, share: float) -> Examples:
    dropped = torch.rand(len(batch), 1, device=batch.acts.device) < share
    return replace(
        batch,
        contexts=batch.contexts.masked_fill(dropped[..., None], 0),
        earlier_acts=batch.earlier_acts.masked_fill(dropped, NO_ACT),
    )
