"""Timing in units of F: fastText's time to classify the same turns one at a time, in the same run."""

import tempfile
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TypeVar

import fasttext
import numpy as np

T = TypeVar("T")


def microseconds(function: Callable[[T], object], inputs: Iterable[T]) -> np.ndarray:
    """The time of each call."""
    times = []
    for given in inputs:
        started = time.perf_counter_ns()
        function(given)
        times.append(time.perf_counter_ns() - started)
    return np.array(times) / 1000


def fasttext_unit(texts: Sequence[str]) -> Callable[[], float]:
    """A function that measures F, in microseconds. Call it beside each measurement, as machines drift."""
    lines = [" ".join(text.split()) for text in texts]
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "turns.txt")
        file.write_text(
            "".join(f"__label__{index % 50} {line}\n" for index, line in enumerate(lines)), encoding="utf-8"
        )
        model = fasttext.train_supervised(str(file), wordNgrams=2, minn=3, maxn=5, bucket=200_000, thread=1, verbose=0)
    return lambda: float(np.median(microseconds(lambda text: model.f.predict(text + "\n", 1, 0.0, "strict"), lines)))
