"""Running a command, for its time and its memory. It needs GNU time."""

import subprocess
import sys
import tempfile
import time
from typing import NamedTuple


class Cost(NamedTuple):
    seconds: float
    peak_mib: float


def python(*words: object) -> Cost:
    # A child of this process would count this one's memory toward its own peak.
    with tempfile.NamedTemporaryFile("r") as peak_kib:
        command = ["time", "--format=%M", f"--output={peak_kib.name}", sys.executable, *map(str, words)]
        started = time.perf_counter()
        subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
        return Cost(time.perf_counter() - started, int(peak_kib.read()) / 1024)


def dialog_runtime(*words: object) -> Cost:
    return python("-m", "dialog_runtime", *words)
