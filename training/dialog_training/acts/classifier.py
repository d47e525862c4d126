"""Trains the classifier on real turns, and on made-up ones under the paper's two schedules."""

from dataclasses import dataclass, replace

import torch
from torch import Tensor
from torch.nn import functional

from dialog_training.acts.corpus import Corpus
from dialog_training.acts.examples import NO_ACT, Examples
from dialog_training.acts.network import ActNetwork
from dialog_training.acts.recipe import ClassifierRecipe
from dialog_training.loop import Run, fit, reseed


@dataclass(frozen=True)
class Augmentation:
    pool: Examples
    share: float = 0.0
    """Mixed(p): the probability that a batch is replaced by one from the pool."""
    pretrain: bool = False
    """Pretrain: an epoch from the pool comes first."""


def train_classifier(
    corpus: Corpus,
    recipe: ClassifierRecipe,
    run: Run,
    *,
    examples: Examples | None = None,
    augmentation: Augmentation | None = None,
    name: str = "classifier",
) -> ActNetwork:
    """Train on `examples`, or on the whole corpus."""
    real = (corpus.examples if examples is None else examples).to(run.device)
    stage = recipe.schedule.stage(name, len(real))
    if augmentation and augmentation.pretrain:
        stage = replace(stage, epochs=stage.epochs + 1)
    reseed(run, "classifier")  # Rivals start alike, so that they differ by their data alone.
    network = ActNetwork(
        recipe,
        pieces=corpus.featurizer.size,
        earlier_turns=corpus.featurizer.window.earlier_turns,
        classes=len(corpus.acts),
    ).to(run.device)

    def loss(batch: Tensor, done: float) -> Tensor:
        if augmentation and len(pool := augmentation.pool):
            pretraining = augmentation.pretrain and done < 1 / stage.epochs
            if pretraining or torch.rand(()) < augmentation.share:
                return _loss(network, pool.drawn(batch).to(run.device), recipe)
        return _loss(network, real[batch], recipe)

    fit(network, loss, [recipe.schedule.optimizer_for(network.parameters())], stage, run)
    return network


@torch.no_grad()
def discount_common_acts(network: ActNetwork, examples: Examples, discount: float) -> None:
    """Divide each act's probability by a power of its frequency. Close calls then go to the rarer act."""
    network.decide.bias.sub_(discount * examples.acts.bincount().log().to(network.decide.bias))


def _loss(network: ActNetwork, batch: Examples, recipe: ClassifierRecipe) -> Tensor:
    batch = _forgetting(batch, recipe.history_dropout)
    earlier = network.read_context(batch.contexts)
    scores = network.scores(batch.turns, earlier)
    loss = functional.cross_entropy(scores, batch.acts)
    earlier_acts = batch.earlier_acts[:, : network.earlier_turns].flatten()
    earlier_scores = network.decide_earlier(earlier).flatten(0, 1)
    earlier_loss = functional.cross_entropy(earlier_scores, earlier_acts, ignore_index=NO_ACT, reduction="sum")
    return loss + recipe.earlier_act_weight * earlier_loss / len(earlier_acts)


def _forgetting(batch: Examples, share: float) -> Examples:
    forgets = torch.rand(len(batch), 1, device=batch.acts.device) < share
    return replace(
        batch,
        contexts=batch.contexts.masked_fill(forgets[..., None], 0),
        earlier_acts=batch.earlier_acts.masked_fill(forgets, NO_ACT),
    )
