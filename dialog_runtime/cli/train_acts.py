"""`dialog-runtime train-acts`."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from dialog_runtime.cli.log_options import add_log_arguments, layout_of
from dialog_runtime.cli.train import add_run_arguments, run_of
from dialog_runtime.errors import InputError, needs_extra
from dialog_runtime.logs.reader import read_conversations

if TYPE_CHECKING:
    from dialog_training.acts.corpus import Source
    from dialog_training.acts.recipe import Recipe
    from dialog_training.loop import Run


def add_arguments(parser: ArgumentParser) -> None:
    add_training_arguments(parser)
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="the model folder to write")
    parser.add_argument(
        "--mix",
        type=float,
        nargs="+",
        metavar="P",
        help="train the GAN, and use this share of generated batches, or the best of several, such as 0 0.1 0.3",
    )
    parser.add_argument("--pretrain", action="store_true", help="train the GAN, and start with an epoch of its turns")


def run(arguments: Namespace) -> None:
    if not all(0 <= share < 1 for share in arguments.mix or ()):
        raise InputError("--mix takes shares from 0 to below 1, such as 0.1.")
    with needs_extra("train"):
        from dialog_training.acts.pipeline import train_acts

    source, recipe, training_run = read_training_arguments(arguments)
    shares = arguments.mix or ([0.0] if arguments.pretrain else recipe.shares)
    recipe = replace(recipe, shares=tuple(sorted(set(shares))), generated_first=arguments.pretrain)
    train_acts(source, arguments.out, recipe, training_run)


def add_training_arguments(parser: ArgumentParser) -> None:
    """The options that `augment` shares."""
    parser.add_argument(
        "files",
        type=Path,
        nargs="+",
        metavar="FILE",
        help="chat logs, with an 'act' on some messages; the rest are learned from too",
    )
    parser.add_argument("--language", metavar="TAG", help="the logs' language, such as en or ja")
    parser.add_argument(
        "--public", action="store_true", help="the logs hold nothing private: keep names and rare words"
    )
    parser.add_argument("--preset", choices=["default", "paper"], default="default", help="the sizes and optimizers")
    parser.add_argument(
        "--discriminator", choices=["explicit", "implicit"], default="explicit", help="the GAN's (default: explicit)"
    )
    add_run_arguments(parser)
    add_log_arguments(parser)


def read_training_arguments(arguments: Namespace) -> "tuple[Source, Recipe, Run]":
    from dialog_training.acts.corpus import Source
    from dialog_training.acts.recipe import PRESETS
    from dialog_training.corpus.labelled import unify_acts

    layout = layout_of(arguments)
    conversations = [conversation for file in arguments.files for conversation in read_conversations(file, layout)]
    unify_acts(conversations)
    source = Source(
        name=", ".join(map(str, arguments.files)),
        conversations=conversations,
        language=arguments.language,
        public=arguments.public,
    )
    recipe = PRESETS[arguments.preset]
    recipe = replace(recipe, adversarial=replace(recipe.adversarial, kind=arguments.discriminator))
    return source, recipe, run_of(arguments)
