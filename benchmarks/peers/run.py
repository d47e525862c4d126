"""What the comparisons share."""

import json
import shutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import numpy as np

from benchmarks.peers.rasa_peer import Rasa
from benchmarks.peers.rasa_project import CONFIGS
from benchmarks.selection import Selection
from benchmarks.speed.models import Models
from benchmarks.table import rounded

T = TypeVar("T")

OURS = "dialog-runtime"


class Latency(NamedTuple):
    p50_us: float
    p99_us: float
    unit_us: float

    def cells(self) -> list[str]:
        return [f"{us:,.0f} µs ({rounded(us / self.unit_us)} F)" for us in (self.p50_us, self.p99_us)]


@dataclass(frozen=True)
class Run:
    models: Models
    selection: Selection
    scratch: Path
    rasa: Rasa | None
    unit: Callable[[], float]

    @property
    def work(self) -> Path:
        return self.models.corpora.work / "peers"

    @property
    def rasa_configs(self) -> dict[str, str]:
        """By the name of their rows."""
        return {f"Rasa {config}": config for config in CONFIGS} if self.rasa else {}

    def chosen(self, table: str, rows: Mapping[str, T]) -> dict[str, T]:
        """A row is selected by a name such as "Routing, MiniLM"."""
        return {name: row for name, row in rows.items() if self.selection.has(f"{table}, {name}")}

    def latency(self, measure_us: Callable[[], Sequence[float] | np.ndarray], rounds: int = 1) -> Latency:
        before = self.unit()
        p50_us, p99_us = np.median([np.percentile(measure_us(), [50, 99]) for _ in range(rounds)], axis=0)
        return Latency(p50_us, p99_us, (before + self.unit()) / 2)


def once(folder: Path, work: Callable[[], object]) -> Any:
    """Does the work in an empty `folder`, unless an earlier run finished there. The result is kept as JSON."""
    record = folder / "result.json"
    if not record.exists():
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        record.write_text(json.dumps(work()))
    return json.loads(record.read_text())
