"""The trained models that are timed."""

import json
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from benchmarks.speed import written
from benchmarks.speed.commands import Cost, dialog_runtime
from benchmarks.speed.corpora import Corpora

MINILM = "sentence-transformers/all-MiniLM-L6-v2"

_COST = "cost.json"
_MIXES = ("--mix", 0, 0.1, 0.3)
_COMMANDS: dict[str, Callable[[Corpora], list[object]]] = {
    "Reasons for contact": lambda corpora: ["train", corpora.training_log],
    "50 categories": lambda corpora: ["train", corpora.training_log, "--categories", 50],
    "200 categories": lambda corpora: ["train", corpora.training_log, "--categories", 200],
    "50 categories, ten times the logs": lambda corpora: ["train", corpora.tenfold_log, "--categories", 50],
    "Japanese": lambda corpora: ["train", corpora.data / "jmultiwoz" / "train.jsonl.gz", "--categories", 50],
    "Acts of SwDA, with the GAN": lambda corpora: ["train-acts", corpora.data / "swda" / "train.jsonl.gz", *_MIXES],
    "BANKING77": lambda corpora: ["train", corpora.banking / "train.csv"],
    "BANKING77, 10 each": lambda corpora: ["train", corpora.banking / "train-10-shot.csv"],
    "Encoder": lambda corpora: ["train", corpora.banking / "train-10-shot.csv", "--encoder", MINILM],
}
_WRITTEN: dict[str, Callable[[Path], None]] = {
    "Bank": written.write_bank,
    **{name: partial(written.write_booking_bot, code) for name, code in written.LANGUAGES.items()},
}


@dataclass(frozen=True)
class Models:
    """Each is trained when first asked for, and kept."""

    corpora: Corpora

    def __getitem__(self, name: str) -> Path:
        if not self._folder(name).exists():
            self.train(name)
        return self._folder(name)

    def cost(self, name: str) -> Cost:
        """Of the training that made the model."""
        return Cost(*json.loads((self[name] / _COST).read_text()))

    def train(self, name: str) -> Cost:
        unfinished = self._folder(f"{name}, unfinished")
        shutil.rmtree(unfinished, ignore_errors=True)
        if name in _WRITTEN:
            _WRITTEN[name](unfinished)
        command = ["train"] if name in _WRITTEN else _COMMANDS[name](self.corpora)
        cost = dialog_runtime(*command, "--out", unfinished)
        (unfinished / _COST).write_text(json.dumps(cost))
        shutil.rmtree(self._folder(name), ignore_errors=True)
        unfinished.rename(self._folder(name))
        return cost

    def _folder(self, name: str) -> Path:
        return self.corpora.work / "models" / name
