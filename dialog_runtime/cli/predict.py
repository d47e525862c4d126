"""`dialog-runtime predict`."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from dialog_runtime.cli.log_options import add_log_arguments, layout_of
from dialog_runtime.logs.reader import LogReader
from dialog_runtime.tools.prediction import FIELDS, predictor


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="a bot's folder, or an act model's")
    parser.add_argument("file", type=Path, metavar="FILE", help="chat logs")
    parser.add_argument("--field", choices=FIELDS, default="category", help="what to write (default: category)")
    add_log_arguments(parser)


def run(arguments: Namespace) -> None:
    predict = predictor(arguments.folder, arguments.field)
    reader = LogReader(layout_of(arguments))
    for conversation in reader.conversations(arguments.file):
        for line in predict(conversation):
            print(" ".join(line.splitlines()))
    for line in reader.skipped.lines():
        print(line, file=sys.stderr)
