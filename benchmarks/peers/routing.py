"""Routing an insurer's requests from five examples each, while turning away messages that are off its topic."""

from collections.abc import Iterator

import numpy as np

from benchmarks.peers.classifiers import classifiers, trained_once
from benchmarks.peers.rasa_project import stock_intents
from benchmarks.peers.run import OURS, Run
from benchmarks.scorers import load_scorer
from benchmarks.table import Cell, print_table
from dialog_runtime import Bot


def report(run: Run) -> None:
    print_table(["Routing", "Answered rightly", "Off-topic answered", "Right if nothing is rejected"], _rows(run))


def _rows(run: Run) -> Iterator[list[Cell]]:
    """Ours keeps the threshold that training gave it. Each peer gets the best one that answers no more off topic."""
    peers = run.chosen("Routing", classifiers(run))
    peers.pop("fastText", None)  # It is not meant for five examples.
    if not (peers or run.chosen("Routing", {OURS: None})):
        return
    corpora = run.models.corpora
    scorer, labelled = load_scorer(corpora.scorers / "support.py"), corpora.data / "support" / "insurance.csv"
    intents, requests = scorer.split(scorer.table(labelled))
    ours = scorer.routing(labelled, run.scratch / "insurance")
    found = Bot.load(run.scratch / "insurance").classify(text for text, _ in requests)
    unrejected = np.mean([one.best == f"c_{label}" for one, (_, label) in zip(found, requests, strict=True)])
    yield [OURS, *(f"{share:.1%}" for share in (ours["right"], ours["off_topic_answered"], unrejected))]

    off_topic = scorer.table(scorer.OFF_TOPIC)
    examples = [(text, label) for label, texts in {**intents, **stock_intents()}.items() for text in texts]
    texts = [text for text, _ in requests + off_topic]
    for name, peer in peers.items():
        guesses = trained_once(peer, run.work / "routing" / name, examples, texts).guesses
        # As with ours, a greeting in return is no answer.
        scores = np.array([score if guess in intents else -np.inf for guess, score in guesses])
        on_topic, strays = np.split(scores, [len(requests)])
        threshold = np.sort(strays)[-1 - round(ours["off_topic_answered"] * len(off_topic))]
        is_right = np.array([guess == label for (guess, _), (_, label) in zip(guesses, requests, strict=False)])
        shares = is_right & (on_topic > threshold), strays > threshold, is_right
        yield [name, *(f"{share.mean():.1%}" for share in shares)]
