"""What is measured of each peer."""

import json
import shutil
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Self

import numpy as np


@dataclass(frozen=True)
class Latency:
    p50_us: float
    p99_us: float
    unit_us: float
    """F, as it was when these were timed."""

    @classmethod
    def of(cls, times_us: Sequence[float] | np.ndarray, unit_us: float) -> Self:
        return cls(float(np.median(times_us)), float(np.percentile(times_us, 99)), unit_us)


@dataclass(frozen=True)
class Training:
    cpu_s: float
    accuracy: float | None = None


@dataclass(frozen=True)
class Http:
    turns_per_s: float
    start_s: float
    """From starting the server's process to its first reply."""
    resident_mib: float


@dataclass(frozen=True)
class Install:
    megabytes: float
    packages: int


@dataclass(frozen=True)
class Serving:
    """A whole bot, on MultiWOZ's test turns."""

    classify: Latency
    turn: Latency
    http: Http
    install: Install


@dataclass(frozen=True)
class Peer:
    name: str
    few_shot: Training
    """On BANKING77's 10-shot split."""
    classify: Latency
    """Of that model, on BANKING77's test messages."""
    full: Training | None = None
    """On all of BANKING77, where that is cheap."""
    serving: Serving | None = None


def trained_once(folder: Path, train: Callable[[], Training]) -> Training:
    """Train into an empty `folder`, unless an earlier run finished there."""
    record = folder / "training.json"
    if not record.exists():
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        record.write_text(json.dumps(asdict(train())))
    return Training(**json.loads(record.read_text()))
