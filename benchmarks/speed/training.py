"""Reading logs and training. The models that this trains are the ones that the other parts time."""

import json
import shutil
import time
from collections.abc import Callable
from pathlib import Path

from benchmarks.speed.commands import Cost, dialog_runtime
from benchmarks.speed.corpora import Corpora, write_csv, write_jsonl
from benchmarks.speed.table import print_header, print_row, rounded
from dialog_runtime.logs.reader import read_conversations

RUNS: dict[str, Callable[[Corpora], list[object]]] = {
    "10 categories": lambda corpora: ["train", corpora.training_log, "--categories", 10],
    "50 categories": lambda corpora: ["train", corpora.training_log, "--categories", 50],
    "200 categories": lambda corpora: ["train", corpora.training_log, "--categories", 200],
    "50 categories, ten times the logs": lambda corpora: ["train", corpora.tenfold_log, "--categories", 50],
    "Japanese": lambda corpora: ["train", corpora.data / "jmultiwoz" / "train.jsonl.gz", "--categories", 50],
    "Acts of SwDA": lambda corpora: ["train-acts", corpora.data / "swda" / "train.jsonl.gz"],
}


class Models:
    """Each is trained when first asked for, and kept with what that cost."""

    def __init__(self, corpora: Corpora, work: Path) -> None:
        self._corpora = corpora
        self._work = work / "models"

    def __getitem__(self, name: str) -> Path:
        self.cost(name)
        return self._work / name

    def cost(self, name: str) -> Cost:
        folder, record = self._work / name, self._work / f"{name}.json"
        if not record.exists():
            shutil.rmtree(folder, ignore_errors=True)
            cost = dialog_runtime(*RUNS[name](self._corpora), "--out", folder)
            record.write_text(json.dumps(cost))
        return Cost(*json.loads(record.read_text()))


def report(corpora: Corpora, models: Models, scratch: Path, only: str) -> None:
    print_header("Training", "Seconds", "Peak MiB")
    for name in RUNS:
        if only in name:
            print_row(name, *map(rounded, models.cost(name)))

    print_header("Reading logs", "µs a message", "Times `json.loads`")
    logs = list(read_conversations(corpora.training_log))
    plain = write_jsonl(scratch / "log.jsonl", logs)
    files = {"JSONL": plain, "JSONL, gzipped": corpora.training_log, "CSV": write_csv(scratch / "log.csv", logs)}
    for name, file in {**files, "JSONL, ten times the logs": corpora.tenfold_log}.items():
        if only in name:
            ours = _microseconds_each(lambda file=file: sum(map(len, read_conversations(file))))
            bare = _microseconds_each(lambda: sum(len(json.loads(line)["messages"]) for line in plain.open("rb")))
            print_row(name, rounded(ours), rounded(ours / bare))


def _microseconds_each(count_messages: Callable[[], int]) -> float:
    started = time.perf_counter()
    messages = count_messages()
    return (time.perf_counter() - started) / messages * 1e6
