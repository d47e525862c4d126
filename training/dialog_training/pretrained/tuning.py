"""`train --encoder`: fine-tunes a pretrained model's top layers, for the turns that the fast encoder is unsure of."""

from dataclasses import replace

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from dialog_training.categories.dataset import Dataset, TrainedEncoder, linear_head
from dialog_training.categories.rejection import WithStrangeness, train_calibrated
from dialog_training.corpus.masking import without_vague
from dialog_training.loop import Run, Stage, fit, reseed
from dialog_training.pretrained.prototypes import Prototypes, fit_prototypes
from dialog_training.pretrained.sentences import SentenceModel
from dialog_training.sentence_table.talk import Talk

_TUNED_LAYERS = 3
_SCALE = 12.0
"""Low, so that the loss goes on drawing turns to their prototype once they are classified rightly."""
_LAYER_RATES = {1000: 1e-4, 8000: 3e-4}
"""By the size of the dataset: few turns must not pull the model far from what it knew."""
_PROTOTYPE_RATE = 1e-3
_BATCH_SIZE = 32
_TOKEN_DROPOUT = 0.1
_ROWS_TO_READ = 18_000
_MAX_EPOCHS = 5
_STARTING_ROWS_PER_CATEGORY = 20
_SMALL_DATASET = 100


def fine_tune(
    model: SentenceModel, dataset: Dataset, names: Dataset, talk: Talk, epochs: int | None, run: Run
) -> TrainedEncoder:
    """Gives the encoder calibrated. It reads each turn without its context."""
    epochs = epochs or min(max(1, round(_ROWS_TO_READ / len(dataset))), _MAX_EPOCHS)
    tuner = _Tuner(model, epochs, run)
    encoder = train_calibrated(
        dataset, lambda part: tuner.learn(part + names), talk, cheap=len(dataset) <= _SMALL_DATASET
    )
    tuner.catch_up(dataset)
    return encoder


class _Tuner:
    def __init__(self, model: SentenceModel, epochs: int, run: Run) -> None:
        self._model, self._epochs, self._run = model, epochs, run
        self._layers = nn.ParameterList(model.top_layers(_TUNED_LAYERS))
        self._pretrained = {name: weight.clone() for name, weight in self._layers.state_dict().items()}
        self._rounds = 0

    def learn(self, dataset: Dataset) -> TrainedEncoder:
        """Starts from the pretrained weights, which spoils any encoder that an earlier call gave."""
        model = self._model.to(self._run.device)
        self._layers.load_state_dict(self._pretrained)
        self._rounds += 1
        self._learned, self._prototypes = set(dataset.masked), self._starting_prototypes(dataset)
        name = "fine-tuning" if self._rounds == 1 else f"fine-tuning {self._rounds}"
        self._tune(name, dataset, dataset.schedule(), self._epochs)

        head = linear_head(self._prototypes.weight.detach())
        body = WithStrangeness(model, model.featurizer, [without_vague(one.turn) for one in dataset.masked])
        return TrainedEncoder(body, head, model.featurizer, model.vocabulary, model.featurizer_settings)

    def catch_up(self, dataset: Dataset) -> None:
        """Learn the rows that calibration held out, among as many others. The head is final, so only layers move."""
        is_new = torch.tensor([one not in self._learned for one in dataset.masked])
        if not is_new.any():
            return
        reseed(self._run, "catching up")
        others = torch.randint(len(dataset), (int(is_new.sum()),))
        self._prototypes.requires_grad_(False)
        self._tune("held-out turns", dataset, torch.cat([is_new.nonzero()[:, 0], others]), self._epochs, pace=0.3)
        self._model.cpu()

    def _starting_prototypes(self, dataset: Dataset) -> Prototypes:
        """With a random head, the first steps would undo much of the pretraining."""
        reseed(self._run, "starting prototypes")
        order = torch.randperm(len(dataset)).numpy()
        labels = dataset.targets_alone[order].argmax(axis=1)
        rows = np.concatenate([order[labels == label][:_STARTING_ROWS_PER_CATEGORY] for label in np.unique(labels)])
        vectors = self._model.embed([dataset.masked[row].turn for row in rows], replace(self._run, show_progress=False))
        return fit_prototypes(vectors, torch.from_numpy(dataset.targets_alone[rows]), self._run, scale=_SCALE)

    def _tune(self, name: str, dataset: Dataset, schedule: Tensor, epochs: int, *, pace: float = 1) -> None:
        device = self._run.device
        model, prototypes = self._model.to(device), self._prototypes.to(device)
        rows = [model.read(dataset.masked[row].turn) for row in schedule.tolist()]
        targets = torch.from_numpy(dataset.targets_alone)[schedule]

        def loss(batch: Tensor, done: float) -> Tensor:
            vectors = model(*model.batch([_thinned(rows[index], model.leading_tokens) for index in batch.tolist()]))
            return functional.cross_entropy(prototypes(vectors), targets[batch].to(device))

        rate = float(np.interp(len(dataset), list(_LAYER_RATES), list(_LAYER_RATES.values())))
        groups = [
            {"params": self._layers.requires_grad_().parameters(), "lr": pace * rate},
            {"params": prototypes.parameters(), "lr": pace * _PROTOTYPE_RATE},
        ]
        lengths = torch.tensor(list(map(len, rows)))
        stage = Stage(name=name, examples=len(rows), epochs=epochs, batch_size=_BATCH_SIZE, lengths=lengths)
        # A checkpoint holds what `fit` is given, so it gets the weights that change and no others.
        fit(nn.ModuleList([self._layers, prototypes]), loss, [torch.optim.AdamW(groups, fused=True)], stage, self._run)
        self._layers.requires_grad_(False)


def _thinned(ids: list[int], leading: int) -> list[int]:
    """Without a few of the tokens between the leading and the last. Unlike dropout, this makes training quicker."""
    kept = (torch.rand(len(ids)) > _TOKEN_DROPOUT).tolist()
    return [token for place, token in enumerate(ids) if kept[place] or not leading <= place < len(ids) - 1]
