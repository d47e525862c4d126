"""What each use of unlabelled text gains on Switchboard: python -m benchmarks.acts.augmentation DATA

A sample of the conversations keeps its labels, and the rest is unlabelled. The seeds of the classifier share that
sample, the pretrained classifier and the GAN.
"""

import argparse
import random
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

import numpy as np
import torch
from scipy import stats

from benchmarks.acts.swda import read_split
from dialog_runtime.chatlog import Conversation
from dialog_training.acts.adversarial import train_gan
from dialog_training.acts.augmentation import draw, generate_pool
from dialog_training.acts.classifier import Augmentation, Start, discount_common_acts, train_classifier
from dialog_training.acts.corpus import Corpus, Source, prepare
from dialog_training.acts.examples import NO_ACT, Examples, encode
from dialog_training.acts.generator import pretrain_generator, train_generator
from dialog_training.acts.metrics import scores, scores_by_act
from dialog_training.acts.network import ActNetwork
from dialog_training.acts.pretraining import pretrain_classifier
from dialog_training.acts.recipe import Recipe, SelfTrainingRecipe
from dialog_training.acts.self_training import self_train
from dialog_training.loop import Run, reseed

RECIPE = Recipe()
SHARE = 0.3
RARE_ACT_BOOST = 0.5
BASELINE = "Labels alone"
PRETRAINED = "Pretrained"


def with_labels_of_a_sample(corpus: Corpus, fraction: float, seed: int) -> Corpus:
    """As if only some conversations had been labelled: an act that they lack is unknown."""
    sizes = torch.tensor([len(messages) for messages in corpus.conversations])
    sample = random.Random(seed).sample(range(len(sizes)), round(fraction * len(sizes)))
    hidden = ~torch.isin(torch.repeat_interleave(sizes), torch.tensor(sample))
    known = corpus.messages.acts[~hidden].unique()
    numbers = torch.full((len(corpus.acts) + 1,), NO_ACT)  # NO_ACT is -1, so it looks up the extra last entry.
    numbers[known] = torch.arange(len(known))
    messages = replace(
        corpus.messages,
        acts=numbers[corpus.messages.acts].masked_fill(hidden, NO_ACT),
        earlier_acts=numbers[corpus.messages.earlier_acts].masked_fill(hidden[:, None], NO_ACT),
    )
    return replace(corpus, acts=tuple(corpus.acts[act] for act in known), messages=messages, masked_messages=messages)


class Methods:
    """Ways to train on one sample. Each gets its own folder of checkpoints."""

    def __init__(self, whole: Corpus, start: Start, fraction: float, run: Run) -> None:
        self.corpus = with_labels_of_a_sample(whole, fraction, run.seed)
        self._whole, self._start, self._shared = whole, start, run
        self._folder = run.checkpoints and run.checkpoints / f"{fraction}-{run.seed}"

    def labels_alone(self, seed: int) -> ActNetwork:
        return train_classifier(self.corpus, Start(RECIPE.classifier), self._run(seed), name="baseline")

    def pretrained(self, seed: int) -> ActNetwork:
        return train_classifier(self.corpus, self._start, self._run(seed))

    def self_training(self, seed: int) -> ActNetwork:
        teacher = self.pretrained(seed)
        return self_train(self.corpus, teacher, self._start.recipe, SelfTrainingRecipe(), self._run(seed))

    def oversampling(self, seed: int) -> ActNetwork:
        real = self.corpus.examples
        reseed(self._run(seed), "oversampling")
        return self._mixed(real[draw(real, RECIPE.pool.size(len(real)), RARE_ACT_BOOST)], seed, "oversampling")

    def gan(self, seed: int) -> ActNetwork:
        return self._mixed(self._generated, seed, "generated")

    @cached_property
    def _generated(self) -> Examples:
        corpus, real, run = self.corpus, self.corpus.examples, self._run(0)
        pretrained = pretrain_generator(self._whole, RECIPE.generator, self._shared)
        tuned = train_generator(corpus, real, RECIPE.generator, run, pretrained)
        gan = train_gan(corpus, real, tuned, RECIPE.adversarial, run)
        return generate_pool(gan, real, RECIPE.pool, run, checker=self.pretrained(0))

    def _mixed(self, pool: Examples, seed: int, name: str) -> ActNetwork:
        mixed = Augmentation(pool, SHARE)
        return train_classifier(self.corpus, self._start, self._run(seed), augmentation=mixed, name=name)

    def _run(self, seed: int) -> Run:
        return Run(seed=seed, checkpoints=self._folder and self._folder / str(seed))


METHODS = {
    BASELINE: Methods.labels_alone,
    PRETRAINED: Methods.pretrained,
    "Pretrained, with self-training": Methods.self_training,
    "Pretrained, with oversampling": Methods.oversampling,
    "Pretrained, with the GAN": Methods.gan,
}


def weighted_and_macro_f1(network: ActNetwork, corpus: Corpus, test: Sequence[Conversation]) -> tuple[float, float]:
    discount_common_acts(network, corpus.examples, RECIPE.classifier.common_act_discount)
    # An act that the sample lacks still counts, as a miss.
    acts = [*corpus.acts, *sorted({str(m.act) for messages in test for m in messages} - set(corpus.acts))]
    examples = encode(test, corpus.featurizer, acts)
    by_act = scores_by_act(network, examples, acts)
    return scores(network, examples).f1, float(np.mean([each.f1 for each in by_act.values()]))


def print_results(title: str, results: dict[str, list[tuple[float, float]]]) -> None:
    """Gains are paired by seed, with Student's 95% interval."""
    print(f"\n| {title} | Weighted F1 | Gain | Gain over {PRETRAINED.lower()} | Macro F1 |")
    for name, runs in results.items():
        weighted, macro = np.array(runs).T
        gains = [weighted - np.array(results[other])[:, 0] for other in (BASELINE, PRETRAINED)]
        shown = [f"{gain.mean():+.4f} ± {stats.t.ppf(0.975, len(gain) - 1) * stats.sem(gain):.4f}" for gain in gains]
        print(f"| {name} | {weighted.mean():.4f} | {' | '.join(shown)} | {macro.mean():.4f} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA", help="holds swda/{train,dev,test}.jsonl.gz")
    parser.add_argument("--fractions", type=float, nargs="+", default=[0.01, 0.05], help="of the conversations")
    parser.add_argument("--sample", type=int, default=0, help="the seed of the sample and of pretraining")
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--split", choices=["dev", "test"], default="dev")
    parser.add_argument("--checkpoints", type=Path, help="a folder to resume from, or to score another split from")
    arguments = parser.parse_args()
    train, test = read_split(arguments.data, "train"), read_split(arguments.data, arguments.split)
    whole = prepare(Source(name="swda", conversations=train), RECIPE)
    whole = replace(whole, masked_messages=whole.messages)  # Masking would hide many words from the generator alone.
    run = Run(seed=arguments.sample, checkpoints=arguments.checkpoints)
    # Pretraining reads no label, but is skipped if there are many.
    start = pretrain_classifier(with_labels_of_a_sample(whole, 0.01, run.seed), RECIPE, run)
    for fraction in arguments.fractions:
        methods = Methods(whole, start, fraction, run)
        results = {
            name: [
                weighted_and_macro_f1(method(methods, seed), methods.corpus, test) for seed in range(arguments.seeds)
            ]
            for name, method in METHODS.items()
        }
        print_results(f"{len(methods.corpus.examples):,} labelled turns", results)


if __name__ == "__main__":
    main()
