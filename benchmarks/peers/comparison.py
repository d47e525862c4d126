"""Every peer in one run."""

import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from threadpoolctl import threadpool_limits

from benchmarks.peers import libraries, ours
from benchmarks.peers.libraries import Classify
from benchmarks.peers.rasa_peer import Rasa
from benchmarks.peers.rasa_project import CONFIGS
from benchmarks.peers.rows import Latency, Peer, Training, trained_once
from benchmarks.peers.tasks import Dialogues, Example, Intents
from benchmarks.timing import fasttext_unit, microseconds
from dialog_training.options import Options


@dataclass(frozen=True)
class InProcess:
    """A peer that runs in this Python."""

    name: str
    folder: Path
    train: Callable[[list[Example], Path], None]
    load: Callable[[Path], Classify]

    def measure(self, few_shot: Intents, full: Intents | None, unit: Callable[[], float]) -> Peer:
        few_shot_training = self._trained(few_shot)
        full_training = self._trained(full) if full else None
        classify = self.load(self.folder / few_shot.name)
        microseconds(classify, few_shot.warm_up)
        latency = Latency.of(microseconds(classify, few_shot.timed), unit())
        return Peer(self.name, few_shot_training, latency, full_training)

    def _trained(self, task: Intents) -> Training:
        folder = self.folder / task.name

        def train() -> Training:
            started = time.process_time()
            self.train(task.train, folder)
            cpu_s, classify = time.process_time() - started, self.load(folder)
            return Training(cpu_s, task.accuracy([classify(text) for text, _ in task.test]))

        return trained_once(folder, train)


def measure(data: Path, work: Path, bot: Path, rasa_python: Path | None) -> list[Peer]:
    """Train whatever `work` does not hold yet, and time everything on one thread.

    `data` holds banking77/ and multiwoz/. `bot` is fresh from `train` on MultiWOZ. Without `rasa_python`, the
    interpreter of an environment that has Rasa 3.6, Rasa is left out.
    """
    work = work.absolute() / "peers"
    few_shot, full = Intents.read(data, "train-10-shot"), Intents.read(data, "train")
    dialogues = Dialogues.read(data, bot)
    unit = fasttext_unit([turn for turns in dialogues.conversations for turn in turns])
    others = [
        InProcess("fastText", work / "fasttext", libraries.train_fasttext, libraries.load_fasttext),
        InProcess("TF-IDF and SVM", work / "svm", libraries.train_svm, libraries.load_svm),
        InProcess("MiniLM int8", work / "minilm", libraries.train_minilm, libraries.load_minilm),
    ]
    pretrained = {"teacher": Options(teacher=ours.MINILM), "encoder": Options(encoder=ours.MINILM)}
    with threadpool_limits(1), tempfile.TemporaryDirectory() as scratch:
        default = InProcess("dialog-runtime", Path(scratch), partial(ours.train, Options()), ours.load)
        rows = [replace(default.measure(few_shot, full, unit), serving=ours.serving(dialogues, unit))]
        for option, options in pretrained.items():
            train = partial(ours.train, options)
            folder = work / f"{option}-{ours.training_version()}"
            rows.append(InProcess(f"dialog-runtime --{option}", folder, train, ours.load).measure(few_shot, None, unit))
        rows += [peer.measure(few_shot, full, unit) for peer in others]
    if rasa_python:
        rows += [Rasa(rasa_python.absolute(), name, work).measure(few_shot, full, dialogues, unit) for name in CONFIGS]
    return rows
