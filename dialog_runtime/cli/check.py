"""`dialog-runtime check`."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from dialog_runtime.cli.chat import add_bot_arguments, host_hooks
from dialog_runtime.config.schema import SCHEMAS, write_schemas
from dialog_runtime.system.writing import changing_files
from dialog_runtime.tools.checks.language import language_notes
from dialog_runtime.tools.checks.review import review
from dialog_runtime.tools.checks.specs import is_wired


def add_arguments(parser: ArgumentParser) -> None:
    add_bot_arguments(parser)
    parser.add_argument("--strict", action="store_true", help="fail on warnings too")
    parser.add_argument("--schemas", action="store_true", help=f"also write the editors' schemas to BOT/{SCHEMAS}")


def run(arguments: Namespace) -> int:
    bot: Path = arguments.bot
    found = review(bot, host_hooks(arguments))
    if arguments.schemas:
        with changing_files() as changes:
            write_schemas(bot, changes)
    for line in [*found.mistakes, *(f"warning: {warning}" for warning in found.warnings)]:
        print(line, file=sys.stderr)
    if found.mistakes or not found.components:
        return 1
    for note in language_notes(found.components.folder):
        print(f"note: {note}")
    wired = [name for spec in found.components.folder.strategies if is_wired(spec) for name in spec.category]
    total = len(found.components.classifier.names)
    print(f"{bot}: no mistakes. {len(wired)} of {total} categories have answers of their own.")
    return int(arguments.strict and bool(found.warnings))
