"""`dialog-runtime predict`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from dialog_runtime.chatlog import read_conversations
from dialog_runtime.prediction import FIELDS, predictor


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="a bot's folder, or an act model's")
    parser.add_argument("file", type=Path, metavar="FILE", help="chat logs")
    parser.add_argument("--field", choices=FIELDS, default="category", help="what to write (default: category)")


def run(arguments: Namespace) -> None:
    predict = predictor(arguments.folder, arguments.field)
    for conversation in read_conversations(arguments.file):
        for line in predict(conversation):
            print(" ".join(line.splitlines()))
