"""Every size and rate of act training, and the presets."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

import torch
from torch import nn

from dialog_runtime.models.acts import Window
from dialog_training.loop import Stage, warm_up_and_decay

MAX_GRADIENT_NORM = 5.0
_MAX_EPOCHS = 100
_MIN_BATCH_SIZE = 32
_WINDOW = Window(turn_pieces=46, earlier_turns=3, earlier_pieces=16, whole_words=False)


@dataclass(frozen=True, kw_only=True)
class Schedule:
    """How one network is optimised."""

    epochs: int
    batch_size: int
    learning_rate: float
    min_steps: int = 0
    """A small corpus gets smaller batches, then more epochs, until it has this many steps."""
    optimizer: Literal["adamw", "rmsprop"] = "adamw"
    """AdamW warms up and decays. RMSProp keeps its rate, as in the paper."""
    weight_decay: float = 0.0

    def stage(self, name: str, examples: int, lengths: torch.Tensor | None = None) -> Stage:
        batch_size = self.batch_size
        while batch_size > _MIN_BATCH_SIZE and self.epochs * examples / batch_size < self.min_steps:
            batch_size //= 2
        enough = math.ceil(self.min_steps / math.ceil(examples / batch_size))
        return Stage(
            name=name,
            examples=examples,
            epochs=max(self.epochs, min(enough, _MAX_EPOCHS)),
            batch_size=batch_size,
            rate=self.rate,
            max_gradient_norm=MAX_GRADIENT_NORM,
            lengths=lengths,
        )

    def rate(self, done: float) -> float:
        return warm_up_and_decay(done) if self.optimizer == "adamw" else 1.0

    def optimizer_for(self, parameters: Iterable[nn.Parameter]) -> torch.optim.Optimizer:
        if self.optimizer == "rmsprop":
            return torch.optim.RMSprop(parameters, lr=self.learning_rate)
        return torch.optim.AdamW(parameters, lr=self.learning_rate, weight_decay=self.weight_decay, fused=True)


@dataclass(frozen=True, kw_only=True)
class ClassifierRecipe:
    """The convolutional network, as a classifier or as a discriminator."""

    plain: bool = False
    """As in the paper: without gates, the sum of the pieces, or separate weights for each speaker's earlier turns."""
    embedding: int = 64
    filters: int = 192
    earlier_filters: int = 48
    earlier_turns: int | None = None
    """How many of the window's earlier turns it reads; all, if None."""
    hidden: int = 128
    dropout: float = 0.1
    piece_dropout: float = 0.0
    """The share of pieces that training replaces with the unknown piece."""
    history_dropout: float = 0.05
    """The share of examples that lose their earlier turns, as at the start of a conversation."""
    earlier_act_weight: float = 0.7
    """The weight of a second task: telling the act of each earlier turn from its vector."""
    common_act_discount: float = 0.15
    """Each act's probability is divided by its frequency to this power, so that close calls go to the rarer act."""
    schedule: Schedule = Schedule(epochs=4, batch_size=256, learning_rate=6e-3, min_steps=600, weight_decay=0.2)


@dataclass(frozen=True, kw_only=True)
class PretrainingRecipe:
    """How the classifier learns from text alone, and how the labels then tune it without wiping that out."""

    min_turns: int = 5000
    """With fewer pairs of a turn and the next, only the embeddings are taken, from the sentence table."""
    schedule: Schedule = Schedule(epochs=2, batch_size=256, learning_rate=4e-3, min_steps=600, weight_decay=0.1)
    tuning_rate: float = 2e-3
    tuning_dropout: float = 0.2
    tuning_piece_dropout: float = 0.06


@dataclass(frozen=True, kw_only=True)
class ManyLabelsRecipe:
    """With many labels, pretraining gains nothing. It is skipped, and the classifier trains on them for longer."""

    min_turns: int = 50_000
    piece_dropout: float = 0.06
    common_act_discount: float = 0.05
    """Weaker than with few labels: rare acts have enough examples, and more would only cost accuracy."""
    schedule: Schedule = Schedule(epochs=8, batch_size=256, learning_rate=5e-3, weight_decay=0.15)


@dataclass(frozen=True, kw_only=True)
class SelfTrainingRecipe:
    """How the classifier learns from its own guesses at the acts of unlabelled turns."""

    max_turns: int = 60_000
    guesses_per_real_turn: int = 3
    """The labelled turns are repeated until the guessed ones are only so many times as many."""
    common_act_discount: float = 0.3
    """As in `ClassifierRecipe`, but stronger: guesses lean to common acts, and training on them would add to that."""
    piece_dropout: float = 0.15
    schedule: Schedule = Schedule(epochs=1, batch_size=128, learning_rate=3e-3, weight_decay=0.2)


@dataclass(frozen=True, kw_only=True)
class GeneratorRecipe:
    embedding: int = 64
    act_embedding: int = 32
    hidden: int = 128
    earlier_turns: int = 2
    dropout: float = 0.1
    schedule: Schedule = Schedule(epochs=1, batch_size=128, learning_rate=6e-3, min_steps=900, weight_decay=0.05)
    tuning: Schedule = Schedule(epochs=1, batch_size=128, learning_rate=4e-3, min_steps=200, weight_decay=0.05)
    """In place of `schedule`, after pretraining on unlabelled text."""


@dataclass(frozen=True, kw_only=True)
class AdversarialRecipe:
    kind: Literal["explicit", "implicit"] = "explicit"
    discriminator: ClassifierRecipe = ClassifierRecipe(
        plain=True,
        embedding=48,
        filters=128,
        earlier_filters=32,
        earlier_turns=2,
        schedule=Schedule(epochs=1, batch_size=128, learning_rate=4e-3, min_steps=300),
    )
    rounds: int = 600
    """Each updates the generator once and the discriminator once."""
    max_epochs: int = 2
    """A small corpus gets fewer rounds, so that it is not passed over more often than this."""
    pretraining_turns: int = 60_000
    """The real turns that the discriminator trains on before the first round."""
    batch_size: int = 32
    samples: int = 4
    """Turns sampled for each context. Their mean reward is the baseline."""
    learning_rate: float = 3e-3
    likelihood_weight: float = 0.1
    """Of the loss on real turns, beside the reward. More gives more varied turns, and fewer with the right act."""


@dataclass(frozen=True, kw_only=True)
class PoolRecipe:
    """The generated turns that a classifier draws from."""

    turns_per_real_turn: int = 3
    max_turns: int = 60_000
    candidates: int = 1
    """Turns sampled for each one that is kept. The discriminator chooses."""
    agreed_only: bool = True
    """Keep a turn only if a classifier finds in it the act that was asked for."""
    rare_act_boost: float = 0.0
    """At 0, each act is asked for as often as it occurs. At 1, all are asked for equally often."""

    def size(self, real_turns: int) -> int:
        return min(self.turns_per_real_turn * real_turns, self.max_turns)


@dataclass(frozen=True, kw_only=True)
class Recipe:
    vocabulary: int = 2000
    keep_case: bool = True
    window: Window = _WINDOW
    classifier: ClassifierRecipe = field(default_factory=ClassifierRecipe)
    pretraining: PretrainingRecipe | None = field(default_factory=PretrainingRecipe)
    """Without it, classifier and generator start at random and learn from labelled turns alone."""
    many_labels: ManyLabelsRecipe | None = field(default_factory=ManyLabelsRecipe)
    self_training: SelfTrainingRecipe | None = field(default_factory=SelfTrainingRecipe)
    generator: GeneratorRecipe = field(default_factory=GeneratorRecipe)
    adversarial: AdversarialRecipe = field(default_factory=AdversarialRecipe)
    pool: PoolRecipe = field(default_factory=PoolRecipe)
    generated_first: bool = False
    """Whether the classifier starts with an extra epoch of generated turns."""
    shares: tuple[float, ...] = (0.0,)
    """The shares of generated batches to choose from. With only 0, and no `generated_first`, no GAN is trained."""


_PAPER_CNN = ClassifierRecipe(
    plain=True,
    embedding=256,
    filters=256,
    earlier_filters=256,
    hidden=256,
    dropout=0.0,
    history_dropout=0.0,
    earlier_act_weight=0.0,
    common_act_discount=0.0,
    schedule=Schedule(epochs=10, batch_size=64, learning_rate=1e-4, optimizer="rmsprop"),
)
# The paper gives the sizes and the classifier's optimizer. The numbers of epochs and rounds are ours.
PAPER = Recipe(
    vocabulary=10_000,
    window=Window(turn_pieces=46, earlier_turns=1, earlier_pieces=46, whole_words=True),
    classifier=_PAPER_CNN,
    pretraining=None,
    many_labels=None,
    self_training=None,
    generator=GeneratorRecipe(
        embedding=256, act_embedding=100, hidden=512, earlier_turns=1, dropout=0.0, schedule=_PAPER_CNN.schedule
    ),
    adversarial=AdversarialRecipe(
        discriminator=_PAPER_CNN, rounds=5000, batch_size=64, learning_rate=1e-4, likelihood_weight=0.3
    ),
    pool=PoolRecipe(max_turns=600_000, agreed_only=False),
    shares=(0.0, 0.1, 0.3),
)
PRESETS = {"default": Recipe(), "paper": PAPER}
