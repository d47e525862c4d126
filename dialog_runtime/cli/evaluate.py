"""`dialog-runtime evaluate`."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from dialog_runtime.cli.log_options import add_log_arguments, layout_of
from dialog_runtime.errors import needs_extra
from dialog_runtime.loading.components import assemble


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("bot", type=Path, metavar="BOT", help="the bot folder")
    parser.add_argument(
        "files", type=Path, nargs="+", metavar="FILE", help="logs or labelled examples that it was not trained on"
    )
    parser.add_argument("--json", action="store_true", help="write the scores as JSON")
    add_log_arguments(parser)


def run(arguments: Namespace) -> None:
    with needs_extra("train"):
        from dialog_training.corpus.sources import read_sources
        from dialog_training.evaluation.report import evaluate

    sources = read_sources(arguments.files, layout_of(arguments))
    print(*sources.report(), sep="\n", file=sys.stderr)
    report = evaluate(assemble(arguments.bot, None), sources)
    print(json.dumps(report, ensure_ascii=False) if arguments.json else "\n".join(_lines(report)))


def _lines(section: Mapping[str, Any], indent: str = "") -> Iterator[str]:
    for name, value in section.items():
        if isinstance(value, Mapping):
            yield f"{indent}{name}:"
            yield from _lines(value, f"{indent}  ")
        else:
            yield f"{indent}{name}: {value:{'.4f' if isinstance(value, float) else ','}}"
