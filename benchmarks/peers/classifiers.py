"""The peers that classify, behind one interface."""

import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from benchmarks.peers import libraries
from benchmarks.peers.libraries import Classify, Example
from benchmarks.peers.rasa_peer import Rasa
from benchmarks.peers.rasa_project import write_classifier
from benchmarks.peers.run import Run, once
from benchmarks.timing import microseconds


class Trained(NamedTuple):
    cpu_s: float
    guesses: list[tuple[str, float]]
    """A label and a score for each test text."""


@dataclass(frozen=True)
class Library:
    name: str
    train: Callable[[list[Example], Path], None]
    load: Callable[[Path], Classify]

    def train_and_guess(self, folder: Path, examples: list[Example], texts: list[str]) -> Trained:
        started = time.process_time()
        self.train(examples, folder)
        return Trained(time.process_time() - started, list(map(self.load(folder), texts)))

    def times_us(self, folder: Path, texts: list[str]) -> Sequence[float]:
        return microseconds(self.load(folder), texts)


@dataclass(frozen=True)
class RasaClassifier:
    name: str
    rasa: Rasa
    config: str

    def train_and_guess(self, folder: Path, examples: list[Example], texts: list[str]) -> Trained:
        intents = defaultdict(list)
        for text, label in examples:
            intents[label].append(text)
        write_classifier(folder, self.config, intents)
        cpu_s = self.rasa.do("train", project=folder)
        self.rasa.do("load", project=folder)
        return Trained(cpu_s, self.rasa.do("classify", texts=texts))

    def times_us(self, folder: Path, texts: list[str]) -> Sequence[float]:
        self.rasa.do("load", project=folder)
        return self.rasa.do("time_classifying", texts=texts)


Classifier = Library | RasaClassifier


def classifiers(run: Run) -> dict[str, Classifier]:
    peers = [
        Library("fastText", libraries.train_fasttext, libraries.load_fasttext),
        Library("TF-IDF and SVM", libraries.train_svm, libraries.load_svm),
        Library("MiniLM int8", libraries.train_minilm, libraries.load_minilm),
        *(RasaClassifier(name, run.rasa, config) for name, config in run.rasa_configs.items()),
    ]
    return {peer.name: peer for peer in peers}


def trained_once(peer: Classifier, folder: Path, examples: list[Example], texts: list[str]) -> Trained:
    return Trained(*once(folder, lambda: peer.train_and_guess(folder, examples, texts)))
