"""Starting, loading and reloading."""

import compileall
import statistics
import timeit
from pathlib import Path

import dialog_runtime
from benchmarks.speed import bots
from benchmarks.speed.commands import python
from benchmarks.speed.corpora import Corpora
from benchmarks.speed.table import print_header, print_row, rounded
from benchmarks.speed.training import Models
from dialog_runtime import Bot
from dialog_runtime.bundled_files import DEMO_BOT

ROUNDS = 9


def report(corpora: Corpora, models: Models, scratch: Path, only: str) -> None:
    compileall.compile_dir(Path(dialog_runtime.__file__).parent, quiet=1)  # As pip does when it installs.
    usual = models["50 categories"]
    folders = {
        "As trained": lambda: usual,
        "10 categories": lambda: models["10 categories"],
        "200 categories": lambda: models["200 categories"],
        "Five slots and a template": lambda: bots.wired(usual, scratch, bots.TEMPLATE, bots.FIVE_SLOTS),
        "The demo": lambda: DEMO_BOT,
        "100,000 values": lambda: bots.wired(usual, scratch, bots.TEMPLATE, bots.FIVE_SLOTS, places=100_000),
    }
    print_header("", "First reply, ms", "Times a bare import", "Peak MiB", "`load`, ms", "`reload`, ms")
    for name, folder in folders.items():
        if only in name:
            print_row(name, *map(rounded, _figures(folder(), corpora.english[0][0])))


def _figures(folder: Path, text: str) -> list[float]:
    first_reply = f"from dialog_runtime import Bot; Bot.load({str(folder)!r}).respond({text!r})"
    starts = [(python("-c", first_reply), python("-c", "import onnxruntime, sentencepiece")) for _ in range(ROUNDS)]
    calls = (lambda: Bot.load(folder), Bot.load(folder).reload)
    return [
        statistics.median(ours.seconds * 1000 for ours, _ in starts),
        statistics.median(ours.seconds / bare.seconds for ours, bare in starts),
        statistics.median(ours.peak_mib for ours, _ in starts),
        *(statistics.median(timeit.repeat(call, "gc.enable()", number=1, repeat=3)) * 1000 for call in calls),
    ]
