"""Tables 1 to 3 of Kawano, Yoshino and Nakamura on Switchboard: python -m benchmarks.acts.paper DATA"""

import argparse
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from scipy.sparse import coo_array
from sklearn.utils.extmath import randomized_svd
from torch import Tensor

from benchmarks.acts.generation import DISTINCT_TURNS
from benchmarks.acts.swda import read_split
from dialog_runtime.models.featurizers import END, PAD
from dialog_training.acts.adversarial import train_gan
from dialog_training.acts.augmentation import generate_pool
from dialog_training.acts.classifier import Augmentation, Start, train_classifier
from dialog_training.acts.corpus import Corpus, Source, prepare
from dialog_training.acts.examples import Examples, encode
from dialog_training.acts.generator import train_generator
from dialog_training.acts.metrics import distinct, relevance, scores, scores_by_act
from dialog_training.acts.network import ActNetwork
from dialog_training.acts.recipe import PAPER, AdversarialRecipe, GeneratorRecipe, Schedule
from dialog_training.loop import Run, reseed, running

# The paper's design (whole words, one earlier turn, no dropout in the CNN) at sizes that one core can train.
SMALL_CNN = replace(
    PAPER.classifier,
    embedding=48,
    filters=128,
    earlier_filters=32,
    hidden=128,
    schedule=Schedule(epochs=2, batch_size=256, learning_rate=5e-3),
)
SMALL = replace(
    PAPER,
    vocabulary=2000,
    classifier=SMALL_CNN,
    generator=GeneratorRecipe(embedding=48, hidden=96, earlier_turns=1),
    adversarial=AdversarialRecipe(rounds=120, pretraining_turns=20_000, learning_rate=1.5e-3, likelihood_weight=0.3),
    pool=replace(PAPER.pool, max_turns=20_000),
)


def word_vectors(corpus: Corpus) -> Tensor:
    """100 dimensions, from the positive mutual information of words at most two apart. The paper names no vectors."""
    turns = corpus.examples.turns[:, 1:].numpy()
    pairs = np.concatenate([np.stack([turns[:, :-gap].ravel(), turns[:, gap:].ravel()]) for gap in (1, 2)], axis=1)
    pairs = pairs[:, ~np.isin(pairs, [PAD, END]).any(0)]
    counts = coo_array((np.ones(pairs.shape[1]), tuple(pairs)), shape=(corpus.featurizer.size,) * 2).tocsr()
    counts = (counts + counts.T).tocoo()
    totals = counts.sum(0)
    counts.data = np.log(counts.data * totals.sum() / totals[counts.row] / totals[counts.col]).clip(min=0)
    vectors, strengths, _ = randomized_svd(counts.tocsr(), 100, random_state=0)
    return torch.from_numpy(vectors * np.sqrt(strengths)).float()


def word_ids(examples: Examples) -> list[list[int]]:
    return [row[1 : row.index(END)] for row in examples.turns.tolist()]


def print_row(name: str, *figures: float | None) -> None:
    print(f"| {name} |", " | ".join("" if figure is None else f"{figure:.4f}" for figure in figures), "|", flush=True)


def print_table_1(
    rows: dict[str, tuple[float | None, Examples]], test: Examples, judge: ActNetwork, vectors: Tensor
) -> None:
    print("| Table 1 | Perplexity | Average | Greedy | Extrema | Distinct-1 | Distinct-2 | Accuracy |")
    references = [vectors[turn] for turn in word_ids(test)]
    for name, (perplexity, examples) in rows.items():
        turns = word_ids(examples)
        relevances = relevance([vectors[turn] for turn in turns], references)
        print_row(name, perplexity, *relevances, *distinct(turns[:DISTINCT_TURNS]), scores(judge, examples).recall)


def print_table_2(plain: Examples, adversarial: Examples, judge: ActNetwork, acts: tuple[str, ...]) -> None:
    print("\n| Table 2 | Turns | Precision | Recall | F1 | F1 gained |")
    before, counts = scores_by_act(judge, plain, acts), plain.acts.bincount()
    for act, after in scores_by_act(judge, adversarial, acts).items():
        print_row(f"{act} | {counts[acts.index(act)]}", *after, after.f1 - before[act].f1)
    overall = scores(judge, adversarial)
    print_row(f"Weighted mean | {len(plain)}", *overall, overall.f1 - scores(judge, plain).f1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA", help="holds swda/{train,test}.jsonl.gz")
    parser.add_argument("--full-size", action="store_true", help="use the paper's sizes, which want a GPU")
    parser.add_argument("--conversations", type=int, help="train on only the first so many")
    parser.add_argument("--seeds", type=int, default=2, help="for table 3")
    parser.add_argument("--device", default="cpu")
    parser.add_argument("--checkpoints", type=Path, help="a folder to resume the generators from")
    arguments = parser.parse_args()
    recipe = PAPER if arguments.full_size else SMALL
    run = Run(device=arguments.device, checkpoints=arguments.checkpoints)
    train, test_conversations = read_split(arguments.data, "train"), read_split(arguments.data, "test")
    corpus = prepare(Source(name="swda", conversations=train[: arguments.conversations], public=True), recipe)
    test = encode(test_conversations, corpus.featurizer, corpus.acts).to(run.device)
    test = test.labelled()  # A few conversations may lack an act, which no generator can then be asked for.
    with running(run):
        judge = train_classifier(corpus, Start(recipe.classifier), replace(run, seed=1000), name="judge")
        plain = train_generator(corpus, corpus.examples, recipe.generator, run)
        implicit, explicit = (
            train_gan(corpus, corpus.examples, plain, replace(recipe.adversarial, kind=kind), run)
            for kind in ("implicit", "explicit")
        )
        reseed(run, "tables")
        rows = {
            "Real turns": (None, test),
            "Likelihood, greedy": (plain.perplexity(test), plain.generate(test, greedy=True)),
        }
        for name, generator in {
            "Likelihood": plain,
            "Implicit": implicit.generator,
            "Explicit": explicit.generator,
        }.items():
            rows[name] = generator.perplexity(test), generator.generate(test)
        print_table_1(rows, test, judge, word_vectors(corpus))
        print_table_2(rows["Likelihood"][1], rows["Explicit"][1], judge, corpus.acts)

        print("\n| Table 3 | Precision | Recall | F1 | Lowest F1 | Highest F1 |")
        pool = generate_pool(explicit, corpus.examples, recipe.pool, run)
        schedules = {"Pretrain": Augmentation(pool, generated_first=True)}
        schedules |= {f"Mixed({share})": Augmentation(pool, share) for share in recipe.shares}
        for name, augmentation in schedules.items():
            runs = [Run(seed=seed, device=run.device) for seed in range(arguments.seeds)]
            results = np.array(
                [
                    scores(train_classifier(corpus, Start(recipe.classifier), each, augmentation=augmentation), test)
                    for each in runs
                ]
            )
            print_row(name, *results.mean(0), results[:, 2].min(), results[:, 2].max())


if __name__ == "__main__":
    main()
