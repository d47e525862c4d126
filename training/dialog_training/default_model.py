"""The default model: discover, teach a fast encoder, then gather the replies."""

from dataclasses import replace
from itertools import compress
from typing import NamedTuple

import numpy as np

from dialog_runtime.errors import needs_extra
from dialog_runtime.models.categories import Category
from dialog_runtime.models.graph import Array
from dialog_training.categories.anchors import UNCLAIMED
from dialog_training.categories.bag import train_bag
from dialog_training.categories.cascade import TrainedCascade
from dialog_training.categories.catalogue import Catalogue, with_conditions
from dialog_training.categories.continuity import check_retained, describe_moves, favour
from dialog_training.categories.lesson import Lesson, TrainedEncoder
from dialog_training.categories.material import Material
from dialog_training.categories.pieces import Pieces, count_words
from dialog_training.categories.plan import Plan, plan_lesson
from dialog_training.categories.rejection import train_calibrated
from dialog_training.loop import Run
from dialog_training.options import Options
from dialog_training.replies.decoder import train_decoder
from dialog_training.sentence_table.table import read_table, shipped_table
from dialog_training.sentence_table.talk import Talk

_LEAST_SHARE = 1 / 5000


class TrainedModel(NamedTuple):
    encoder: TrainedEncoder
    categories: list[Category]
    stored_turns: dict[str, list[str]]
    decoder_files: dict[str, bytes]
    cascade: TrainedCascade | None = None


def train_default(material: Material, options: Options, run: Run) -> TrainedModel:
    pieces = _pieces(material, options)
    plan = plan_lesson(material, pieces, options.categories, replace(run, checkpoints=None))
    cascade = _train_cascade(plan.lesson, pieces.talk, options, run)
    encoder = _train_encoder(plan, pieces, options, run)
    _keep_meanings(encoder, material, plan, run)
    best, used = drop_unused(encoder, material, named=len(plan.named))
    if cascade:
        _keep_meanings(cascade.transformer, material, plan, replace(run, show_progress=False))
        cascade.transformer.keep(used)
    catalogue = Catalogue(material, best, plan.named, len(used), [*material.labelled, *plan.remembered])
    categories, banks = with_conditions(catalogue.categories(plan.earlier_names))
    if material.earlier and material.turns:
        names = [category.name for category in categories]
        before, after = plan.earlier_names.tolist(), [names[number] for number in best]
        run.say(describe_moves(before, after, material.earlier.names, names))
    decoder_files = train_decoder(banks, run) if banks else {}
    return TrainedModel(encoder, categories, catalogue.stored_turns(categories), decoder_files, cascade)


def _pieces(material: Material, options: Options) -> Pieces:
    turns = material.turns
    said = [*turns.quoted_turns, *(material.quote(text) for text, _ in [*material.examples, *material.remembered])]
    # A word that masking removed from the logs must not come back in as an everyday word.
    typed = count_words([*(text for one in turns.typed for text in (one.turn, one.reply)), *material.old_quotes])
    return Pieces(
        [one.text for one in said],
        [one.text for one in turns.quoted_replies if one.text],
        read_table(options.table) if options.table else shipped_table(material.folder.language.code),
        withheld=set(typed),
        single_words=[word for one in [*said, *turns.quoted_replies] for word in one.single_words],
    )


def _train_encoder(plan: Plan, pieces: Pieces, options: Options, run: Run) -> TrainedEncoder:
    if options.teacher:
        with needs_extra("pretrained"):
            from dialog_training.pretrained.sentences import SentenceModel
            from dialog_training.pretrained.teaching import teach_bag
        return teach_bag(SentenceModel(options.teacher), plan.lesson, pieces, options.epochs, run)

    def learn(lesson: Lesson) -> TrainedEncoder:
        taught = plan.rehearsal.added_to(lesson) if plan.rehearsal else lesson
        return train_bag(taught, pieces, replace(run, checkpoints=None))

    return train_calibrated(plan.lesson, learn, pieces.talk, cheap=True)


def _train_cascade(lesson: Lesson, talk: Talk, options: Options, run: Run) -> TrainedCascade | None:
    if not options.encoder:
        return None
    with needs_extra("pretrained"):
        from dialog_training.pretrained.sentences import SentenceModel
        from dialog_training.pretrained.tuning import fine_tune
    return TrainedCascade.of(fine_tune(SentenceModel(options.encoder), lesson, talk, options.epochs, run), lesson)


def _keep_meanings(encoder: TrainedEncoder, material: Material, plan: Plan, run: Run) -> None:
    is_pinned = plan.pinned != UNCLAIMED
    if not is_pinned.any():
        return
    turns, labels = material.served(compress(material.turns.typed, is_pinned)), plan.pinned[is_pinned]
    favour(encoder, turns, labels)
    names = [*plan.named, *["a newly discovered category"] * (encoder.categories - len(plan.named))]
    for name, share in check_retained(encoder.best(turns), labels, names).items():
        run.say(f"Kept {name}: {share:.0%} of its turns stay.")


def drop_unused(encoder: TrainedEncoder, material: Material, *, named: int) -> tuple[Array, list[int]]:
    """Remove the discovered categories that get next to no turns, and put the others in order of size.

    Gives each turn's category, and the former numbers of those that are left.
    """
    best = encoder.best(material.turns.masked)
    sizes = np.bincount(best, minlength=encoder.categories)
    least = min(max(2, _LEAST_SHARE * len(best)), sizes.max())
    discovered = [number for number in range(named, encoder.categories) if sizes[number] >= least]
    used = [*range(named), *sorted(discovered, key=lambda number: -sizes[number])]
    renumbered = np.full(encoder.categories, UNCLAIMED)
    renumbered[used] = range(len(used))
    encoder.keep(used)
    best = renumbered[best]
    homeless = best == UNCLAIMED
    best[homeless] = encoder.best(list(compress(material.turns.masked, homeless)))
    return best, used
