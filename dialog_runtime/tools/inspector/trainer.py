"""Training for the page, in a process that has loaded torch before it is needed.

The process reads one job's name from each line. It prints what a terminal would show, and then `ANSWER` with JSON.
"""

import json
import re
import subprocess
import threading
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, Self

from dialog_runtime.errors import ConfigError

ANSWER = "\0"
WARM_UP = "warm up"
"""The only job that has no answer."""

_PROGRESS_BAR = re.compile(r"(.+?): +(\d+)%\|")
_LINES_KEPT = 200
_STOPPING_S = 10


class Progress(NamedTuple):
    stage: str
    percent: int = 0


class Trainer:
    def __init__(self, command: Sequence[str] = ()) -> None:
        """With no `command` to start the process, every job fails."""
        self._command = command
        self._process: subprocess.Popen[str] | None = None
        self._working = threading.Lock()
        self._was_stopped = False
        self.lines: deque[str] = deque(maxlen=_LINES_KEPT)
        """What the latest job printed."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        with self._working:
            self._close()

    def warm_up(self) -> None:
        """Returns at once."""
        self._send(WARM_UP)

    def run(self, job: str, report: Callable[[Progress], None] = lambda _: None) -> Any:
        """One job at a time. Raises `ConfigError` with whatever went wrong."""
        with self._working:
            self.lines.clear()
            self._was_stopped = False
            process = self._send(job)
            assert process.stdout
            percent = 0
            for line in filter(None, map(str.rstrip, process.stdout)):
                if line.startswith(ANSWER):
                    answer = json.loads(line.removeprefix(ANSWER))
                    if "mistakes" in answer:
                        raise ConfigError(*answer["mistakes"])
                    return answer["result"]
                if bar := _PROGRESS_BAR.match(line):
                    report(Progress(bar[1], percent := int(bar[2])))
                else:
                    self.lines.append(line)
                    report(Progress(line, percent))
            self._close()
            if self._was_stopped:
                raise ConfigError("You stopped the training.")
            raise ConfigError(f"The training process ended unexpectedly, with status {process.returncode}.")

    def stop(self) -> None:
        """The next job starts a new process."""
        if process := self._process:
            self._was_stopped = True
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(_STOPPING_S)
            process.kill()

    def _send(self, job: str) -> "subprocess.Popen[str]":
        if not self._command:
            raise ConfigError("This inspector can't train. Start it with: dialog-runtime inspect")
        if self._process is None or self._process.poll() is not None:
            self._close()
            pipe = subprocess.PIPE
            self._process = subprocess.Popen(
                self._command, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT, encoding="utf-8", errors="replace"
            )
        with suppress(OSError):  # If the process has ended, its output says why.
            print(job, file=self._process.stdin, flush=True)
        return self._process

    def _close(self) -> None:
        if self._process:
            with suppress(OSError), self._process:
                self._process = None
