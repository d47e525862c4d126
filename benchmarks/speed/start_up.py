"""From a new process to its first reply, and the size of what it needs on disk."""

import compileall
import statistics
from collections.abc import Callable
from functools import partial
from pathlib import Path

import dialog_runtime
from benchmarks.selection import Selection
from benchmarks.speed import bots
from benchmarks.speed.commands import python
from benchmarks.speed.install import install
from benchmarks.speed.models import Models
from benchmarks.table import print_table
from dialog_runtime.bundled_files import DEMO_BOT


def report(models: Models, selection: Selection, scratch: Path) -> None:
    compileall.compile_dir(Path(dialog_runtime.__file__).parent, quiet=1)  # As pip does when it installs.

    def wired(slots: dict, places: int = 0) -> Path:
        return bots.wired(models["50 categories"], scratch, bots.TEMPLATE, slots, places=places)

    folders: dict[str, Callable[[], Path]] = {
        "As trained": lambda: models["50 categories"],
        "Five slots": partial(wired, bots.FIVE_SLOTS),
        "The bank": lambda: models["Bank"],
        "The demo, with a database": lambda: DEMO_BOT,
        "200 categories": lambda: models["200 categories"],
        "100,000 values": partial(wired, bots.FIVE_SLOTS, 100_000),
        "200 slots": partial(wired, bots.many_slots(200)),
    }
    text, rounds = models.corpora.english_turns[0], 2 * selection.rounds - 1
    rows = ([name, *_figures(folder(), text, rounds)] for name, folder in selection.of(folders).items())
    print_table(["Starting", "First reply, ms", "Times a bare import", "Peak MiB"], rows)
    if selection.has("Install"):
        print(f"\nInstall of the runtime, with bytecode: {install(bytecode=True)}", flush=True)


def _figures(folder: Path, text: str, rounds: int) -> list[float]:
    first_reply = f"from dialog_runtime import Bot; Bot.load({str(folder)!r}).respond({text!r})"
    starts = [(python("-c", first_reply), python("-c", "import onnxruntime, sentencepiece")) for _ in range(rounds)]
    return [
        statistics.median(ours.seconds * 1000 for ours, _ in starts),
        statistics.median(ours.seconds / bare.seconds for ours, bare in starts),
        statistics.median(ours.peak_mib for ours, _ in starts),
    ]
