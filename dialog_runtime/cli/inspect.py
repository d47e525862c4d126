"""`dialog-runtime inspect`."""

import errno
import logging
import shlex
import sys
import threading
import webbrowser
from argparse import ArgumentParser, Namespace
from pathlib import Path

from dialog_runtime.bot import Bot
from dialog_runtime.cli import training_process
from dialog_runtime.cli.chat import add_bot_arguments, host_hooks
from dialog_runtime.config.folder import CATEGORY_MODEL, SETTINGS_FILE
from dialog_runtime.errors import InputError
from dialog_runtime.system.writing import write_atomically
from dialog_runtime.tools.inspector.html import page
from dialog_runtime.tools.inspector.server import InspectorServer
from dialog_runtime.tools.inspector.trainer import Trainer
from dialog_runtime.tools.inspector.workbench import Workbench
from dialog_runtime.watcher import Watcher

_USUAL_PORT = 8765


def add_arguments(parser: ArgumentParser) -> None:
    add_bot_arguments(parser)
    parser.add_argument("--port", type=int, metavar="N", help=f"default: {_USUAL_PORT}, or else any free one")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.add_argument("--turn-log", type=Path, metavar="FILE", help="show what it rejected in the inbox")
    parser.add_argument(
        "--train-with", type=shlex.split, default=[], metavar="'WORDS'", help="logs and options for the Train button"
    )
    parser.add_argument("--html", type=Path, metavar="FILE", help="write a read-only page to share, and stop")


def run(arguments: Namespace) -> None:
    folder: Path = arguments.bot.absolute()
    if arguments.html:
        write_atomically(arguments.html, page(Workbench(_load(folder, arguments)).shareable()))
        print(f"Wrote {arguments.html}. It holds masked turns and the strategy files, but not bot.yaml or the tests.")
        return
    logging.getLogger("dialog_runtime").setLevel(logging.ERROR)  # The page shows the warnings.
    with Trainer(training_process.command(folder, arguments.train_with, arguments.turn_log)) as trainer:
        if (folder / SETTINGS_FILE).exists() and not (folder / CATEGORY_MODEL).exists():
            print(f"Training {arguments.bot}, as it has no model yet.", flush=True)
            trainer.run("train")
        else:
            trainer.warm_up()
        bot = _load(folder, arguments)
        workbench = Workbench(bot, trainer, has_turn_log=bool(arguments.turn_log))
        with _bind(workbench, arguments.port) as server, Watcher(bot, interval_s=0.4):
            print(f"Inspecting {arguments.bot} at {server.url} (Ctrl-C stops)", flush=True)
            if sys.stdout.isatty() and not arguments.no_browser:
                threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
            server.serve_forever()


def _load(folder: Path, arguments: Namespace) -> Bot:
    return Bot.load(folder, hooks=host_hooks(arguments), dry_run=True)


def _bind(workbench: Workbench, port: int | None) -> InspectorServer:
    try:
        return InspectorServer(workbench, _USUAL_PORT if port is None else port)
    except (OSError, OverflowError) as error:
        if port is None and getattr(error, "errno", None) == errno.EADDRINUSE:
            return InspectorServer(workbench, 0)
        raise InputError(
            f"Can't listen on port {port or _USUAL_PORT} ({error}). Choose another with --port."
        ) from error
