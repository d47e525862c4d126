"""The teacher that reads later turns too."""

import random
from dataclasses import replace

from dialog_runtime.chatlog import Message
from dialog_runtime.models.acts import ActClassifier
from dialog_training.acts.corpus import Source, prepare
from dialog_training.acts.hindsight import scores_in_hindsight
from dialog_training.acts.pipeline import train_acts
from dialog_training.acts.recipe import HindsightRecipe, Schedule
from dialog_training.loop import Run

SCHEDULE = Schedule(epochs=1, batch_size=8, learning_rate=0.02, min_steps=80)
TINY = HindsightRecipe(min_turns=0, embedding=8, filters=16, hidden=16, memory=8, stretch=8, schedule=SCHEDULE)


def test_it_tells_an_act_that_shows_only_in_the_next_turn(recipe):
    pairs = random.Random(0).choices([("ask", "yes it is"), ("tell", "oh I see")], k=200)
    logs = [[Message("a", "it is red", act), Message("b", reply, "reply")] for act, reply in pairs]
    corpus = prepare(Source(name="chats", conversations=logs), recipe)
    guessed = scores_in_hindsight(corpus, TINY, Run()).argmax(-1)
    assert (guessed == corpus.examples.acts).float().mean() > 0.95


def test_its_student_needs_no_later_turn(source, recipe, tmp_path):
    train_acts(source, tmp_path, replace(recipe, hindsight=TINY, shares=(0.0,)), Run())
    model = ActClassifier.load(tmp_path)
    assert [model.classify(text).name for text in ("yes please", "no thanks")] == ["affirm", "negate"]
