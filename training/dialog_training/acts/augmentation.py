"""Turns the GAN's output into training data, and chooses how much of it to use."""

from dataclasses import replace

import torch
from torch import Tensor

from dialog_training.acts.adversarial import Gan, train_gan
from dialog_training.acts.classifier import Augmentation, Start, train_classifier
from dialog_training.acts.corpus import Corpus
from dialog_training.acts.examples import Examples
from dialog_training.acts.generator import pretrain_generator, train_generator
from dialog_training.acts.metrics import scores
from dialog_training.acts.network import ActNetwork
from dialog_training.acts.recipe import PoolRecipe, Recipe
from dialog_training.loop import Run, reseed

_BRIEF_EPOCHS = 2


def train_augmenter(corpus: Corpus, examples: Examples, recipe: Recipe, run: Run) -> Gan:
    """Train a generator by likelihood, first on all text if most has no label, and then adversarially."""
    pretrains = recipe.pretraining and corpus.is_mostly_unlabelled
    pretrained = pretrain_generator(corpus, recipe.generator, run) if pretrains else None
    generator = train_generator(corpus, examples, recipe.generator, run, pretrained)
    return train_gan(corpus, examples, generator, recipe.adversarial, run)


def train_checker(corpus: Corpus, examples: Examples, start: Start, recipe: PoolRecipe, run: Run) -> ActNetwork | None:
    """A briefly trained classifier that filters generated turns, or None if the recipe keeps them all."""
    if not recipe.agreed_only:
        return None
    return train_classifier(corpus, _brief(start), run, examples=examples, name="checker")


def agreed(checker: ActNetwork | None, generated: Examples) -> Tensor:
    """True for each turn in which the checker finds the act that was asked for. With no checker, all are true."""
    found = checker.probabilities(generated).argmax(-1) if checker else generated.acts
    return found == generated.acts


def draw(examples: Examples, count: int, rare_act_boost: float = 0.0) -> Tensor:
    """Random indices of examples, with repeats. `PoolRecipe` explains the boost."""
    weights = torch.bincount(examples.acts).double()[examples.acts] ** -rare_act_boost
    return torch.multinomial(weights, count, replacement=True)


def generate_best(gan: Gan, prompts: Examples, candidates: int) -> Examples:
    """For each context and act, the sampled turn that the discriminator likes best."""
    tries = [gan.generator.generate(prompts) for _ in range(candidates)]
    if candidates == 1:
        return tries[0]
    best = torch.stack([gan.discriminator.rewards(generated) for generated in tries]).argmax(0)
    return prompts.with_turns(torch.stack([generated.turns for generated in tries])[best, torch.arange(len(prompts))])


def generate_pool(
    gan: Gan, examples: Examples, recipe: PoolRecipe, run: Run, checker: ActNetwork | None = None
) -> Examples:
    """Generated turns in real contexts. Made once and shared, where the paper samples anew for each batch."""
    reseed(run, "pool")
    prompts = examples[draw(examples, recipe.size(len(examples)), recipe.rare_act_boost)]
    generated = generate_best(gan, prompts.to(run.device), recipe.candidates)
    return generated[agreed(checker, generated)].to("cpu")


def try_shares(corpus: Corpus, start: Start, pool: Examples, shares: tuple[float, ...], run: Run) -> dict[float, float]:
    """The held-out weighted F1 of a briefly trained classifier, for each share of generated batches."""
    brief = _brief(start)
    seen, held_out = corpus.examples[~corpus.held_out], corpus.examples[corpus.held_out].to(run.device)
    trials = {}
    for share in shares:
        network = train_classifier(
            corpus, brief, run, examples=seen, augmentation=Augmentation(pool, share), name=f"trial of p={share}"
        )
        trials[share] = scores(network, held_out).f1
    return trials


def _brief(start: Start) -> Start:
    schedule = replace(start.recipe.schedule, epochs=min(start.recipe.schedule.epochs, _BRIEF_EPOCHS))
    return replace(start, recipe=replace(start.recipe, schedule=schedule))


def best_share(trials: dict[float, float]) -> float:
    """Of equally good shares, the smallest."""
    return max(sorted(trials), key=trials.__getitem__)
