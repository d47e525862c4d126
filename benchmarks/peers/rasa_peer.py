"""Rasa 3.6, which needs Python 3.10 and so runs in an environment of its own."""

import json
import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

PROBE = Path(__file__).with_name("rasa_side") / "probe.py"
ENVIRONMENT = {
    "RASA_TELEMETRY_ENABLED": "false",  # It also keeps Rasa from reporting errors to Sentry.
    "RASA_MAX_CACHE_SIZE": "0",  # So that no training takes a part from an earlier one.
    "PYTHONPATH": "",
    **dict.fromkeys(["TF_INTER_OP_PARALLELISM_THREADS", "TF_INTRA_OP_PARALLELISM_THREADS", "OMP_NUM_THREADS"], "1"),
}


@dataclass(frozen=True)
class Rasa:
    python: Path
    process: subprocess.Popen[str]
    log: Path

    def do(self, job: str, **arguments: object) -> Any:
        """Calls the method `job` of the probe's `Jobs`."""
        print(json.dumps([job, arguments], default=str), file=self.process.stdin, flush=True)
        if not (line := self.process.stdout.readline()):
            raise RuntimeError(f"Rasa failed at '{job}':\n{self.log.read_text()[-4000:]}")
        return json.loads(line)


@contextmanager
def running_rasa(python: Path, scratch: Path) -> Iterator[Rasa]:
    """One process does every job, since importing Rasa takes many seconds."""
    log, pipe = scratch / "rasa.log", subprocess.PIPE
    options = {"cwd": scratch, "env": os.environ | ENVIRONMENT, "stdin": pipe, "stdout": pipe, "text": True}
    with log.open("w") as errors, subprocess.Popen([python, PROBE], stderr=errors, **options) as process:
        try:
            yield Rasa(python, process, log)
        finally:
            process.kill()
