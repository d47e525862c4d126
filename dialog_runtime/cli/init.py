"""`dialog-runtime init`."""

import shlex
from argparse import ArgumentParser, Namespace
from importlib.util import find_spec
from pathlib import Path

from dialog_runtime.cli.main import main
from dialog_runtime.tools.starter import STARTER, write_new_bot


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("bot", type=Path, metavar="BOT", help="the bot folder to make")
    add_no_train_argument(parser)


def add_no_train_argument(parser: ArgumentParser) -> None:
    parser.add_argument("--no-train", action="store_true", help="only write the files")


def run(arguments: Namespace) -> int:
    write_new_bot(arguments.bot, STARTER)
    print(f"Wrote {', '.join(STARTER)} in {arguments.bot}.", flush=True)
    return train_if_possible(arguments.bot, arguments)


def train_if_possible(bot: Path, arguments: Namespace) -> int:
    has_torch = find_spec("torch") is not None
    if has_torch and not arguments.no_train:
        return main(["train", f"--out={bot}"])
    extra = "" if has_torch else " (it needs the 'train' extra)"
    print(f"Next, train it{extra}:  dialog-runtime train --out {shlex.quote(str(bot))}")
    return 0
