"""What the classifier learns without labels: the meanings of pieces, and how one turn leads to the next."""

from dataclasses import replace

import torch
from sentencepiece import SentencePieceProcessor
from torch import Tensor, nn
from torch.nn import functional

from dialog_runtime.models.featurizers import PAD, START
from dialog_training.acts.classifier import Start, new_network
from dialog_training.acts.corpus import Corpus
from dialog_training.acts.examples import Examples, lengths
from dialog_training.acts.network import EMBEDDING_SCALE, ActNetwork
from dialog_training.acts.recipe import PretrainingRecipe, Recipe
from dialog_training.loop import Run, fit, reseed
from dialog_training.sentence_table.table import shipped_table

_CLASSES = 200
"""Each of an outline's three parts (opening, ending, pieces) has this many classes."""
_PIECES_WEIGHT = 0.3
_OWN_TURN_WEIGHT = 0.5
_ABSENT_PIECE_LOGIT = -3.5  # Most pieces are not in a given turn, and training need not begin by finding that out.
_TABLE_NOISE = 0.3


class Outlines:
    """The targets of pretraining: each turn's first and last piece, length, common pieces, and change of speaker.

    These depend more on a turn's act than on its subject, so predicting the next turn's outline teaches about acts.
    For example, a turn that the other speaker follows with "yes" is likely a question.
    """

    def __init__(self, messages: Examples) -> None:
        turns, last = messages.turns.long(), lengths(messages.turns)[:, None] - 2
        same_speaker = messages.contexts[:, 0, 0] == START
        length_classes = last.clamp(min=1).float().log2().long()
        endings = turns.gather(1, last) * turns.shape[1] + length_classes
        self._openings = 2 * _ranks(turns[:, 1], _CLASSES // 2) + same_speaker
        self._endings = 2 * _ranks(endings[:, 0], _CLASSES // 2) + same_speaker
        self._pieces = _ranks(turns[:, 1:], _CLASSES)

    def loss(self, scores: Tensor, chosen: Tensor) -> Tensor:
        """The loss of `scores` as predictions of the chosen messages' outlines."""
        openings, endings, pieces = scores.split(_CLASSES, dim=1)
        present = torch.zeros_like(pieces).scatter(1, self._pieces[chosen], 1.0)
        misses = functional.binary_cross_entropy_with_logits(pieces + _ABSENT_PIECE_LOGIT, present, reduction="sum")
        return (
            functional.cross_entropy(openings, self._openings[chosen])
            + functional.cross_entropy(endings, self._endings[chosen])
            + _PIECES_WEIGHT * misses / len(chosen)
        )


def _ranks(values: Tensor, count: int) -> Tensor:
    """0 for the commonest value, 1 for the next, and `count - 1` for all the rare ones."""
    order = values.flatten().bincount().argsort(descending=True, stable=True)
    return order.argsort().clamp(max=count - 1)[values]


def pretrain_classifier(corpus: Corpus, recipe: Recipe, run: Run) -> Start:
    """Take embeddings from the language's sentence table, if it has one, then train on the text, if there is enough."""
    pretraining, many = recipe.pretraining, recipe.many_labels
    if many and len(corpus.examples) > many.min_turns:
        longer = replace(
            recipe.classifier,
            piece_dropout=many.piece_dropout,
            common_act_discount=many.common_act_discount,
            schedule=many.schedule,
        )
        return Start(longer)
    if not pretraining:
        return Start(recipe.classifier)
    reseed(run, "pretraining")
    network = new_network(corpus, recipe.classifier, classes=3 * _CLASSES)
    _embed_from_table(network.embed, corpus)
    # The indices of the messages that are not the last of their conversation.
    followed = (corpus.messages.contexts[1:, 0, 0] != PAD).nonzero()[:, 0]
    if len(followed) < pretraining.min_turns:
        return Start(recipe.classifier, {"embed.weight": network.embed.weight.detach()})
    _predict_outlines(network.to(run.device), corpus.messages.to(run.device), followed, pretraining, run)
    tuning = replace(
        recipe.classifier,
        dropout=pretraining.tuning_dropout,
        piece_dropout=pretraining.tuning_piece_dropout,
        schedule=replace(recipe.classifier.schedule, learning_rate=pretraining.tuning_rate),
    )
    return Start(tuning, {name: value for name, value in network.state_dict().items() if not name.startswith("decide")})


@torch.no_grad()
def _embed_from_table(embed: nn.Embedding, corpus: Corpus) -> None:
    """Set each piece's embedding to the principal components of its vector in the sentence table.

    The table ignores case, so some of the random start is kept to tell "So" from "so".
    """
    if not (table := shipped_table(corpus.language)):
        return
    vocabulary = SentencePieceProcessor(model_proto=corpus.featurizer.vocabulary)
    pieces = [vocabulary.id_to_piece(number).lower() for number in range(len(vocabulary))]
    meanings = functional.normalize(torch.from_numpy(table.vectors_of(pieces)))
    meanings -= meanings.mean(0)
    axes = torch.linalg.svd(meanings, full_matrices=False).Vh[: embed.embedding_dim]
    embed.weight *= _TABLE_NOISE
    embed.weight[: len(pieces), : len(axes)] += (
        functional.normalize(meanings @ axes.T) * EMBEDDING_SCALE * len(axes) ** 0.5
    )
    embed.weight[PAD] = 0


def _predict_outlines(
    network: ActNetwork, messages: Examples, followed: Tensor, recipe: PretrainingRecipe, run: Run
) -> None:
    """From a turn and its context, predict the next turn's outline; from the context alone, the turn's own."""
    outlines = Outlines(messages)
    from_context = nn.Linear(network.earlier_turns * network.decide_earlier.in_features, 3 * _CLASSES)
    both = nn.ModuleList([network, from_context]).to(run.device)

    def loss(batch: Tensor, done: float) -> Tensor:
        chosen = followed[batch]
        earlier = network.read_context(messages.contexts[chosen])
        next_turn = outlines.loss(network.scores(messages.turns[chosen], earlier), chosen + 1)
        return next_turn + _OWN_TURN_WEIGHT * outlines.loss(from_context(earlier.flatten(1)), chosen)

    optimizer = recipe.schedule.optimizer_for(both.parameters())
    fit(both, loss, [optimizer], recipe.schedule.stage("pretraining", len(followed)), run)
