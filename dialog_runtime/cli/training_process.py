"""The process that trains for `dialog-runtime inspect`. `tools/inspector/trainer.py` tells how the two talk."""

import io
import json
import signal
import sys
from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Sequence
from contextlib import redirect_stderr, redirect_stdout, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from msgspec import to_builtins

from dialog_runtime.cli import train
from dialog_runtime.errors import DialogError, needs_extra
from dialog_runtime.tools.inspector.trainer import ANSWER, WARM_UP
from dialog_runtime.tools.starter import STARTER, write_new_bot


class _Terminal(io.TextIOWrapper):
    """Progress bars are drawn only for a terminal."""

    def isatty(self) -> bool:
        return True


def command(bot: Path, train_with: Sequence[str] = (), turn_log: Path | None = None) -> list[str]:
    """What starts the process. `train_with` are arguments of `train`, and the program exits here if they are wrong."""
    words = [*train_with, f"--out={bot}", *([f"--turn-log={turn_log}"] if turn_log else [])]
    _parse(words)
    return [sys.executable, "-P", "-m", __name__, *words]


def _parse(words: Sequence[str]) -> Namespace:
    parser = ArgumentParser(prog="dialog-runtime train")
    train.add_arguments(parser)
    parser.add_argument("--turn-log", type=Path, help=SUPPRESS)
    return parser.parse_args(words)


def _propose(arguments: Namespace) -> dict[str, Any]:
    with needs_extra("train"):
        from dialog_training.proposals import propose
    return dict(to_builtins(propose(arguments.out, [arguments.turn_log])))


def _warm_up() -> None:
    """Torch loads much of itself only when it first trains or exports, so a small bot is trained and thrown away."""
    with TemporaryDirectory() as folder, redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
        write_new_bot(Path(folder), STARTER)
        train.run(_parse([f"--out={folder}"]))


def _serve(arguments: Namespace) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that files which are half replaced are put back.
    sys.stdout = sys.stderr = _Terminal(sys.stdout.buffer, "utf-8", "replace", line_buffering=True)
    jobs = {"train": train.run, "propose": _propose}
    for job in map(str.strip, sys.stdin):
        if job == WARM_UP:
            with suppress(DialogError, OSError):  # The next job will meet it too, and report it.
                _warm_up()
            continue
        try:
            answer: dict[str, Any] = {"result": jobs[job](arguments)}
        except (DialogError, OSError) as error:
            answer = {"mistakes": getattr(error, "problems", [str(error)])}
        print(f"\n{ANSWER}{json.dumps(answer)}")


if __name__ == "__main__":
    with suppress(KeyboardInterrupt, BrokenPipeError):
        _serve(_parse(sys.argv[1:]))
