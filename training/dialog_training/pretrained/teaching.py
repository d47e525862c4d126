"""`train --teacher`: a pretrained model labels variants of the turns, and the fast encoder learns those too."""

import random
from copy import copy
from dataclasses import replace

import numpy as np
import torch
from torch.nn import functional

from dialog_runtime.chatlog import Exchange
from dialog_training.categories.bag import train_bag
from dialog_training.categories.dataset import Dataset, TrainedEncoder
from dialog_training.categories.pieces import LIGHT_COMMONNESS, Pieces
from dialog_training.categories.rejection import train_calibrated
from dialog_training.categories.warm_start import WarmStart
from dialog_training.corpus.masking import without_vague
from dialog_training.loop import Run
from dialog_training.pretrained.prototypes import fit_prototypes
from dialog_training.pretrained.sentences import SentenceModel
from dialog_training.sentence_table.variants import Variants
from dialog_training.sentence_table.vocabulary import WORD_START

_SCALE = 20.0
_SOFTENING = 0.6
"""On the teacher's logits: its runners-up tell the student more than its winner alone."""
_VARIANTS_IN_ALL = 12_000
_MAX_VARIANTS_EACH = 30
_MAX_LOGGED_TURNS = 4000
_TOO_COMMON_TO_SWAP = 0.02
_LENGTH_OF_MEANINGS = 0.4
"""Pieces that the model read one by one tell less than a sentence table's rows, whose length is about 1."""


def teach_bag(
    model: SentenceModel, dataset: Dataset, pieces: Pieces, variants: int | None, run: Run, start: WarmStart | None
) -> TrainedEncoder:
    """Gives the encoder calibrated. The model stays as it is, and reads `variants` variants of each turn."""
    model, run = model.to(run.device), replace(run, checkpoints=None)
    if not pieces.vectors.any():
        pieces = _with_meanings(pieces, model, run)
    chance = random.Random(run.seed)
    turns = _turns_to_vary(dataset, chance)
    each = variants or min(max(1, _VARIANTS_IN_ALL // len(turns)), _MAX_VARIANTS_EACH)
    varied = variants_of(turns, pieces, each, chance)
    texts = list(dict.fromkeys([*turns, *(text for group in varied.values() for text in group)]))
    vectors = model.embed(texts, run)
    places = {text: place for place, text in enumerate(texts)}

    def learn(part: Dataset) -> TrainedEncoder:
        """Only the part's own turns teach and are varied, so that the others stay unseen for calibration."""
        rows = {one.turn: row for row, one in enumerate(part.masked) if one.turn in varied}
        targets = torch.from_numpy(part.targets_alone[list(rows.values())])
        head = fit_prototypes(vectors[[places[turn] for turn in rows]], targets, run, scale=_SCALE)
        added = [Exchange(text) for turn in rows for text in varied[turn]]
        sources = [row for turn, row in rows.items() for _ in varied[turn]]
        logits = head(vectors[[places[one.turn] for one in added]]).detach()
        labels = (_SOFTENING * logits).softmax(-1).numpy()
        larger = part + Dataset(added, added, labels, labels, part.conversation[sources])
        return train_bag(larger, pieces, run, start=start)

    return train_calibrated(dataset, learn, pieces.talk, cheap=True)


def variants_of(turns: list[str], pieces: Pieces, count: int, chance: random.Random) -> dict[str, list[str]]:
    """At most `count` different ones of each. They are made of the bot's pieces, so they hold no withheld word."""
    swappable = pieces.meanings.any(axis=1) & (pieces.commonness < _TOO_COMMON_TO_SWAP)
    writer = Variants(pieces.texts, pieces.meanings, swappable, chance)

    def of(turn: str) -> list[str]:
        ids = pieces.featurizer.ids(without_vague(turn))[1:-1]
        return list(filter(None, dict.fromkeys(writer.of(ids, unrelated_share=0) for _ in range(count))))

    return {turn: of(turn) for turn in turns}


def _turns_to_vary(dataset: Dataset, chance: random.Random) -> list[str]:
    """All examples, and a sample of the logs."""
    logged = np.flatnonzero(~dataset.is_example).tolist()
    rows = [*np.flatnonzero(dataset.is_example), *chance.sample(logged, min(len(logged), _MAX_LOGGED_TURNS))]
    return list(dict.fromkeys(dataset.masked[row].turn for row in rows))


def _with_meanings(pieces: Pieces, model: SentenceModel, run: Run) -> Pieces:
    """For a language that has no sentence table."""
    vectors = model.embed([text.replace(WORD_START, "") for text in pieces.texts], run)
    pieces = copy(pieces)
    has_meaning = pieces.commonness < LIGHT_COMMONNESS
    pieces.meanings = (functional.normalize(vectors - vectors.mean(0)) * torch.from_numpy(has_meaning)[:, None]).numpy()
    pieces.vectors = _LENGTH_OF_MEANINGS * pieces.meanings
    return pieces
