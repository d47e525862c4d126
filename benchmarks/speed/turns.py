"""The table of turns: each bot, through each interface."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path

import numpy as np

from benchmarks.selection import Selection
from benchmarks.speed import library
from benchmarks.speed.models import Models
from benchmarks.speed.scripts import Subject
from benchmarks.speed.server import echo_server, served
from benchmarks.speed.subjects import Subjects
from benchmarks.table import Cell, print_table, rounded
from benchmarks.timing import fasttext_unit

_HEADER = ["Turns, p50 / p99 in F", "F in µs", "Library", "Async", "Batch", "`predict`", "HTTP", "MiB"]
_IN_PROCESS = {
    "library": library.called,
    "async": library.awaited,
    "batch": library.batched,
    "predict": library.predicted,
}


def report(models: Models, selection: Selection, scratch: Path) -> None:
    print_table(_HEADER, _rows(models, selection, scratch))


def _rows(models: Models, selection: Selection, scratch: Path) -> Iterator[list[Cell]]:
    unit = fasttext_unit(models.corpora.english_turns)
    with ExitStack() as servers:
        echo = servers.enter_context(echo_server(scratch)) if "http" in selection.interfaces else None
        for name, row in selection.of(Subjects(models, scratch, servers).rows()).items():
            if interfaces := set(row.interfaces) & set(selection.interfaces):
                subject = row.subject()
                times = [
                    _times(subject, one, selection.rounds, unit) if one in interfaces else None for one in _IN_PROCESS
                ]
                http = served(subject, echo, selection.rounds, scratch) if "http" in interfaces else (None, None)
                yield [name, unit(), *times, *http]


def _times(subject: Subject, interface: str, rounds: int, unit: Callable[[], float]) -> str:
    """The medians of the rounds. A batch has no p99, and needs only one round as it repeats itself."""

    def percentiles() -> np.ndarray:
        before, times, after = unit(), library.in_new_process(_IN_PROCESS[interface], subject), unit()
        return np.percentile(times, [50, 99]) / np.mean([before, after])

    if interface == "batch":
        return rounded(percentiles()[0])
    return " / ".join(map(rounded, np.median([percentiles() for _ in range(rounds)], axis=0)))
