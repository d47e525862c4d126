"""A teacher that reads each turn with the turns after it too, as the served classifier never can.

Its opinions are steadier targets than the labels alone, on which even people often disagree.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional

from dialog_runtime.models.readers import START
from dialog_training.acts.corpus import Corpus
from dialog_training.acts.examples import Examples
from dialog_training.acts.network import PooledConvolution, small_embedding, sum_of_pieces
from dialog_training.acts.recipe import HindsightRecipe
from dialog_training.loop import Run, fit, reseed

_TURNS_READ_AT_ONCE = 512


class HindsightNetwork(nn.Module):
    def __init__(self, recipe: HindsightRecipe, *, pieces: int, classes: int) -> None:
        super().__init__()
        self.embed = small_embedding(pieces, recipe.embedding)
        self.read_turn = PooledConvolution(recipe.embedding, recipe.filters)
        self.mix = nn.Linear(recipe.filters + recipe.embedding + 1, 2 * recipe.hidden)
        self.read_around = nn.GRU(recipe.hidden + 1, recipe.memory, batch_first=True, bidirectional=True)
        self.decide = nn.Linear(recipe.hidden + 2 * recipe.memory, classes)
        self.dropout = nn.Dropout(recipe.dropout)

    def forward(self, turns: Examples, stretches: int = 1) -> Tensor:
        """The scores of each turn. `turns` are so many equally long stretches of conversation, end to end."""
        goes_on = (turns.contexts[:, 0, :1] == START).float()  # The speaker spoke the turn before too.
        strongest = self.dropout(self.read_turn(turns.turns, self.embed))
        alone = functional.glu(self.mix(torch.cat([strongest, sum_of_pieces(turns.turns, self.embed), goes_on], dim=1)))
        in_order = torch.cat([self.dropout(alone), goes_on], dim=1).unflatten(0, (stretches, -1))
        around = self.read_around(in_order)[0].flatten(0, 1)
        scores: Tensor = self.decide(self.dropout(torch.cat([alone, around], dim=1)))
        return scores


def scores_in_hindsight(corpus: Corpus, recipe: HindsightRecipe, run: Run) -> Tensor:
    """[example, act]"""
    examples, length = corpus.examples.to(run.device), recipe.stretch
    reseed(run, "hindsight")
    network = HindsightNetwork(recipe, pieces=corpus.reader.size, classes=len(corpus.acts)).to(run.device)

    def loss(batch: Tensor, done: float) -> Tensor:
        starts = batch * length + torch.randint(length, batch.shape)
        turns = examples[(starts[:, None] + torch.arange(length)).flatten() % len(examples)]
        return functional.cross_entropy(network(turns, len(batch)), turns.acts)

    stage = recipe.schedule.stage("hindsight", len(examples) // length)
    fit(network, loss, [recipe.schedule.optimizer_for(network.parameters())], stage, run)
    with torch.no_grad():
        return torch.cat([network(stretch) for stretch in examples.batches(_TURNS_READ_AT_ONCE)])
