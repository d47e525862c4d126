"""Running a command, for its time and its memory. It needs GNU time."""

import subprocess
import sys
import tempfile
import time
from typing import NamedTuple


class Cost(NamedTuple):
    seconds: float
    peak_mib: float
    cpu_s: float


def python(*words: object) -> Cost:
    # A child of this process would count this one's memory toward its own peak.
    with tempfile.NamedTemporaryFile("r") as usage:
        command = ["time", "--format=%M %U %S", f"--output={usage.name}", sys.executable, *map(str, words)]
        started = time.perf_counter()
        subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
        seconds = time.perf_counter() - started
        peak_kib, user_s, system_s = map(float, usage.read().split())
        return Cost(seconds, peak_kib / 1024, user_s + system_s)


def dialog_runtime(*words: object) -> Cost:
    return python("-m", "dialog_runtime", *words)
