"""How long training takes. Every row trains afresh."""

import statistics
import timeit
from collections import defaultdict
from collections.abc import Callable
from itertools import islice
from pathlib import Path

from benchmarks.selection import Selection
from benchmarks.speed.corpora import Corpora, read_labelled
from benchmarks.speed.models import Models
from benchmarks.speed.written import write_bot
from benchmarks.table import print_table
from dialog_runtime.cli.training_process import command
from dialog_runtime.tools.inspector.trainer import Trainer

_MODELS = ["Reasons for contact", "50 categories", "50 categories, ten times the logs", "Acts of SwDA, with the GAN"]
_CATEGORIES, _EXAMPLES = 30, 5


def report(models: Models, selection: Selection, scratch: Path) -> None:
    rows: dict[str, Callable[[], tuple]] = {
        "Retraining in the inspector": lambda: (_retraining_s(models.corpora, scratch, selection.rounds), None),
        **{name: lambda name=name: models.train(name)[:2] for name in _MODELS},
    }
    print_table(["Training", "Seconds", "Peak MiB"], ([name, *row()] for name, row in selection.of(rows).items()))


def _retraining_s(corpora: Corpora, scratch: Path, rounds: int) -> float:
    """Of some of BANKING77's intents, with a few examples each, in a process that has trained before."""
    examples, folder = defaultdict(list), scratch / "retrained"
    for text, label in read_labelled(corpora.banking / "train-10-shot.csv"):
        examples[label].append(text)
    strategies = (
        {"category": f"intent_{number}", "examples": texts[:_EXAMPLES], "template": "Done."}
        for number, texts in enumerate(islice(examples.values(), _CATEGORIES))
    )
    write_bot(folder, {"language": "en"}, strategies)
    with Trainer(command(folder)) as trainer:
        trainer.run("train")
        return statistics.median(timeit.repeat(lambda: trainer.run("train"), number=1, repeat=rounds))
