"""Learning from turns that have no act."""

import random
from dataclasses import replace

import pytest
import torch

from dialog_runtime.chatlog import AttributedConversation, Message
from dialog_runtime.cli.main import main
from dialog_runtime.models.acts import ActClassifier
from dialog_training.acts import corpus as corpus_module
from dialog_training.acts.classifier import train_classifier
from dialog_training.acts.corpus import Source, prepare
from dialog_training.acts.examples import encode
from dialog_training.acts.metrics import scores
from dialog_training.acts.pretraining import pretrain_classifier
from dialog_training.acts.recipe import ManyLabelsRecipe, PretrainingRecipe, SelfTrainingRecipe
from dialog_training.acts.self_training import self_train
from dialog_training.loop import Run

# Made-up words, so that only the unlabelled conversations can tell which act each has.
WORDS = {
    "ask": ["blick", "dax", "fep", "gorp", "hux", "jiv"],
    "thank": ["kiki", "lorn", "mib", "nuz", "quop", "wug"],
}
REPLIES = {"ask": "at noon", "thank": "you are welcome"}


def said(words, *, labelled=True):
    return [[Message("user", word, act if labelled else None)] for act in words for word in words[act]]


def corpus_of(conversations, recipe, language="xx"):
    return prepare(Source(name="chats", conversations=conversations, language=language, public=True), recipe)


def accuracy(network, corpus, words):
    return scores(network, encode(said(words), corpus.featurizer, corpus.acts)).recall


def test_turns_that_get_the_same_replies_get_the_same_act(recipe):
    logs = [[Message("user", word), Message("assistant", REPLIES[act])] for act in WORDS for word in WORDS[act]]
    corpus = corpus_of([*said({act: words[:1] for act, words in WORDS.items()}), *logs * 20], recipe)
    reading = replace(recipe, pretraining=PretrainingRecipe(min_turns=100, schedule=recipe.classifier.schedule))
    skipping = replace(reading, many_labels=ManyLabelsRecipe(min_turns=1, schedule=recipe.classifier.schedule))
    starts = [pretrain_classifier(corpus, each, Run()) for each in (skipping, reading)]
    alone, pretrained = (accuracy(train_classifier(corpus, start, Run()), corpus, WORDS) for start in starts)
    assert alone < 0.8
    assert pretrained == 1


def test_self_training_spreads_an_act_to_words_that_stand_beside_known_ones(recipe):
    choose = random.Random(0).choice
    logs = [[Message("user", f"{words[0]} {choose(words[1:])}")] for words in [*WORDS.values()] * 200]
    corpus = corpus_of([*said({act: words[:1] for act, words in WORDS.items()}), *logs], recipe)
    start = pretrain_classifier(corpus, recipe, Run())
    teacher = train_classifier(corpus, start, Run())
    further = SelfTrainingRecipe(piece_dropout=0.3, schedule=recipe.classifier.schedule)
    student = self_train(corpus, teacher, start.recipe, further, Run())
    assert accuracy(teacher, corpus, WORDS) < accuracy(student, corpus, WORDS) == 1


@pytest.mark.parametrize(("language", "knows"), [("en-GB", True), ("xx", False)])
def test_english_starts_with_the_meanings_of_words(language, knows, recipe):
    words = {"food": ["pizza", "burger"], "day": ["monday", "tuesday"]}
    marked = [[Message("user", f"{word}{mark}")] for word in [*words["food"], *words["day"]] for mark in ",.!?;:"]
    corpus = corpus_of([*said(words), *marked], recipe, language)
    vectors = pretrain_classifier(corpus, recipe, Run()).weights["embed.weight"][corpus.examples.turns[:4, 1]]
    likeness = torch.cosine_similarity(vectors[:, None], vectors[None], dim=-1).fill_diagonal_(-1)
    assert (likeness.argmax(1).tolist() == [1, 0, 3, 2]) == knows


def test_a_table_of_labels_and_a_log_train_together(write_log, source, tmp_path, capsys):
    rows = ["text,label", "yes please,affirm", "sure thing,affirm", "no thanks,negate", "not today,negate"]
    (labels := tmp_path / "labels.csv").write_text("\n".join(rows))
    logs = [[message._replace(act=None) for message in messages] for messages in source.conversations]
    assert main(["train-acts", str(labels), write_log(logs), "--out", str(tmp_path / "model")]) == 0
    users_turns = sum(message.role == "user" for messages in logs for message in messages)
    assert f"Read 4 labelled turns with 2 acts, and {users_turns} unlabelled." in capsys.readouterr().out
    model = ActClassifier.load(tmp_path / "model")
    assert [model.classify(text).name for text in ("yes please", "no thanks")] == ["affirm", "negate"]
    # No labelled turn had a history, so none may sway the answer.
    assert model.classify("no thanks", logs[0]) == model.classify("no thanks")


def test_past_the_limit_unlabelled_conversations_are_sampled_and_keep_their_user(recipe, monkeypatch):
    monkeypatch.setattr(corpus_module, "MAX_UNLABELLED_MESSAGES", 60)
    logs = [AttributedConversation([Message("user", "it is for zqwick")] * 2, "ann") for _ in range(100)]
    corpus = prepare(Source(name="chats", conversations=[*logs, *said(WORDS)], language="en"), recipe)
    assert (len(corpus.examples), len(corpus.unlabelled)) == (12, 60)
    assert "zqwick" not in str(corpus.conversations)
