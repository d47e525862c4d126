"""What augmentation gains on a fraction of Switchboard: python -m benchmarks.acts.augmentation DATA --fraction 0.01"""

import argparse
import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import torch
from scipy import stats

from dialog_runtime.logs.reader import read_conversations
from dialog_runtime.models.featurizers import END, UNKNOWN
from dialog_runtime.text.chatlog import Conversation
from dialog_runtime.text.words import words
from dialog_training.acts.adversarial import Gan, train_gan
from dialog_training.acts.augmentation import best_share, draw, generate_pool, try_shares
from dialog_training.acts.classifier import Augmentation, train_classifier
from dialog_training.acts.corpus import Corpus, Source, prepare
from dialog_training.acts.examples import Examples, encode
from dialog_training.acts.generator import Generator, train_generator
from dialog_training.acts.metrics import distinct, scores, scores_by_act
from dialog_training.acts.recipe import Recipe, Schedule
from dialog_training.loop import Run, reseed

RECIPE = Recipe()
SMALL_CLASSIFIER = replace(
    RECIPE.classifier,
    embedding=32,
    filters=96,
    earlier_filters=16,
    hidden=64,
    schedule=replace(RECIPE.classifier.schedule, epochs=2, min_steps=500),
)
JUDGE = replace(RECIPE.adversarial.discriminator, schedule=Schedule(epochs=2, batch_size=256, learning_rate=5e-3))
BASELINE = "No augmentation"
CONTROL_SHARE = 0.3
WORD_DROPOUT = 0.15
RARE_ACT_BOOST = 0.5


@dataclass(frozen=True)
class Setting:
    """A sample of the data, and the ways to augment it that learned from that sample alone."""

    corpus: Corpus
    rivals: dict[str, Augmentation | None]
    chosen: str
    """The rival that `train-acts` would choose."""


def without_some_words(examples: Examples) -> Examples:
    dropped = (torch.rand(examples.turns.shape) < WORD_DROPOUT) & (examples.turns > END)
    dropped[:, 0] = False
    return examples.saying(examples.turns.masked_fill(dropped, UNKNOWN))


def gan_name(share: float) -> str:
    return f"GAN, Mixed({share})" if share else BASELINE


def build_setting(
    sample: Sequence[Conversation], test: Sequence[Conversation], run: Run, *, judge: bool, variants: bool
) -> Setting:
    corpus = prepare(Source(name="swda", conversations=sample), RECIPE, seed=run.seed)
    real, seen = corpus.examples, corpus.masked[~corpus.held_out]
    plain = train_generator(corpus, seen, RECIPE.generator, run)
    gan = train_gan(corpus, seen, plain, RECIPE.adversarial, run)
    if judge:
        judge_generators(
            corpus, encode(test, corpus.featurizer, corpus.acts), {"Likelihood": plain, "GAN": gan.generator}
        )
    pool = generate_pool(gan, seen, RECIPE.pool, run)
    pools = {
        "Oversampling rare acts": real[draw(real, len(pool), RARE_ACT_BOOST)],
        "Word dropout": without_some_words(real[draw(real, len(pool))]),
        "Generator without the GAN": generate_pool(Gan(plain, gan.discriminator), seen, RECIPE.pool, run),
    }
    rivals: dict[str, Augmentation | None] = {gan_name(share): Augmentation(pool, share) for share in RECIPE.shares}
    if variants:
        pools["GAN, filtered"] = generate_pool(gan, seen, replace(RECIPE.pool, candidates=2), run)
        pools["GAN, favouring rare acts"] = generate_pool(
            gan, seen, replace(RECIPE.pool, rare_act_boost=RARE_ACT_BOOST), run
        )
        rivals["GAN, Pretrain"] = Augmentation(pool, pretrain=True)
    rivals |= {name: Augmentation(turns, CONTROL_SHARE) for name, turns in pools.items()}
    return Setting(corpus, rivals, gan_name(best_share(try_shares(corpus, pool, RECIPE, run))))


def judge_generators(corpus: Corpus, test: Examples, generators: dict[str, Generator]) -> None:
    judge = train_classifier(corpus, JUDGE, Run(seed=1000))
    reseed(Run(), "judging")
    for name, examples in {"Real": test, **{name: each.generate(test) for name, each in generators.items()}}.items():
        _, pairs = distinct([words(corpus.featurizer.text(row).lower()) for row in examples.turns[:2300].tolist()])
        print(
            f"{name} turns: {scores(judge, examples).recall:.4f} have the act asked for; Distinct-2 {pairs:.4f}",
            flush=True,
        )


def print_results(results: dict[str, list[tuple[float, float]]]) -> None:
    """Gains are paired by seed, with Student's 95% interval."""
    print("| | Weighted F1 | Gain | Macro F1 |")
    baseline = np.array(results[BASELINE])[:, 0]
    for name, runs in results.items():
        weighted, macro = np.array(runs).T
        gains = weighted - baseline
        margin = stats.t.ppf(0.975, len(gains) - 1) * stats.sem(gains)
        print(f"| {name} | {weighted.mean():.4f} | {gains.mean():+.4f} ± {margin:.4f} | {macro.mean():.4f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA", help="holds swda/{train,dev,test}.jsonl.gz")
    parser.add_argument("--fraction", type=float, required=True, help="of the conversations")
    parser.add_argument("--sample", type=int, default=0, help="the seed of the sample and of its generator")
    parser.add_argument("--seeds", type=int, default=5, help="classifiers for each way to augment")
    parser.add_argument("--full-size", action="store_true", help="compare with the default classifier")
    parser.add_argument("--variants", action="store_true", help="also try Pretrain, filtering and favouring rare acts")
    parser.add_argument("--split", choices=["dev", "test"], default="dev")
    parser.add_argument("--checkpoints", type=Path, help="a folder to resume this sample's generator from")
    arguments = parser.parse_args()
    train, test = (
        list(read_conversations(arguments.data / "swda" / f"{split}.jsonl.gz")) for split in ("train", arguments.split)
    )
    whole = arguments.fraction == 1
    sample = train if whole else random.Random(arguments.sample).sample(train, round(arguments.fraction * len(train)))
    setting = build_setting(
        sample,
        test,
        Run(seed=arguments.sample, checkpoints=arguments.checkpoints),
        judge=whole,
        variants=arguments.variants,
    )
    corpus = setting.corpus
    print(f"{len(corpus.examples):,} turns, on which train-acts chooses: {setting.chosen}", flush=True)
    # An act that the sample lacks still counts, as a miss.
    acts = [*corpus.acts, *sorted({str(m.act) for messages in test for m in messages} - set(corpus.acts))]
    examples = encode(test, corpus.featurizer, acts)
    classifier = RECIPE.classifier if arguments.full_size else SMALL_CLASSIFIER
    results = defaultdict(list)
    for seed in range(arguments.seeds):
        for name, augmentation in setting.rivals.items():
            network = train_classifier(corpus, classifier, Run(seed=seed), augmentation=augmentation)
            by_act = scores_by_act(network, examples, acts)
            results[name].append((scores(network, examples).f1, float(np.mean([each.f1 for each in by_act.values()]))))
            print(f"Seed {seed}, {name}: {results[name][-1][0]:.4f}", flush=True)
    print_results(results)


if __name__ == "__main__":
    main()
