"""The convolutional network that serves as classifier, discriminator and judge."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from dialog_runtime.models.acts import WIDTH
from dialog_runtime.models.featurizers import PAD, START
from dialog_training.acts.examples import Examples, lengths
from dialog_training.acts.recipe import ClassifierRecipe

SUM_SCALE = 0.3
EMBEDDING_SCALE = 0.2


def _starts(rows: Tensor) -> Tensor:
    """Where each row begins once the padding is taken out."""
    counts = lengths(rows).flatten()
    return counts.cumsum(0) - counts


class PooledConvolution(nn.Module):
    """A convolution over three pieces at a time, then ReLU and max pooling over each row."""

    def __init__(self, embedding: int, filters: int) -> None:
        super().__init__()
        self.filters = nn.Linear(WIDTH * embedding, filters, bias=False)

    def forward(self, rows: Tensor, embed: nn.Embedding) -> Tensor:
        # Most of a batch is padding, so only the real windows are computed, end to end.
        windows = functional.pad(rows, (0, WIDTH - 1)).unfold(-1, WIDTH, 1)[rows != PAD]
        # A batch has far fewer different pieces than windows. So a table is made of each piece's scores at each place
        # of a window, and a window's scores are the sum of three of its rows.
        used = windows.flatten().bincount() > 0
        filters_by_place = self.filters.weight.view(self.filters.out_features, WIDTH, -1).permute(1, 2, 0)
        table = (embed(used.nonzero()[:, 0]) @ filters_by_place).flatten(0, 1)
        table_rows = (used.cumsum(0) - 1)[windows] + used.sum() * torch.arange(WIDTH, device=rows.device)
        scores = functional.embedding_bag(table_rows, table, mode="sum")
        places = torch.arange(len(scores), device=rows.device)
        pooled = functional.embedding_bag(places, scores, _starts(rows), mode="max")
        return functional.relu(pooled).view(*rows.shape[:-1], -1)


class ActNetwork(nn.Module):
    """Reads a turn and those before it. With `plain` and one earlier turn, it is the paper's CNN."""

    def __init__(
        self, recipe: ClassifierRecipe, *, pieces: int, earlier_turns: int, classes: int, given_acts: int = 0
    ) -> None:
        """With `given_acts` it also reads an act, as the implicit discriminator does."""
        super().__init__()
        self.earlier_turns = min(earlier_turns, recipe.earlier_turns or earlier_turns)
        self.embed = nn.Embedding(pieces, recipe.embedding, padding_idx=PAD)
        with torch.no_grad():
            self.embed.weight *= EMBEDDING_SCALE
        self.read_turn = PooledConvolution(recipe.embedding, recipe.filters)
        self.read_earlier = PooledConvolution(recipe.embedding, recipe.earlier_filters)
        self.dropout = nn.Dropout(recipe.dropout)
        self.plain = recipe.plain
        turn_size = recipe.filters if self.plain else recipe.filters + recipe.embedding
        earlier_size = recipe.earlier_filters if self.plain else 2 * recipe.earlier_filters
        hidden_size = recipe.hidden if self.plain else 2 * recipe.hidden
        self.mix = nn.Linear(turn_size + self.earlier_turns * earlier_size, hidden_size)
        self.given_act = nn.Embedding(given_acts, hidden_size) if given_acts else None
        self.decide = nn.Linear(recipe.hidden, classes)
        self.decide_earlier = nn.Linear(earlier_size, classes)

    def read_context(self, contexts: Tensor) -> Tensor:
        """[example, earlier turn, feature]. The speaker's own turns and the others' fill different halves."""
        rows = contexts[:, : self.earlier_turns]
        earlier: Tensor = self.dropout(self.read_earlier(rows, self.embed))
        if self.plain:
            return earlier
        own = earlier * (rows[..., :1] == START)
        return torch.cat([own, earlier - own], dim=-1)

    def scores(self, turns: Tensor, earlier: Tensor, acts: Tensor | None = None) -> Tensor:
        features = [self.dropout(self.read_turn(turns, self.embed)), earlier.flatten(1)]
        if not self.plain:  # Max pooling loses a turn's length, which says much about its act. A sum keeps it.
            total = functional.embedding_bag(turns[turns != PAD], self.embed.weight, _starts(turns).int(), mode="sum")
            features.append(total * SUM_SCALE)
        return self.decide_from(torch.cat(features, dim=1), acts)

    def decide_from(self, features: Tensor, acts: Tensor | None = None) -> Tensor:
        hidden = self.mix(features) if self.given_act is None else self.mix(features) + self.given_act(acts)
        scores: Tensor = self.decide(self.dropout(functional.relu(hidden) if self.plain else functional.glu(hidden)))
        return scores

    @torch.no_grad()
    def probabilities(self, examples: Examples) -> Tensor:
        """[example, class], without dropout."""
        was_training = self.training
        self.eval()
        parts = [self.scores(b.turns, self.read_context(b.contexts), b.acts) for b in examples.batches()]
        self.train(was_training)
        return torch.cat(parts).softmax(-1)
