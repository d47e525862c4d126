"""`dialog-runtime augment`."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from dialog_runtime.cli.train_acts import add_training_arguments, read_training_arguments
from dialog_runtime.errors import InputError, needs_extra


def add_arguments(parser: ArgumentParser) -> None:
    add_training_arguments(parser)
    parser.add_argument("--out", type=Path, required=True, metavar="FILE", help="the chat log to write; it must be new")
    parser.add_argument("--count", type=int, metavar="N", help="how many turns (default: as many as are labelled)")
    parser.add_argument("--favour-rare", action="store_true", help="ask for rare acts more often than they occur")


def run(arguments: Namespace) -> None:
    if arguments.out.exists():
        raise InputError(f"{arguments.out} exists already. Delete it, or choose another --out.")
    with needs_extra("train"):
        from dialog_training.acts.pipeline import augment

    source, recipe, training_run = read_training_arguments(arguments)
    if arguments.favour_rare:
        recipe = replace(recipe, pool=replace(recipe.pool, rare_act_boost=0.5))
    augment(source, arguments.out, recipe, training_run, count=arguments.count)
