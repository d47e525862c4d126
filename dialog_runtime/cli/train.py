"""`dialog-runtime train`."""

import shlex
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from dialog_runtime.cli.log_options import add_log_arguments, layout_of
from dialog_runtime.errors import needs_extra

if TYPE_CHECKING:
    from dialog_training.loop import Run


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files",
        type=Path,
        nargs="*",
        metavar="FILE",
        help="chat logs or labelled examples: JSON, CSV, xlsx, or a folder",
    )
    parser.add_argument(
        "--out", type=Path, required=True, metavar="BOT", help="the bot folder to make or to train again"
    )
    parser.add_argument(
        "--categories",
        type=int,
        metavar="N",
        help="at most this many kinds of turn, by their replies (default: the reasons for contact)",
    )
    parser.add_argument(
        "--model", choices=["default", "paper"], default="default", help="paper: Murata and Sakai's, as published"
    )
    parser.add_argument("--encoder", metavar="NAME_OR_FOLDER", help="fine-tune a pretrained encoder for the hard turns")
    parser.add_argument("--teacher", metavar="NAME_OR_FOLDER", help="let a pretrained encoder teach the fast one")
    parser.add_argument("--table", type=Path, metavar="FOLDER", help="a sentence table that `distil` made")
    parser.add_argument(
        "--plain", action="store_true", help="retrain without the bot's --encoder, --teacher or --table"
    )
    parser.add_argument(
        "--epochs", type=int, metavar="N", help="for the published model or --encoder; with --teacher, variants a turn"
    )
    add_run_arguments(parser)
    add_log_arguments(parser)


def add_run_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="the same seed gives the same model")
    parser.add_argument("--device", default="cpu", help="cpu (the default), cuda or cuda:N")


def run_of(arguments: Namespace) -> "Run":
    from dialog_training.loop import Run

    return Run(seed=arguments.seed % 2**32, device=arguments.device, show_progress=True)


def run(arguments: Namespace) -> None:
    from dialog_training.corpus.sources import read_sources

    sources = read_sources(arguments.files, layout_of(arguments))  # First, as torch takes seconds to import.
    with needs_extra("train"):
        from dialog_training.options import Options
        from dialog_training.pipeline import train_bot

    options = Options(
        categories=arguments.categories,
        model=arguments.model,
        encoder=arguments.encoder,
        teacher=arguments.teacher,
        table=arguments.table,
        plain=arguments.plain,
        epochs=arguments.epochs,
    )
    training = run_of(arguments)
    for line in sources.report():
        training.say(line)
    train_bot(sources, arguments.out, options, training)
    bot = shlex.quote(str(arguments.out))
    training.say(f"Next, see them and give them answers:  dialog-runtime inspect {bot}")
    training.say(f"Or talk to the bot as it is:           dialog-runtime chat {bot}")
