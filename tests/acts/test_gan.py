"""The generator, the discriminators and the measures."""

import math
from copy import deepcopy
from dataclasses import replace

import pytest
import torch

from dialog_runtime.chatlog import Message
from dialog_runtime.models.acts import ActClassifier
from dialog_runtime.models.graph import load_graph
from dialog_training.acts.adversarial import Discriminator, Gan, train_gan
from dialog_training.acts.augmentation import best_share, draw, generate_best, generate_pool
from dialog_training.acts.classifier import Augmentation, Start, discount_common_acts, train_classifier
from dialog_training.acts.generator import Generator, pretrain_generator, train_generator
from dialog_training.acts.metrics import distinct, relevance, scores, scores_by_act
from dialog_training.acts.network import ActNetwork
from dialog_training.acts.recipe import PAPER
from dialog_training.acts.serving import export_classifier
from dialog_training.loop import Run


@pytest.fixture(scope="module")
def judge(corpus, recipe):
    return train_classifier(corpus, Start(recipe.classifier), Run(seed=7), examples=corpus.masked)


def texts(corpus, examples):
    return [corpus.featurizer.text(row) for row in examples.turns.tolist()]


def test_training_and_service_read_a_turn_alike(corpus, source):
    *history, last = source.conversations[-1]
    row = corpus.featurizer.turn(last.content, last.role)
    assert corpus.examples.turns[-1, : len(row)].tolist() == row
    assert corpus.examples.contexts[-1].tolist() == corpus.featurizer.context(history, last.role)
    own, other = (corpus.featurizer.context([Message(role, "right")], "user") for role in ("user", "assistant"))
    assert own != other


@pytest.mark.parametrize("plain", [False, True])
def test_the_exported_graph_computes_what_was_trained(plain, corpus, source, recipe):
    torch.manual_seed(0)
    network = ActNetwork(
        replace(recipe.classifier, plain=plain),
        pieces=corpus.featurizer.size,
        earlier_turns=corpus.featurizer.window.earlier_turns,
        classes=4,
    )
    model = ActClassifier(load_graph(export_classifier(network, corpus)), corpus.featurizer, corpus.acts, None)
    messages = source.conversations[0]
    served = [act.confidence for act, m in zip(model.classify_conversation(messages), messages, strict=True) if m.act]
    assert served == pytest.approx(network.probabilities(corpus.examples[: len(served)]).amax(1).tolist(), abs=1e-6)


def test_the_generator_writes_the_act_that_is_asked_for(corpus, generator, judge):
    torch.manual_seed(0)
    greedy, sampled = (generator.generate(corpus.masked, greedy=greedy) for greedy in (True, False))
    assert scores(judge, greedy).recall > 0.9
    assert scores_by_act(judge, sampled, corpus.acts)["negate"].recall > 0.8
    assert len(set(texts(corpus, sampled))) > len(set(texts(corpus, greedy)))


def test_the_pool_keeps_only_turns_that_the_classifier_agrees_with(corpus, generator, judge, recipe):
    careless = deepcopy(generator)
    torch.nn.init.zeros_(careless.embed_act.weight)
    gan = Gan(careless, Discriminator(corpus, recipe.adversarial))
    whole, kept = (generate_pool(gan, corpus.masked[:60], recipe.pool, Run(), checker) for checker in (None, judge))
    assert scores(judge, whole).recall == pytest.approx(len(kept) / len(whole))
    assert scores(judge, whole).recall < 0.8 < scores(judge, kept).recall == 1


def test_a_pretrained_generator_knows_turns_that_have_no_label(corpus, recipe):
    few = corpus.masked[:6]
    brief = replace(recipe.generator, tuning=replace(recipe.generator.tuning, min_steps=5))
    alone, after = (
        train_generator(corpus, few, brief, Run(), pretrained).perplexity(corpus.masked)
        for pretrained in (None, pretrain_generator(corpus, brief, Run()))
    )
    assert after < alone / 1.5


def test_perplexity_is_per_piece(corpus, generator, recipe):
    blank = Generator(recipe.generator, pieces=corpus.featurizer.size, acts=len(corpus.acts))
    torch.nn.init.zeros_(blank.embed.weight)
    assert blank.perplexity(corpus.masked) == pytest.approx(corpus.featurizer.size - 3, rel=1e-3)
    assert generator.perplexity(corpus.masked) < 2


@pytest.mark.parametrize("kind", ["explicit", "implicit"])
def test_the_discriminator_rewards_real_turns_with_their_own_act(kind, corpus, recipe):
    untrained = Generator(recipe.generator, pieces=corpus.featurizer.size, acts=len(corpus.acts))
    real = corpus.masked[:100]
    gan = train_gan(corpus, real, untrained, replace(recipe.adversarial, kind=kind, rounds=1), Run())
    rewards = gan.discriminator.rewards
    assert rewards(real).mean() > 0.7 > 0.3 > rewards(untrained.generate(real)).mean()
    assert rewards(generate_best(gan, real, 3)).mean() > rewards(generate_best(gan, real, 1)).mean()
    other_acts = rewards(replace(real, acts=(real.acts + 1) % len(corpus.acts)))
    assert other_acts.mean() < 0.3 if kind == "explicit" else not torch.equal(other_acts, rewards(real))


def test_the_policy_follows_the_reward_and_likelihood_holds_it_back(corpus, generator, recipe, monkeypatch):
    def says_sure(examples):
        return torch.tensor([float("sure" in text) for text in texts(corpus, examples)])

    monkeypatch.setattr(Discriminator, "rewards", lambda self, examples: says_sure(examples))
    adversarial = replace(recipe.adversarial, rounds=20, learning_rate=0.01)
    free, held = (
        train_gan(corpus, corpus.masked, generator, replace(adversarial, likelihood_weight=weight), Run()).generator
        for weight in (0.0, 5.0)
    )
    assert says_sure(free.generate(corpus.masked)).mean() > 2 * says_sure(generator.generate(corpus.masked)).mean()
    assert held.perplexity(corpus.masked) < free.perplexity(corpus.masked)


@pytest.mark.parametrize(("share", "follows_the_pool"), [(0.1, False), (0.9, True)])
def test_mixed_draws_its_share_of_batches_from_the_pool(share, follows_the_pool, corpus, recipe):
    mislabelled = replace(corpus.examples, acts=(corpus.examples.acts + 1) % len(corpus.acts))
    network = train_classifier(corpus, Start(recipe.classifier), Run(), augmentation=Augmentation(mislabelled, share))
    assert scores(network, mislabelled if follows_the_pool else corpus.examples).f1 > 0.8


def test_a_discount_divides_the_odds_by_a_power_of_the_counts(corpus, judge):
    discounted, counts = deepcopy(judge), corpus.examples.acts.bincount()
    discount_common_acts(discounted, corpus.examples, 0.5)
    ratios = discounted.probabilities(corpus.examples[:1])[0] / judge.probabilities(corpus.examples[:1])[0]
    assert (ratios / ratios[0]).tolist() == pytest.approx((counts[0] / counts).sqrt().tolist(), rel=1e-3)


def test_a_full_boost_makes_rare_acts_as_common_as_the_rest(corpus):
    torch.manual_seed(0)
    counts = corpus.examples[draw(corpus.examples, 8000, 1.0)].acts.bincount()
    assert counts.tolist() == pytest.approx([2000] * 4, rel=0.07)


def test_generated_turns_must_win_outright():
    assert best_share({0.3: 0.7, 0.0: 0.7, 0.1: 0.6}) == 0.0


def test_the_preset_has_the_papers_sizes():
    generator = Generator(PAPER.generator, pieces=PAPER.vocabulary, acts=42)
    assert generator.embed.weight.shape == (10_000, 256)
    assert (generator.decoder.input_size, generator.decoder.hidden_size) == (256 + 100, 512)
    schedule = PAPER.classifier.schedule
    optimizer = schedule.optimizer_for(generator.parameters())
    assert (type(optimizer), optimizer.defaults["lr"]) == (torch.optim.RMSprop, 1e-4)
    assert schedule.stage("paper", 163_436).batch_size == 64


def test_distinct_counts_pairs_within_turns():
    assert distinct([["a", "b", "a"], ["a", "b"], []]) == pytest.approx((2 / 5, 2 / 3))


def test_relevance_on_a_worked_example():
    ours, theirs = torch.tensor([[1.0, 0.0], [0.0, -2.0]]), torch.tensor([[1.0, 0.0]])
    assert relevance([ours], [theirs]) == pytest.approx((1 / math.sqrt(5), 0.75, 1 / math.sqrt(5)))
    assert relevance([ours, ours[:0]], [ours, ours]) == pytest.approx((0.5, 0.5, 0.5))
