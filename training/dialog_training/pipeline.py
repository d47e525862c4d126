"""One run of `dialog-runtime train`, from files to a bot folder."""

import gc
import hashlib
import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from dataclasses import asdict, replace
from pathlib import Path

import torch
from threadpoolctl import threadpool_limits

from dialog_runtime.config.folder import CATEGORY_MODEL, SETTINGS_FILE, BotFolder, stock_strategies
from dialog_runtime.config.nodes import Text
from dialog_runtime.config.specs import BotSpec
from dialog_runtime.errors import ConfigError, InputError
from dialog_runtime.languages import language_of
from dialog_runtime.models.categories import ENCODER_FILE, KIND, TURNS_FILE, VOCABULARY_FILE, Category
from dialog_runtime.models.folder import stage_model, to_json
from dialog_runtime.system.writing import changing_files, write_atomically
from dialog_runtime.tools.proposals import PROPOSALS_FILE
from dialog_training.categories import strategy_files
from dialog_training.categories.report import describe_categories
from dialog_training.categories.training_data import TrainingData, gather
from dialog_training.corpus.sources import Sources
from dialog_training.default_model import TrainedModel, train_default
from dialog_training.loop import Run, running
from dialog_training.options import Options
from dialog_training.paper.training import train_paper
from dialog_training.proposals import as_yaml, describe_proposals, propose_from

MAX_CATEGORIES = 500
MAX_LABELS = 2000
"""Training holds a weight for each label and each feature of the texts, so many labels take gigabytes."""
CHECKPOINTS = ".checkpoints"


def train_bot(sources: Sources, bot: Path, options: Options, run: Run) -> list[Category]:
    """Train the bot in a folder, or make one. Until the run has succeeded, the earlier bot stays as it was."""
    if not (sources.conversations or sources.examples or (bot / SETTINGS_FILE).exists()):
        raise InputError(
            f"{bot}: there is nothing to learn from. "
            f"Name a log file, or write {SETTINGS_FILE} and strategies with examples."
        )
    new_settings = _new_settings(sources, options)
    with _no_cycle_collection():
        data = gather(sources, bot, new_settings)
    _check_size(data, options)
    _check_nothing_is_lost(data, options)
    run.say(_summary(sources, data))
    # Only a slow model is worth resuming, and only on the same data.
    fingerprint = hashlib.sha256(
        repr((data.turns.masked, data.authored, data.labelled, data.kept, options, run.seed)).encode()
    ).hexdigest()[:16]
    run = replace(run, checkpoints=bot / CHECKPOINTS / fingerprint) if options.is_slow else run
    with running(run), nullcontext() if options.is_slow else _one_thread():
        if options.model == "paper":
            model = train_paper(data, options.categories, options.epochs, run)
        else:
            model = train_default(data, options, run)
    if run.leads:
        _write(bot, model, data, new_settings, options)
        run.say(describe_categories(model.categories, data))
        if sources.turn_logs:
            proposals = propose_from(bot, sources.turn_logs)
            write_atomically(bot / PROPOSALS_FILE, as_yaml(proposals))
            run.say(describe_proposals(proposals, bot / PROPOSALS_FILE))
    return model.categories


@contextmanager
def _one_thread() -> Iterator[None]:
    """The default model's steps are too small to share. Threads only spin, and make the result depend on the host."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        with threadpool_limits(1):
            yield
    finally:
        torch.set_num_threads(threads)


@contextmanager
def _no_cycle_collection() -> Iterator[None]:
    """Masking makes millions of small objects and no cycles, and each collection would go through them all."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _new_settings(sources: Sources, options: Options) -> BotSpec:
    """Few logs hold a bare "hello", though it is the first thing that anyone types."""
    language = sources.language()
    greets = sources.conversations and options.model == "default" and "greet" in stock_strategies(language_of(language))
    return BotSpec(language=language, include=(Text("greet"),) if greets else ())


def _check_size(data: TrainingData, options: Options) -> None:
    turns, wanted = len(data.turns), options.categories
    if not (turns or data.authored or data.labelled or data.remembered):
        raise InputError(
            f"{data.folder.path}: there is nothing to learn from. Name a log file, or add 'examples' to the strategies."
        )
    if (labels := len({label for _, label in data.examples} - {None})) > MAX_LABELS:
        raise InputError(
            f"The examples have {labels:,} different labels, over the limit of {MAX_LABELS:,}. "
            "Merge some, or name the right column with: --column label=HEADER"
        )
    if wanted is None:
        return
    if not 2 <= wanted <= MAX_CATEGORIES:
        raise InputError(f"--categories takes a number from 2 to {MAX_CATEGORIES}, not {wanted}.")
    if turns and wanted > turns:
        raise InputError(
            f"{wanted} categories are more than the logs' {turns} user turns. Ask for fewer, or leave out --categories."
        )


def _check_nothing_is_lost(data: TrainingData, options: Options) -> None:
    """A forgotten option would quietly make the bot understand less."""
    if data.earlier is None or options.pretrained or options.plain:
        return
    settings = data.earlier.classifier.model.folder.settings
    # A model of release 0.2.0 names no options, but only --encoder gave it this kind of featurizer.
    used = ["encoder"] if settings["reader"]["kind"] == "pretrained" else settings.get("trained_with")
    if used:
        given = " and ".join(f"--{name}" for name in used)
        raise InputError(
            f"{data.folder.path}: this bot was trained with {given}. Give that again, or --plain to train without it."
        )


def _summary(sources: Sources, data: TrainingData) -> str:
    examples = len(data.authored) + len(data.labelled)
    read = f"Learning from {len(data.turns):,} user turns and {examples:,} examples."
    if data.remembered and not sources.conversations:
        return f"{read} The earlier categories are relearned from a stored sample; naming the logs again does better."
    return read


@contextmanager
def _one_writer(bot: Path) -> Iterator[None]:
    """Two runs that ended together would remove each other's files. Where folders can't be locked, it does nothing."""
    with ExitStack() as stack:
        with suppress(ImportError, OSError):
            import fcntl

            stack.callback(os.close, folder := os.open(bot, os.O_RDONLY))
            fcntl.flock(folder, fcntl.LOCK_EX)
        yield


def _as_it_is_now(folder: BotFolder) -> BotFolder:
    """A strategy that was edited during the run must not get a second file."""
    with suppress(ConfigError):
        return BotFolder.read(folder.path, default=folder.settings, skip=strategy_files.is_untouched)
    return folder


def _write(bot: Path, model: TrainedModel, data: TrainingData, new_settings: BotSpec, options: Options) -> None:
    """In an order that leaves a bot which loads, wherever the run is killed: a category needs no strategy file."""
    settings = {
        "reader": model.encoder.featurizer_settings,
        "bag_width": model.encoder.bag_width,
        "logged_turns": data.logged_turns,
        "masked_slots": data.masked_slots,
        "screened": True,
        "trained_with": options.pretrained,
        "conversations": data.conversations,
        "categories": list(map(asdict, model.categories)),
    }
    files = {
        ENCODER_FILE: model.encoder.export(),
        VOCABULARY_FILE: model.encoder.vocabulary,
        **model.decoder_files,
        TURNS_FILE: to_json(model.stored_turns),
    }
    if model.cascade:
        settings["cascade"] = model.cascade.settings()
        files |= model.cascade.files()
    with _one_writer(bot), changing_files() as changes:
        strategy_files.write_settings(bot, new_settings, changes)
        strategy_files.remove_untouched(bot, changes)
        stage_model(bot / CATEGORY_MODEL, changes, kind=KIND, settings=settings, files=files)
        strategy_files.write_strategies(_as_it_is_now(data.folder), model.categories, changes)
    shutil.rmtree(bot / CHECKPOINTS, ignore_errors=True)
