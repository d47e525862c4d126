"""The default model: discover, teach a fast encoder, then gather the replies."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from dialog_runtime.errors import needs_extra
from dialog_runtime.models.categories import Category
from dialog_runtime.models.graph import Array
from dialog_runtime.text import words
from dialog_training.categories.anchors import UNCLAIMED
from dialog_training.categories.bag import train_bag
from dialog_training.categories.catalogue import Catalogue, with_conditions
from dialog_training.categories.continuity import check_retained, describe_moves, favour
from dialog_training.categories.discovery import Plan, plan_lesson
from dialog_training.categories.lesson import TrainedEncoder
from dialog_training.categories.material import Material
from dialog_training.categories.pieces import Pieces
from dialog_training.categories.rejection import train_calibrated
from dialog_training.categories.word_vectors import WordVectors
from dialog_training.loop import Run
from dialog_training.options import Options
from dialog_training.replies.decoder import train_decoder

_LEAST_SHARE = 1 / 5000


class TrainedModel(NamedTuple):
    encoder: TrainedEncoder
    categories: list[Category]
    stored_turns: dict[str, list[str]]
    decoder_files: dict[str, bytes]


def train_default(material: Material, options: Options, run: Run) -> TrainedModel:
    pieces, quick = _pieces(material), replace(run, checkpoints=None)
    plan = plan_lesson(material, pieces, options.categories, quick)
    if options.encoder or options.teacher:
        with needs_extra("pretrained"):
            from dialog_training.pretrained.training import train_with_pretrained
        encoder = train_with_pretrained(plan.lesson, pieces, options, run)
    else:
        encoder = train_calibrated(plan.lesson, partial(train_bag, pieces=pieces, run=quick), cheap=True)
    count = plan.lesson.targets.shape[1] - 1
    _keep_meanings(encoder, material, plan, count, run)
    best, used = drop_unused(encoder, material, named=len(plan.named), count=count)
    catalogue = Catalogue(material, best, plan.named, len(used), [*material.labelled, *plan.remembered])
    categories, banks = with_conditions(catalogue.categories(plan.earlier_names))
    if material.earlier and len(best):
        names = [category.name for category in categories]
        for line in describe_moves(
            plan.earlier_names.tolist(), [names[one] for one in best], material.earlier.names, names
        ):
            run.say(line)
    return TrainedModel(
        encoder, categories, catalogue.stored_turns(categories), train_decoder(banks, run) if banks else {}
    )


def drop_unused(encoder: TrainedEncoder, material: Material, *, named: int, count: int) -> tuple[Array, list[int]]:
    """Remove the discovered categories that get next to no turns.

    Gives each turn's category, and the former numbers of those that are left.
    """
    best = encoder.best(material.turns.masked)
    sizes = np.bincount(best, minlength=count)
    least = min(max(2, _LEAST_SHARE * len(best)), sizes.max())
    used = [
        *range(named),
        *sorted((one for one in range(named, count) if sizes[one] >= least), key=lambda one: -sizes[one]),
    ]
    encoder.keep(used)
    renumbered = np.full(count, UNCLAIMED)
    renumbered[used] = range(len(used))
    best = renumbered[best]
    homeless = np.flatnonzero(best == UNCLAIMED)
    best[homeless] = encoder.best([material.turns.masked[row] for row in homeless])
    return best, used


def _pieces(material: Material) -> Pieces:
    turns = material.turns
    texts = [one.turn for one in turns.masked] + [
        text for text, _ in [*material.authored, *material.labelled, *material.remembered]
    ]
    typed = {word for one in turns.typed for word in words(f"{one.turn} {one.reply}".lower())}
    # A word that masking removed from the logs must not come back in as an everyday word.
    return Pieces(
        texts,
        [one.reply for one in turns.masked if one.reply],
        WordVectors(material.folder.language.code),
        withheld=typed,
    )


def _keep_meanings(encoder: TrainedEncoder, material: Material, plan: Plan, count: int, run: Run) -> None:
    pinned = np.flatnonzero(plan.pinned != UNCLAIMED)
    if not material.earlier or not len(pinned):
        return
    typed, labels = [material.turns.typed[row] for row in pinned], plan.pinned[pinned]
    unseen, unseen_names = material.earlier.unseen_turns(typed, plan.earlier_names[pinned])
    turns = material.served(typed)
    favour(encoder, turns, labels)
    if unseen:
        favour(encoder, material.served(unseen), np.array(list(map(plan.named.index, unseen_names))))
    names = [*plan.named, *["a newly discovered category"] * (count - len(plan.named))]
    for name, share in check_retained(encoder.best(turns), labels, names).items():
        run.say(f"Kept {name}: {share:.0%} of its turns stay.")
