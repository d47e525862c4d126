"""The conditional GRU encoder-decoder, which writes a turn that has a given act in a given context."""

import math
from dataclasses import replace

import torch
from torch import Tensor, nn
from torch.nn import functional

from dialog_runtime.models.featurizers import END, PAD, START
from dialog_training.acts.corpus import Corpus
from dialog_training.acts.examples import Examples, lengths
from dialog_training.acts.recipe import GeneratorRecipe, Schedule
from dialog_training.loop import Run, fit, reseed


class Generator(nn.Module):
    never_said: Tensor

    def __init__(self, recipe: GeneratorRecipe, *, pieces: int, acts: int) -> None:
        super().__init__()
        self.earlier_turns = recipe.earlier_turns
        self.embed = nn.Embedding(pieces, recipe.embedding)
        nn.init.normal_(self.embed.weight, std=0.2)
        self.embed_act = nn.Embedding(acts, recipe.act_embedding)
        nn.init.normal_(self.embed_act.weight, std=0.5)
        self.encoder = nn.GRU(recipe.embedding, recipe.hidden, batch_first=True)
        self.decoder = nn.GRU(recipe.embedding + recipe.act_embedding, recipe.hidden, batch_first=True)
        self.dropout = nn.Dropout(recipe.dropout)
        # The output layer is most of the cost. Reusing the embedding as its weights keeps it narrow.
        self.to_embedding = nn.Linear(recipe.hidden, recipe.embedding)
        self.bias = nn.Parameter(torch.zeros(pieces))
        padding_and_speaker_marks = torch.tensor([PAD, START, pieces - 1])
        self.register_buffer("never_said", torch.zeros(pieces).index_fill(0, padding_and_speaker_marks, -1e4))

    def log_likelihoods(self, batch: Examples) -> Tensor:
        """The log-probability of each turn, given its context and its act."""
        turns = batch.turns[:, : int(lengths(batch.turns).max())].long()
        states, _ = self.decoder(self._inputs(turns[:, :-1], batch.acts), self._encode(batch.contexts))
        targets = turns[:, 1:]
        real = targets != PAD
        losses = functional.cross_entropy(self._scores(states[real]), targets[real], reduction="none")
        return -losses.new_zeros(len(batch)).index_add(0, real.nonzero()[:, 0], losses)

    def loss(self, batch: Examples, pieces_per_turn: float) -> Tensor:
        """The loss per piece. Dividing by the corpus's mean length keeps a batch of short turns from weighing more."""
        return -self.log_likelihoods(batch).mean() / pieces_per_turn

    @torch.no_grad()
    def perplexity(self, examples: Examples) -> float:
        total = sum(float(self.log_likelihoods(batch).sum()) for batch in examples.batches(128))
        return math.exp(-total / (len(examples) * pieces_per_turn(examples)))

    @torch.no_grad()
    def generate(self, examples: Examples, *, greedy: bool = False) -> Examples:
        """The examples with new turns, for the same speakers, contexts and acts."""
        return examples.with_turns(torch.cat([self._write(batch, greedy) for batch in examples.batches(512)]))

    def _write(self, batch: Examples, greedy: bool) -> Tensor:
        turns = torch.zeros_like(batch.turns)
        turns[:, 0] = batch.turns[:, 0]
        state = self._encode(batch.contexts)
        unfinished = torch.arange(len(batch), device=turns.device)
        for place in range(1, turns.shape[1] - 1):
            output, state = self.decoder(
                self._inputs(turns[unfinished, place - 1 : place], batch.acts[unfinished]), state
            )
            scores = self._scores(output[:, 0])
            pieces = scores.argmax(-1) if greedy else _sample(scores)
            turns[unfinished, place] = pieces.int()
            unfinished, state = unfinished[pieces != END], state[:, pieces != END]
            if not len(unfinished):
                break
        turns[unfinished, -1] = END
        return turns

    def _encode(self, contexts: Tensor) -> Tensor:
        """The encoder's state after the earlier turns, which it reads oldest first and without their padding."""
        rows = contexts[:, : self.earlier_turns].flip(1).flatten(1)
        counts = lengths(rows).clamp(min=1)
        rows = rows.gather(1, (rows == PAD).argsort(dim=1, stable=True))[:, : int(counts.max())]
        states: Tensor = self.encoder(self.embed(rows))[0]
        return states[torch.arange(len(rows)), counts - 1][None]

    def _inputs(self, pieces: Tensor, acts: Tensor) -> Tensor:
        act = self.embed_act(acts)[:, None].expand(-1, pieces.shape[1], -1)
        return torch.cat([self.dropout(self.embed(pieces)), act], dim=-1)

    def _scores(self, states: Tensor) -> Tensor:
        return functional.linear(
            self.to_embedding(self.dropout(states)), self.embed.weight, self.bias + self.never_said
        )


def _sample(scores: Tensor) -> Tensor:
    # Faster than `torch.multinomial`, which draws a random number for every piece of the vocabulary.
    totals = scores.softmax(-1).cumsum(-1)
    return torch.searchsorted(totals, (1 - torch.rand_like(totals[:, -1:])) * totals[:, -1:])[:, 0]


def pieces_per_turn(examples: Examples) -> float:
    """The mean number of pieces to predict, the end mark included."""
    return float(lengths(examples.turns).float().mean()) - 1


def pretrain_generator(corpus: Corpus, recipe: GeneratorRecipe, run: Run) -> Generator:
    """Learn to write any message of the corpus in its context, as if all had one act."""
    messages = replace(corpus.masked_messages, acts=torch.zeros_like(corpus.masked_messages.acts))
    generator = _new_generator(corpus, messages, recipe, run, acts=1)
    return _fit(generator, messages, recipe.schedule, run, "generator pretraining")


def train_generator(
    corpus: Corpus, examples: Examples, recipe: GeneratorRecipe, run: Run, pretrained: Generator | None = None
) -> Generator:
    """Train by likelihood, from nothing or from what `pretrain_generator` made."""
    generator = _new_generator(corpus, examples, recipe, run, acts=len(corpus.acts))
    if pretrained:
        acts = generator.embed_act.weight + pretrained.embed_act.weight
        generator.load_state_dict({**pretrained.state_dict(), "embed_act.weight": acts})
    return _fit(generator, examples, recipe.tuning if pretrained else recipe.schedule, run, "generator")


def _new_generator(corpus: Corpus, examples: Examples, recipe: GeneratorRecipe, run: Run, *, acts: int) -> Generator:
    """An untrained generator, whose output bias is the log-frequency of each piece."""
    reseed(run, "generator")
    generator = Generator(recipe, pieces=corpus.featurizer.size, acts=acts)
    counts = torch.bincount(examples.turns[:, 1:].flatten(), minlength=corpus.featurizer.size)
    counts[PAD] = 0
    with torch.no_grad():
        generator.bias.copy_(((counts + 0.01) / counts.sum()).log())
    return generator.to(run.device)


def _fit(generator: Generator, examples: Examples, schedule: Schedule, run: Run, name: str) -> Generator:
    stage = schedule.stage(name, len(examples), lengths(examples.turns))
    mean_length, real = pieces_per_turn(examples), examples.to(run.device)
    optimizer = schedule.optimizer_for(generator.parameters())
    fit(generator, lambda batch, done: generator.loss(real[batch], mean_length), [optimizer], stage, run)
    return generator
