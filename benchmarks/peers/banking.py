"""Classifying BANKING77: accuracy against the time for one message."""

from collections.abc import Iterator
from functools import partial
from statistics import mean
from typing import NamedTuple

from benchmarks.peers.chart import plot
from benchmarks.peers.classifiers import Classifier, Trained, classifiers, trained_once
from benchmarks.peers.run import OURS, Latency, Run, once
from benchmarks.speed.corpora import read_labelled
from benchmarks.table import Cell, print_table, rounded
from benchmarks.timing import microseconds
from dialog_runtime import Bot

_HEADER = ["BANKING77", "10 examples each", "Training", "All examples", "Training", "Classify, p50", "p99"]
_TOO_SLOW_FOR_ALL = "Rasa DIET"


class _Result(NamedTuple):
    few_shot: Trained
    full: Trained | None
    classify: Latency
    """Of the model with few examples."""


def report(run: Run) -> None:
    texts, labels = zip(*read_labelled(run.models.corpora.banking / "test.csv"), strict=True)
    peers = {
        OURS: partial(_ours, "BANKING77, 10 each", "BANKING77"),
        f"{OURS} --encoder": partial(_ours, "Encoder", None),
        **{name: partial(_theirs, peer) for name, peer in classifiers(run).items()},
    }
    points = {}

    def accuracy(trained: Trained) -> float:
        return mean(guess == label for (guess, _), label in zip(trained.guesses, labels, strict=True))

    def cells(trained: Trained | None) -> list[Cell]:
        return [f"{accuracy(trained):.1%}", f"{rounded(trained.cpu_s)} s"] if trained else [None, None]

    def rows() -> Iterator[list[Cell]]:
        for name, measure in run.chosen("BANKING77", peers).items():
            few_shot, full, classify = measure(run, list(texts))
            points[name] = classify.p50_us, accuracy(few_shot)
            yield [name, *cells(few_shot), *cells(full), *classify.cells()]

    print_table(_HEADER, rows())
    if points:
        plot(points, run.models.corpora.work / "peers.svg")


def _ours(few_shot: str, full: str | None, run: Run, texts: list[str]) -> _Result:
    def trained(model: str) -> Trained:
        def guess() -> list[tuple[str, float]]:
            return [(found.best, found.confidence) for found in Bot.load(run.models[model]).classify(texts)]

        return Trained(run.models.cost(model).cpu_s, once(run.models[model] / "guesses", guess))

    bot, timed = Bot.load(run.models[few_shot]), run.models.corpora.banking_sample
    classify = run.latency(lambda: microseconds(lambda text: bot.classify([text]), timed))
    return _Result(trained(few_shot), trained(full) if full else None, classify)


def _theirs(peer: Classifier, run: Run, texts: list[str]) -> _Result:
    corpora, folder = run.models.corpora, run.work / "banking77" / peer.name
    few_shot, full = (
        partial(trained_once, peer, folder / split, read_labelled(corpora.banking / f"{split}.csv"), texts)
        for split in ("train-10-shot", "train")
    )
    trainings = few_shot(), None if peer.name == _TOO_SLOW_FOR_ALL else full()
    return _Result(*trainings, run.latency(lambda: peer.times_us(folder / "train-10-shot", corpora.banking_sample)))
