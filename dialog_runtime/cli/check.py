"""`dialog-runtime check`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from dialog_runtime.bot import Bot


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("bot", type=Path, metavar="BOT", help="the bot folder")


def run(arguments: Namespace) -> None:
    strategies = Bot.load(arguments.bot).parts.playbook.by_category
    wired = sum(strategy.is_wired for strategy in strategies.values())
    print(f"{arguments.bot}: no mistakes. {wired} of {len(strategies)} categories have answers of their own.")
