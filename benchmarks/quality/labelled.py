"""Accuracy and rejection with labelled examples: python -m benchmarks.quality.labelled DATA"""

import argparse
import tempfile
from pathlib import Path

from dialog_runtime.loading.components import assemble
from dialog_training.corpus.sources import read_sources
from dialog_training.evaluation.report import evaluate
from dialog_training.loop import Run
from dialog_training.options import Options
from dialog_training.pipeline import train_bot

_CLINC_TEST = ["clinc150/test.csv", "clinc150/test-out-of-scope.csv"]
TASKS = {
    "banking77-10": (["banking77/train-10-shot.csv"], ["banking77/test.csv"]),
    "banking77": (["banking77/train.csv"], ["banking77/test.csv"]),
    "clinc150": (["clinc150/train.csv"], _CLINC_TEST),
    "clinc150-with-out-of-scope": (["clinc150/train.csv", "clinc150/train-out-of-scope.csv"], _CLINC_TEST),
}


def measure(data: Path, name: str, options: Options, bot: Path | None = None) -> dict[str, float]:
    """Train on a task, into `bot` if it is to be kept, and score on its test files."""
    train, test = (read_sources([data / file for file in files]) for files in TASKS[name])
    with tempfile.TemporaryDirectory() as scratch:
        train_bot(train, bot or Path(scratch), options, Run())
        scores = evaluate(assemble(bot or Path(scratch), None), test)["examples"]
    return {label: round(value, 4) for label, value in scores.items() if isinstance(value, float)}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("tasks", nargs="*", default=list(TASKS))
    arguments = parser.parse_args()
    for task in arguments.tasks:
        print(task, measure(arguments.data, task, Options()), flush=True)
