"""Self-training: the classifier labels the unlabelled turns, and learns to give the same answers with words hidden."""

from copy import deepcopy
from dataclasses import replace

import torch

from dialog_training.acts.classifier import Start, discount_common_acts, train_classifier
from dialog_training.acts.corpus import Corpus
from dialog_training.acts.examples import Examples
from dialog_training.acts.network import ActNetwork
from dialog_training.acts.recipe import ClassifierRecipe, SelfTrainingRecipe
from dialog_training.loop import Run, reseed


def self_train(
    corpus: Corpus, network: ActNetwork, classifier: ClassifierRecipe, recipe: SelfTrainingRecipe, run: Run
) -> ActNetwork:
    """A copy of the network, trained further. The corpus must have unlabelled turns."""
    reseed(run, "self-training")
    real, unlabelled = corpus.examples, corpus.unlabelled
    chosen = unlabelled[torch.randperm(len(unlabelled))[: recipe.max_turns]]
    teacher = deepcopy(network)
    discount_common_acts(teacher, real, recipe.common_act_discount)
    guessed = replace(chosen, acts=teacher.probabilities(chosen.to(run.device)).argmax(-1).cpu())
    copies = max(1, round(len(guessed) / len(real) / recipe.guesses_per_real_turn))
    noisy = replace(classifier, piece_dropout=recipe.piece_dropout, schedule=recipe.schedule)
    examples = Examples.join([guessed, *[real] * copies])
    return train_classifier(corpus, Start(noisy, network.state_dict()), run, examples=examples, name="self-training")
