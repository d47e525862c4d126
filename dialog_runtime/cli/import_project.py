"""`dialog-runtime import`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from dialog_runtime.cli.init import add_no_train_argument, train_if_possible
from dialog_runtime.tools.rasa.importer import REPORT_FILE, import_project


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("kind", choices=["rasa"], help="what made the project")
    parser.add_argument("project", type=Path, metavar="PROJECT", help="the folder that holds domain.yml and data/")
    parser.add_argument("--out", type=Path, metavar="BOT", help="the bot folder to make (default: ./PROJECT-bot)")
    add_no_train_argument(parser)


def run(arguments: Namespace) -> int:
    bot = arguments.out or Path(f"{arguments.project.resolve().name}-bot")
    imported = import_project(arguments.project, bot)
    slots, tests = len(imported.settings.get("slots", ())), sum(map(len, imported.tests.values()))
    print(f"Wrote {bot}. Strategies: {len(imported.strategies)}. Slots: {slots}. Tests: {tests}.", flush=True)
    if imported.left_out:
        lines = (f"  - {line}" for line in imported.left_out)
        print(f"Not carried over (also listed in {bot / REPORT_FILE}):", *lines, sep="\n", flush=True)
    return train_if_possible(bot, arguments)
