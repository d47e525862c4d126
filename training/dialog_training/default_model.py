"""The default model: discover, teach a fast encoder, then gather the replies."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import compress
from typing import NamedTuple

import numpy as np
import torch

from dialog_runtime.errors import needs_extra
from dialog_runtime.models.categories import Category
from dialog_runtime.models.graph import Array
from dialog_training.categories.anchors import UNCLAIMED
from dialog_training.categories.bag import train_bag
from dialog_training.categories.cascade import FULL_WEIGHT, TrainedCascade
from dialog_training.categories.catalogue import Catalogue, with_conditions
from dialog_training.categories.continuity import check_retained, describe_moves, favour
from dialog_training.categories.dataset import Dataset, TrainedEncoder
from dialog_training.categories.name_examples import name_rows
from dialog_training.categories.pieces import Pieces, count_words
from dialog_training.categories.plan import Plan, plan_dataset
from dialog_training.categories.rejection import train_calibrated
from dialog_training.categories.training_data import TrainingData
from dialog_training.categories.warm_start import earlier_pieces
from dialog_training.categories.written import with_written_first
from dialog_training.corpus.lexicon import Kind, lexicon_of
from dialog_training.loop import Run
from dialog_training.options import Options
from dialog_training.reasons.vectors import unit
from dialog_training.replies.decoder import train_decoder
from dialog_training.sentence_table.table import SentenceTable, likeness, read_table, shipped_table
from dialog_training.sentence_table.talk import Talk
from dialog_training.sentence_table.vocabulary import WORD_START

_LEAST_SHARE = 1 / 5000
_NEAR_IN_MEANING = 0.33


class TrainedModel(NamedTuple):
    encoder: TrainedEncoder
    categories: list[Category]
    stored_turns: dict[str, list[str]]
    decoder_files: dict[str, bytes]
    cascade: TrainedCascade | None = None


def train_default(data: TrainingData, options: Options, run: Run) -> TrainedModel:
    pieces = _pieces(data, options)
    plan = plan_dataset(data, pieces, options.categories, replace(run, checkpoints=None))
    written = {label for _, label in data.examples}
    from_names = name_rows(plan.named, written, pieces, plan.dataset.targets.shape[1])
    cascade = _train_cascade(plan.dataset, from_names, pieces.talk, options, run)
    encoder = _train_encoder(plan, from_names, pieces, options, run)
    handicaps = torch.zeros_like(encoder.head.bias)
    if not options.teacher:
        encoder, handicaps = with_written_first(encoder, data, plan, from_names, pieces, replace(run, checkpoints=None))
    unfavoured = encoder.head.bias + handicaps
    is_pinned = plan.pinned != UNCLAIMED
    pinned_turns, pinned_labels = data.served(compress(data.turns.typed, is_pinned)), plan.pinned[is_pinned]
    if pinned_turns:
        favour(encoder, pinned_turns, pinned_labels)
        _check_meanings(encoder.best(pinned_turns), pinned_labels, data, plan, run)
    favours = (encoder.head.bias - unfavoured).tolist()
    best, used = drop_unused(encoder, data, named=len(plan.named))
    if cascade:
        cascade.transformer.keep(used)
        cascade = cascade.sparing(encoder, data.turns.masked)
        if plan.start:
            cascade = cascade.beside_larger_logs(len(plan.dataset), plan.start.logged_turns)
        if pinned_turns:
            cascade = cascade.keeping(encoder, pinned_turns, pinned_labels)
        if cascade.weight < FULL_WEIGHT:
            run.say(
                f"To keep the earlier categories, the Transformer counts {cascade.weight:.0%}, not {FULL_WEIGHT:.0%}."
            )
    findings = plan.findings and plan.findings.of_only(used)
    catalogue = Catalogue(data, best, plan.named, len(used), [*data.labelled, *plan.remembered], findings)
    categories, banks = with_conditions(catalogue.categories(plan.earlier_names))
    categories = [replace(one, favour=round(favours[was], 2)) for one, was in zip(categories, used, strict=True)]
    if data.earlier and data.turns:
        names = [category.name for category in categories]
        before, after = plan.earlier_names.tolist(), [names[number] for number in best]
        run.say(describe_moves(before, after, data.earlier.names, names))
    decoder_files = train_decoder(banks, run) if banks else {}
    return TrainedModel(encoder, categories, catalogue.stored_turns(categories), decoder_files, cascade)


def _pieces(data: TrainingData, options: Options) -> Pieces:
    turns, continued, language = data.turns, data.continued, data.folder.language.code
    said = [*turns.quoted_turns, *(data.quote(text) for text, _ in [*data.examples, *data.remembered])]
    # A word that masking removed from the logs must not come back in as an everyday word.
    typed = count_words([*(text for one in turns.typed for text in (one.turn, one.reply)), *data.old_quotes])
    table = read_table(options.table) if options.table else shipped_table(language)
    return Pieces(
        [one.text for one in said],
        [one.text for one in turns.quoted_replies if one.text],
        table,
        withheld=set(typed) - _near_examples(typed, data, table) if table else set(typed),
        slots=data.masked_slots,
        single_words=[word for one in [*said, *turns.quoted_replies] for word in one.single_words],
        earlier=earlier_pieces(continued, lexicon_of(language), data.hidden_words) if continued else None,
    )


def _near_examples(words: Iterable[str], data: TrainingData, table: SentenceTable) -> set[str]:
    """The everyday words that are near in meaning to one of the author's.

    The bot would know them with no logs at all, so they give nothing away, and its categories need them.
    """
    stock = data.stock
    written = count_words(text for text, label in data.examples if label not in stock)
    if not (written and data.turns):
        return set()
    lexicon = lexicon_of(data.folder.language.code)
    known = [word for word in words if WORD_START + word in table.numbers and lexicon.kind(word) is Kind.EVERYDAY]
    meanings, own = (unit(table.vectors_of([WORD_START + word for word in side])) for side in (known, written))
    return set(compress(known, likeness(meanings, own) >= _NEAR_IN_MEANING))


def _train_encoder(plan: Plan, names: Dataset, pieces: Pieces, options: Options, run: Run) -> TrainedEncoder:
    if options.teacher:
        with needs_extra("pretrained"):
            from dialog_training.pretrained.sentences import SentenceModel
            from dialog_training.pretrained.teaching import teach_bag
        return teach_bag(SentenceModel(options.teacher), plan.dataset, pieces, options.epochs, run, plan.start)

    def learn(dataset: Dataset) -> TrainedEncoder:
        taught = plan.labeller.added_to(dataset) if plan.labeller else dataset
        quick = replace(run, checkpoints=None)
        return train_bag(taught + names, pieces, quick, start=plan.start, is_coarse=bool(plan.findings))

    return train_calibrated(plan.dataset, learn, pieces.talk, cheap=True, start=plan.start)


def _train_cascade(dataset: Dataset, names: Dataset, talk: Talk, options: Options, run: Run) -> TrainedCascade | None:
    if not options.encoder:
        return None
    with needs_extra("pretrained"):
        from dialog_training.pretrained.sentences import SentenceModel
        from dialog_training.pretrained.tuning import fine_tune
    return TrainedCascade.of(
        fine_tune(SentenceModel(options.encoder), dataset, names, talk, options.epochs, run), dataset
    )


def _check_meanings(best: Array, labels: Array, data: TrainingData, plan: Plan, run: Run) -> None:
    names = [*plan.named, *["a newly discovered category"] * plan.dataset.targets.shape[1]]
    for name, share in check_retained(best, labels, names, data.folder.dropped_categories).items():
        run.say(f"Kept {name}: {share:.0%} of its turns stay.")


def drop_unused(encoder: TrainedEncoder, data: TrainingData, *, named: int) -> tuple[Array, list[int]]:
    """Remove the discovered categories that get next to no turns, and put the others in order of size.

    Gives each turn's category, and the former numbers of those that are left.
    """
    best = encoder.best(data.turns.masked)
    sizes = np.bincount(best, minlength=encoder.categories)
    least = min(max(2, _LEAST_SHARE * len(best)), sizes.max())
    discovered = [number for number in range(named, encoder.categories) if sizes[number] >= least]
    used = [*range(named), *sorted(discovered, key=lambda number: -sizes[number])]
    renumbered = np.full(encoder.categories, UNCLAIMED)
    renumbered[used] = range(len(used))
    encoder.keep(used)
    best = renumbered[best]
    homeless = best == UNCLAIMED
    best[homeless] = encoder.best(list(compress(data.turns.masked, homeless)))
    return best, used
