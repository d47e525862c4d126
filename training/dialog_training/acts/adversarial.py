"""SeqGAN: the generator learns by policy gradient from a discriminator's reward for each whole turn."""

import math
from copy import deepcopy
from dataclasses import replace

import torch
from torch import Tensor, nn
from torch.nn import functional

from dialog_training.acts.classifier import new_network
from dialog_training.acts.corpus import Corpus
from dialog_training.acts.examples import Examples
from dialog_training.acts.generator import Generator, pieces_per_turn
from dialog_training.acts.recipe import MAX_GRADIENT_NORM, AdversarialRecipe
from dialog_training.loop import Run, Stage, fit, reseed

_ROUNDS_PER_CHECKPOINT = 100


class Discriminator(nn.Module):
    """Tells real turns from generated ones.

    The explicit kind has a class for each act, and one more for generated turns. The implicit kind is given the act,
    and has two classes: real and generated.
    """

    def __init__(self, corpus: Corpus, recipe: AdversarialRecipe) -> None:
        super().__init__()
        self.explicit = recipe.kind == "explicit"
        self.generated_class = len(corpus.acts) if self.explicit else 1
        self.network = new_network(
            corpus,
            recipe.discriminator,
            classes=self.generated_class + 1,
            given_acts=0 if self.explicit else len(corpus.acts),
        )

    def loss(self, real: Examples, generated_turns: Tensor) -> Tensor:
        """The loss on the real turns, and on one generated turn for each of their contexts."""
        earlier = self.network.read_context(real.contexts).repeat(2, 1, 1)
        scores = self.network.scores(torch.cat([real.turns, generated_turns]), earlier, real.acts.repeat(2))
        targets = torch.cat([self._real_classes(real), torch.full_like(real.acts, self.generated_class)])
        return functional.cross_entropy(scores, targets)

    def rewards(self, examples: Examples) -> Tensor:
        """The paper's Q: the probability that each turn is a real one with its act."""
        return self.network.probabilities(examples).gather(1, self._real_classes(examples)[:, None])[:, 0]

    def _real_classes(self, examples: Examples) -> Tensor:
        return examples.acts if self.explicit else torch.zeros_like(examples.acts)


class Gan(nn.Module):
    def __init__(self, generator: Generator, discriminator: Discriminator) -> None:
        super().__init__()
        self.generator = generator
        self.discriminator = discriminator


def train_gan(corpus: Corpus, examples: Examples, pretrained: Generator, recipe: AdversarialRecipe, run: Run) -> Gan:
    """Pretrain a discriminator, then train it and a copy of the generator against each other."""
    real = examples.to(run.device)
    # cuDNN warns unless a GRU's weights are one block of memory. Copying splits them, and `to` joins them again.
    gan = Gan(deepcopy(pretrained).to(run.device), _pretrain_discriminator(corpus, real, pretrained, recipe, run))
    mean_length = pieces_per_turn(examples)

    def loss(batch: Tensor, done: float) -> Tensor:
        shown = real.random_batch(batch)
        gan.generator.dropout.eval()  # The gradient must be that of the policy which sampled.
        generated = gan.generator.generate(Examples.join([shown] * recipe.samples))
        rewards = gan.discriminator.rewards(generated).view(recipe.samples, -1)
        advantages = (rewards - rewards.mean(0)).flatten()
        policy = -(advantages * gan.generator.log_likelihoods(generated)).mean()
        gan.generator.dropout.train()
        # Likelihood keeps the generator from collapsing into the few turns that please the discriminator most.
        likelihood = gan.generator.loss(shown, mean_length)
        discrimination = gan.discriminator.loss(shown, generated.turns[: len(shown)])
        return policy + recipe.likelihood_weight * likelihood + discrimination

    schedule = replace(recipe.discriminator.schedule, learning_rate=recipe.learning_rate)
    rounds = min(recipe.rounds, math.ceil(recipe.max_epochs * len(real) / recipe.batch_size))
    epochs = math.ceil(rounds / _ROUNDS_PER_CHECKPOINT)  # `fit` saves a checkpoint after each epoch.
    stage = Stage(
        name=f"{recipe.kind} adversarial training",
        examples=rounds // epochs * recipe.batch_size,
        epochs=epochs,
        batch_size=recipe.batch_size,
        rate=schedule.rate,
        max_gradient_norm=MAX_GRADIENT_NORM,
    )
    fit(gan, loss, [schedule.optimizer_for(gan.parameters())], stage, run)
    return gan


def _pretrain_discriminator(
    corpus: Corpus, real: Examples, generator: Generator, recipe: AdversarialRecipe, run: Run
) -> Discriminator:
    reseed(run, "discriminator")
    discriminator = Discriminator(corpus, recipe).to(run.device)
    shown = real[torch.randperm(len(real))[: recipe.pretraining_turns]]
    generated = generator.generate(shown).turns
    schedule = recipe.discriminator.schedule
    fit(
        discriminator,
        lambda batch, done: discriminator.loss(shown[batch], generated[batch]),
        [schedule.optimizer_for(discriminator.parameters())],
        schedule.stage(f"{recipe.kind} discriminator", len(shown)),
        run,
    )
    return discriminator
