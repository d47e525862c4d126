"""`dialog-runtime demo`."""

import sys
from argparse import ArgumentParser, Namespace

from dialog_runtime.bundled_files import DEMO_BOT
from dialog_runtime.cli import chat


def add_arguments(parser: ArgumentParser) -> None:
    chat.add_chat_arguments(parser)
    parser.set_defaults(bot=DEMO_BOT, hook=[])


def run(arguments: Namespace) -> None:
    if sys.stdin.isatty():
        print("A guide to some made-up restaurants. Try: cheap thai in the north?", file=sys.stderr)
    chat.run(arguments)
