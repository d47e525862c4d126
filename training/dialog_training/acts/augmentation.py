"""Turns the GAN's output into training data, and chooses how much of it to use."""

from dataclasses import replace

import torch
from torch import Tensor

from dialog_training.acts.adversarial import Gan, train_gan
from dialog_training.acts.classifier import Augmentation, train_classifier
from dialog_training.acts.corpus import Corpus
from dialog_training.acts.examples import Examples
from dialog_training.acts.generator import train_generator
from dialog_training.acts.metrics import scores
from dialog_training.acts.recipe import PoolRecipe, Recipe
from dialog_training.loop import Run, reseed

_TRIAL_EPOCHS = 2


def train_augmenter(corpus: Corpus, examples: Examples, recipe: Recipe, run: Run) -> Gan:
    """Pretrain a generator by likelihood, then train it adversarially."""
    return train_gan(
        corpus, examples, train_generator(corpus, examples, recipe.generator, run), recipe.adversarial, run
    )


def draw(examples: Examples, count: int, rare_act_boost: float = 0.0) -> Tensor:
    """Indices of examples. A boost of 0 keeps the acts' shares, and one of 1 makes them equal."""
    weights = torch.bincount(examples.acts).double()[examples.acts] ** -rare_act_boost
    return torch.multinomial(weights, count, replacement=True)


def generate_best(gan: Gan, prompts: Examples, candidates: int) -> Examples:
    """For each context and act, the sampled turn that the discriminator likes best."""
    tries = [gan.generator.generate(prompts) for _ in range(candidates)]
    if candidates == 1:
        return tries[0]
    best = torch.stack([gan.discriminator.rewards(generated) for generated in tries]).argmax(0)
    return prompts.saying(torch.stack([generated.turns for generated in tries])[best, torch.arange(len(prompts))])


def generate_pool(gan: Gan, examples: Examples, recipe: PoolRecipe, run: Run) -> Examples:
    """Generated turns in real contexts. Made once and shared, where the paper samples anew for each batch."""
    reseed(run, "pool")
    prompts = examples[draw(examples, recipe.size(len(examples)), recipe.rare_act_boost)]
    return generate_best(gan, prompts.to(run.device), recipe.candidates).to("cpu")


def try_shares(corpus: Corpus, pool: Examples, recipe: Recipe, run: Run) -> dict[float, float]:
    """The held-out weighted F1 of a briefly trained classifier, for each p of Mixed(p)."""
    schedule = recipe.classifier.schedule
    brief = replace(recipe.classifier, schedule=replace(schedule, epochs=min(schedule.epochs, _TRIAL_EPOCHS)))
    seen, held_out = corpus.examples[~corpus.held_out], corpus.examples[corpus.held_out].to(run.device)
    trials = {}
    for share in recipe.shares:
        network = train_classifier(
            corpus, brief, run, examples=seen, augmentation=Augmentation(pool, share), name=f"trial of p={share}"
        )
        trials[share] = scores(network, held_out).f1
    return trials


def best_share(trials: dict[float, float]) -> float:
    """Of equally good shares, the smallest."""
    return max(sorted(trials), key=trials.__getitem__)
