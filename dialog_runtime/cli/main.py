"""The `dialog-runtime` command."""

import argparse
import io
import logging
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from dialog_runtime.errors import DialogError
from dialog_runtime.system.writing import advice_for

COMMANDS = {
    "demo": "talk to the demo bot",
    "chat": "talk to a bot",
    "train": "learn categories from chat logs and examples",
    "check": "find mistakes in a bot's files",
    "test": "replay a bot's written conversations",
    "predict": "write one prediction for each turn of a log",
    "evaluate": "score a bot on logs or labelled examples",
    "inspect": "see and edit a bot's categories in the browser",
    "serve": "answer over HTTP",
    "init": "start a bot without logs",
    "import": "make a bot from a Rasa project",
    "distil": "make a sentence table for another language",
    "train-acts": "train a dialogue-act classifier",
    "augment": "write generated, labelled turns to a file",
}
_MODULES = {"import": "import_project", "train-acts": "train_acts"}


def main(words: Sequence[str] | None = None) -> int:
    words = sys.argv[1:] if words is None else words
    parser = argparse.ArgumentParser(prog="dialog-runtime", description="Train, check and run task-oriented chatbots.")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        subparser = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        if name in words[:1]:  # Importing only the chosen command keeps start-up short.
            command = import_module(f"dialog_runtime.cli.{_MODULES.get(name, name)}")
            command.add_arguments(subparser)
            subparser.set_defaults(run=command.run)
    arguments = parser.parse_args(words)
    logging.basicConfig(format="%(message)s")
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8")  # On Windows, a pipe's own encoding can't hold most languages.
    try:
        return int(arguments.run(arguments) or 0)
    except BrokenPipeError:
        # The reader has left, as `head` does. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except DialogError as error:
        print(error, file=sys.stderr)
        return 1
    except OSError as error:
        where = error.filename or f"{parser.prog} {words[0]}"
        print(f"{where}: {error.strerror or error}. {advice_for(error)}", file=sys.stderr)
        return 1
    except MemoryError:
        print(f"{parser.prog} {words[0]}: out of memory. Give it more, or a smaller input.", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
