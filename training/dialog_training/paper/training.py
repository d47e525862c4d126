"""`train --model paper`: the published model, made ready for the runtime."""

from dataclasses import replace

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from dialog_runtime.chatlog import Exchange
from dialog_runtime.errors import InputError
from dialog_runtime.models.folder import to_json
from dialog_training.categories.catalogue import Catalogue
from dialog_training.categories.dataset import TrainedEncoder, linear_head
from dialog_training.categories.rejection import HeldOut, Probes, WithStrangeness, calibrate
from dialog_training.categories.training_data import TrainingData
from dialog_training.default_model import TrainedModel, drop_unused
from dialog_training.loop import Run, reseed
from dialog_training.paper.models import NextPiece, OneHotSeq2Seq, Recipe
from dialog_training.paper.transformer import Sizes
from dialog_training.replies.decoder import decoder_files

CATEGORIES = 50
EPOCHS = 4

_CALIBRATION_TURNS = 2000


class _MeanState(nn.Module):
    def __init__(self, encoder: nn.Module) -> None:
        super().__init__()
        self.encoder = encoder

    def forward(self, ids: Tensor) -> Tensor:
        states: Tensor = self.encoder(ids)
        return states.mean(1)


def train_paper(training_data: TrainingData, wanted: int | None, epochs: int | None, run: Run) -> TrainedModel:
    if names := [label for _, label in training_data.examples] + list(training_data.kept):
        raise InputError(
            f"The published model learns from logs alone, so it can't give '{names[0]}' its meaning. "
            "Train into a new folder, from logs only, or leave out --model paper."
        )
    count, turns = wanted or CATEGORIES, training_data.turns
    quoted = zip(turns.quoted_turns, turns.quoted_replies, strict=True)
    # Its vocabulary is made of whole words, and its decoder could repeat any reply.
    pairs = [Exchange(turn.text, reply.text) for turn, reply in quoted if reply.text]
    reseed(run, "paper")
    model = OneHotSeq2Seq(pairs, Sizes(), count, Recipe())
    model.learn("paper model", epochs or EPOCHS, run)

    body = WithStrangeness(_MeanState(model.encoder), model.featurizer, [one.turn for one in turns.masked])
    # One more row, for "out of scope".
    head = linear_head(functional.pad(model.to_category.weight.data, (0, 0, 0, 1)))
    head.bias.data[:-1] = model.to_category.bias.data
    encoder = TrainedEncoder(body, head, model.featurizer, to_json(model.words), {"kind": "words"})
    states = encoder.states(training_data.served(turns.typed[:: len(turns) // _CALIBRATION_TURNS + 1]))
    logits = encoder.head(states)
    # Its posterior is its own truth, so samples from it leave the temperature where it is.
    labels = torch.distributions.Categorical(logits=logits[:, :-1]).sample()
    calibrate(encoder, HeldOut(logits, states[:, -1], labels), Probes(), logged_share=1)

    best, used = drop_unused(encoder, training_data, named=0)
    catalogue = Catalogue(training_data, best, [], len(used), [])
    categories = [
        replace(category, pattern_condition=number, reply_condition=None if category.needs_data else number)
        for category, number in zip(catalogue.categories(np.full(len(best), "", object)), used, strict=True)
    ]
    decoder = decoder_files(NextPiece(model), model.pieces, has_attention=True)
    return TrainedModel(encoder, categories, catalogue.stored_turns(categories), decoder)
