"""`dialog-runtime train`."""

import shlex
from argparse import ArgumentParser, Namespace
from pathlib import Path

from dialog_runtime.config.folder import STRATEGIES
from dialog_runtime.errors import needs_extra

_CATEGORIES_SHOWN = 8


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files", type=Path, nargs="*", metavar="FILE", help="chat logs (.jsonl) or labelled examples (.csv)"
    )
    parser.add_argument(
        "--out", type=Path, required=True, metavar="BOT", help="the bot folder to make or to train again"
    )
    parser.add_argument("--categories", type=int, metavar="N", help="at most this many (default: the data decides)")
    parser.add_argument(
        "--model", choices=["default", "paper"], default="default", help="paper: Murata and Sakai's, as published"
    )
    parser.add_argument("--encoder", metavar="NAME_OR_FOLDER", help="fine-tune and serve a pretrained encoder")
    parser.add_argument("--teacher", metavar="NAME_OR_FOLDER", help="let a pretrained encoder teach the fast one")
    parser.add_argument("--epochs", type=int, metavar="N", help="for the published model, or for fine-tuning")
    add_run_arguments(parser)


def add_run_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="the same seed gives the same model")
    parser.add_argument("--device", default="cpu", help="cpu (the default), cuda or cuda:N")


def run(arguments: Namespace) -> None:
    with needs_extra("train"):
        from dialog_training.corpus.sources import read_sources
        from dialog_training.loop import Run
        from dialog_training.options import Options
        from dialog_training.pipeline import train_bot

    options = Options(
        categories=arguments.categories,
        model=arguments.model,
        encoder=arguments.encoder,
        teacher=arguments.teacher,
        epochs=arguments.epochs,
    )
    training = Run(seed=arguments.seed % 2**32, device=arguments.device, show_progress=True)
    categories = sorted(
        train_bot(read_sources(arguments.files), arguments.out, options, training), key=lambda one: -one.share
    )
    training.say(f"Trained {len(categories)} categories. The largest:")
    for category in categories[:_CATEGORIES_SHOWN]:
        training.say(f"{category.share:7.1%}  {category.name}")
    training.say(f"Next, talk to it:  dialog-runtime chat {shlex.quote(str(arguments.out))}")
    training.say(f"Then give the largest categories their answers, in {arguments.out / STRATEGIES}")
