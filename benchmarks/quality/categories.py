"""Categories and replies on MultiWOZ, ours beside the paper's and its baselines.

    python -m benchmarks.quality.paper_runs DATA WORK     # first: the published model
    python -m benchmarks.quality.categories DATA WORK

The default model's bots are trained into WORK, unless they are there already.
"""

import argparse
import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations
from pathlib import Path

import numpy as np
from scipy import sparse, stats
from scipy.special import gammaln
from sklearn.cluster import KMeans
from sklearn.decomposition import MiniBatchNMF
from sklearn.feature_extraction.text import CountVectorizer, TfidfTransformer

from benchmarks.quality.multiwoz import MultiWoz
from dialog_runtime import Bot
from dialog_runtime.chatlog import exchanges
from dialog_runtime.logs.reader import read_conversations
from dialog_runtime.text.words import tokens
from dialog_runtime.tools.prediction import predictor
from dialog_training.corpus.sources import read_sources
from dialog_training.evaluation.bleu import bleu2
from dialog_training.evaluation.measures import caught_share, clustering_scores
from dialog_training.loop import Run
from dialog_training.options import Options
from dialog_training.pipeline import train_bot
from dialog_training.replies.banks import rank_by_bleu

SEEDS = range(3)
CLUSTERS = 50
COLUMNS = ["categories_used", "homogeneity", "completeness", "nmi", "bcubed_f1"]


def gsdmm(train: sparse.csr_matrix, test: sparse.csr_matrix, seed: int) -> np.ndarray:
    """A Dirichlet multinomial mixture (alpha = beta = 0.1), by Gibbs sampling in blocks of 256 turns."""
    chance, smoothing = np.random.default_rng(seed), 0.1
    members = np.eye(CLUSTERS)[chance.integers(CLUSTERS, size=train.shape[0])]
    sizes, counts = members.sum(axis=0), train.T @ members

    def log_odds(turns: sparse.csr_matrix) -> np.ndarray:
        totals = counts.sum(axis=0) + smoothing * len(counts)
        lengths = np.asarray(turns.sum(axis=1))
        return (
            np.log(sizes + smoothing)
            + turns @ np.log(counts + smoothing)
            - (gammaln(totals + lengths) - gammaln(totals))
        )

    for _ in range(15):
        for start in range(0, train.shape[0], 256):
            turns, own = train[start : start + 256], members[start : start + 256]
            sizes, counts = sizes - own.sum(axis=0), counts - turns.T @ own
            own[:] = np.eye(CLUSTERS)[(log_odds(turns) + chance.gumbel(size=own.shape)).argmax(axis=1)]
            sizes, counts = sizes + own.sum(axis=0), counts + turns.T @ own
    return log_odds(test).argmax(axis=1)


def baselines(corpus: MultiWoz) -> dict[str, list[np.ndarray]]:
    counter = CountVectorizer(analyzer=lambda text: tokens(text.lower()), binary=True)
    train, test = counter.fit_transform(pair.turn for pair in corpus.pairs), counter.transform(corpus.turns)
    weighting = TfidfTransformer().fit(train)
    weighted, weighted_test = weighting.transform(train), weighting.transform(test)
    factors = (MiniBatchNMF(CLUSTERS, init="random", max_iter=5, random_state=seed).fit(weighted) for seed in SEEDS)
    return {
        "k-means": [
            KMeans(CLUSTERS, max_iter=50, random_state=seed).fit(weighted).predict(weighted_test) for seed in SEEDS
        ],
        "NMF": [model.transform(weighted_test).argmax(axis=1) for model in factors],
        "GSDMM": [gsdmm(train, test, seed) for seed in SEEDS],
    }


def default_bot(corpus: MultiWoz, work: Path, categories: int, seed: int = 0) -> Path:
    if not (bot := work / f"default-{categories}-seed{seed}").exists():
        train_bot(read_sources([corpus.train_file]), bot, Options(categories=categories), Run(seed=seed))
    return bot


def predicted(corpus: MultiWoz, bot: Path, field: str) -> list[str]:
    predict = predictor(bot, field)
    return [line for log in read_conversations(corpus.test_file) for line in predict(log)]


def after_own_replies(corpus: MultiWoz, bot: Bot) -> Iterator[str]:
    for number, log in enumerate(read_conversations(corpus.test_file)):
        yield from (bot.respond(pair.turn, session=str(number)).top_categories[0][0] for pair in exchanges(log))


def show_clusterings(corpus: MultiWoz, systems: dict[str, list[Sequence]]) -> None:
    print(f"\n| | {' | '.join(COLUMNS)} |")
    for name, runs in systems.items():
        labelled = ([pair for pair in zip(corpus.acts, run, strict=True) if pair[0]] for run in runs)
        scores = np.array(
            [[clustering_scores(*zip(*pairs, strict=True))[column] for column in COLUMNS] for pairs in labelled]
        )
        cells = [f"{one.mean():.3f}" + f" ± {one.std(ddof=len(runs) > 1):.3f}" * (len(runs) > 1) for one in scores.T]
        print(f"| {name} | {' | '.join(cells)} |", flush=True)


def paper_retrieval(corpus: MultiWoz, run: dict) -> list[str]:
    banks = defaultdict(Counter)
    for category, pair in zip(run["training_categories"], corpus.pairs, strict=True):
        banks[category][pair.reply] += 1
    best = {category: rank_by_bleu(bank)[0] for category, bank in banks.items()}
    return [best.get(category, "") for category in run["categories"]]


def show_replies(corpus: MultiWoz, systems: dict[str, list[str]]) -> None:
    """Tukey's HSD with turns as blocks, and effect sizes over the residual standard deviation, as in the paper."""
    scores = np.array([bleu2(replies, corpus.replies) for replies in systems.values()])
    means, (count, turns) = scores.mean(axis=1), scores.shape
    freedom = (count - 1) * (turns - 1)
    residual = np.sqrt(((scores - means[:, None] - scores.mean(axis=0) + scores.mean()) ** 2).sum() / freedom)
    print(
        "\n| | mean BLEU-2 |",
        *(f"| {name} | {mean:.4f} |" for name, mean in zip(systems, means, strict=True)),
        sep="\n",
    )
    print("\n| pair | effect size | p |")
    for (one, first), (other, second) in combinations(zip(systems, means, strict=True), 2):
        effect = (first - second) / residual
        p_value = stats.studentized_range.sf(abs(effect) * turns**0.5, count, freedom)
        print(f"| {one} - {other} | {effect:.3f} | {p_value:.2g} |")


def show_rejection(corpus: MultiWoz, data: Path, bot: Bot) -> None:
    off_topic = [text for text, _ in read_sources([data / "clinc150" / "test-out-of-scope.csv"]).examples]
    ordinary = [pair.turn for log in read_conversations(corpus.test_file) for pair in exchanges(log)]
    inside, outside = (np.array([one.out_of_scope for one in bot.classify(texts)]) for texts in (ordinary, off_topic))
    print(f"\nOff-topic messages rejected, keeping 95% of turns: {caught_share(inside, outside):.3f}")
    print(f"At the bot's own threshold: {(outside > 0.5).mean():.3f} of them, and {(inside > 0.5).mean():.3f} of turns")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("work", type=Path)
    arguments = parser.parse_args()
    corpus, work = MultiWoz(arguments.data, "test"), arguments.work
    paper = {file.stem: json.loads(file.read_text()) for file in work.glob("*.json")}
    coarse, fine = (default_bot(corpus, work, categories) for categories in (13, 200))
    fifties = [default_bot(corpus, work, CLUSTERS, seed) for seed in SEEDS]
    turns = [pair.turn for log in read_conversations(corpus.test_file) for pair in exchanges(log)]
    systems = {
        "published model": [paper[f"paper-50-seed{seed}"]["categories"] for seed in SEEDS],
        "default, 50": [predicted(corpus, bot, "category") for bot in fifties],
        "default, 13": [predicted(corpus, coarse, "category")],
        "default, 13, no context": [[one.best for one in Bot.load(coarse).classify(turns)]],
        "default, 13, after its own replies": [list(after_own_replies(corpus, Bot.load(coarse)))],
    }
    ablations = {name: [run["categories"]] for name, run in sorted(paper.items()) if name.startswith("small")}
    show_clusterings(corpus, baselines(corpus) | systems | ablations)
    replies = {
        "default, retrieval": predicted(corpus, fine, "pattern"),
        "default, decoder": predicted(corpus, fine, "generated"),
        "plain Transformer": paper["transformer"]["generated"],
        "published, retrieval": paper_retrieval(corpus, paper["paper-200"]),
        "published, decoder": paper["paper-200"]["generated"],
    }
    show_replies(corpus, replies)
    show_rejection(corpus, arguments.data, Bot.load(fifties[0]))


if __name__ == "__main__":
    main()
