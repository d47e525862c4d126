"""`train --teacher`: a pretrained model labels variants of the turns, and the fast encoder learns those too."""

import random
from copy import copy
from dataclasses import replace

import numpy as np
import torch
from torch.nn import functional

from dialog_runtime.text.chatlog import Exchange
from dialog_training.categories.bag import train_bag
from dialog_training.categories.lesson import Lesson, TrainedEncoder
from dialog_training.categories.pieces import LIGHT_COMMONNESS, WORD_START, Pieces
from dialog_training.categories.rejection import train_calibrated
from dialog_training.loop import Run
from dialog_training.pretrained.prototypes import fit_prototypes
from dialog_training.pretrained.sentences import SentenceModel
from dialog_training.pretrained.variants import Variants

_SCALE = 20.0
_SOFTENING = 0.6
"""On the teacher's logits: its runners-up tell the student more than its winner alone."""
_VARIANTS_IN_ALL = 12_000
_MAX_VARIANTS_EACH = 30
_MAX_LOGGED_TURNS = 4000


def teach_bag(model: SentenceModel, lesson: Lesson, pieces: Pieces, variants: int | None, run: Run) -> TrainedEncoder:
    """Gives the encoder calibrated. The model stays as it is, and reads `variants` variants of each turn."""
    model, run = model.to(run.device), replace(run, checkpoints=None)
    if not pieces.meanings.any():
        pieces = _with_meanings(pieces, model, run)
    chance = random.Random(run.seed)
    turns = _turns_to_vary(lesson, chance)
    each = variants or min(max(1, _VARIANTS_IN_ALL // len(turns)), _MAX_VARIANTS_EACH)
    writer = Variants(pieces, chance)
    varied = {turn: writer.of(turn, each) for turn in turns}
    texts = list(dict.fromkeys([*turns, *(text for group in varied.values() for text in group)]))
    vectors = model.embed(texts, run)
    places = {text: place for place, text in enumerate(texts)}

    def learn(part: Lesson) -> TrainedEncoder:
        """Only the part's own turns teach and are varied, so that the others stay unseen for calibration."""
        rows = {one.turn: row for row, one in enumerate(part.masked) if one.turn in varied}
        targets = torch.from_numpy(part.targets_alone[list(rows.values())])
        head = fit_prototypes(vectors[[places[turn] for turn in rows]], targets, run, scale=_SCALE)
        added = [Exchange(text) for turn in rows for text in varied[turn]]
        sources = [row for turn, row in rows.items() for _ in varied[turn]]
        logits = head(vectors[[places[one.turn] for one in added]]).detach()
        labels = (_SOFTENING * logits).softmax(-1).numpy()
        larger = part + Lesson(added, added, labels, labels, part.conversation[sources])
        return train_bag(larger, pieces, run)

    return train_calibrated(lesson, learn, cheap=True)


def _turns_to_vary(lesson: Lesson, chance: random.Random) -> list[str]:
    """All examples, and a sample of the logs."""
    logged = np.flatnonzero(~lesson.is_example).tolist()
    rows = [*np.flatnonzero(lesson.is_example), *chance.sample(logged, min(len(logged), _MAX_LOGGED_TURNS))]
    return list(dict.fromkeys(lesson.masked[row].turn for row in rows))


def _with_meanings(pieces: Pieces, model: SentenceModel, run: Run) -> Pieces:
    """For a language that has no shipped word vectors."""
    vectors = model.embed([text.replace(WORD_START, "") for text in pieces.texts], run)
    pieces = copy(pieces)
    has_meaning = pieces.commonness < LIGHT_COMMONNESS
    pieces.meanings = (functional.normalize(vectors - vectors.mean(0)) * torch.from_numpy(has_meaning)[:, None]).numpy()
    return pieces
