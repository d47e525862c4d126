import json
import random
from dataclasses import replace

import pytest

from dialog_runtime.chatlog import Message
from dialog_training.acts.corpus import Source, prepare
from dialog_training.acts.generator import train_generator
from dialog_training.acts.recipe import PRESETS, AdversarialRecipe, ClassifierRecipe, GeneratorRecipe, Recipe, Schedule
from dialog_training.loop import Run

QUICK = Schedule(epochs=1, batch_size=32, learning_rate=0.02, min_steps=60)
NETWORK = ClassifierRecipe(embedding=16, filters=24, earlier_filters=16, hidden=24, dropout=0.0, schedule=QUICK)
TINY = Recipe(
    classifier=NETWORK,
    generator=GeneratorRecipe(embedding=16, act_embedding=8, hidden=24, schedule=QUICK, tuning=QUICK),
    adversarial=AdversarialRecipe(discriminator=NETWORK, rounds=4, batch_size=16),
    shares=(0.0, 0.1, 0.3),
)
SAYINGS = {
    "affirm": ["yes please", "sure thing", "yes do it"],
    "negate": ["no thanks", "not today", "no never"],
    "request": ["what is the price?", "where is it?", "what time is it?"],
}


def chat(number):
    """The act of "right" shows only in the line before it. Each customer gives a name and a phone number."""
    choose = random.Random(number).choice
    name = f"Zq{'bcdfghjklm'[number % 10]}x{'aeiou'[number // 10]}wick"
    messages = [Message("user", f"it is {name} on 07700 9001{number:02}", "inform")]
    for act in choose([["affirm", "negate", "request"], ["request", "affirm"], ["negate", "request", "affirm"]]):
        messages += [Message("assistant", "shall we go on?"), Message("user", choose(SAYINGS[act]), act)]
    if number == 0:  # Said this often, a name would be a piece of the vocabulary.
        messages += [Message("user", f"it is {name}{mark}", "inform") for mark in ",.!?;:"]
    line, act = choose([("shall we go on?", "affirm"), ("which side, left or right?", "inform")])
    return [*messages, Message("assistant", line), Message("user", "right", act)]


@pytest.fixture(scope="session")
def recipe():
    return TINY


@pytest.fixture(scope="session")
def source():
    return Source(name="chats", conversations=[chat(number) for number in range(50)])


@pytest.fixture(scope="session")
def corpus(source):
    return prepare(source, TINY)


@pytest.fixture(scope="session")
def generator(corpus):
    schedule = replace(QUICK, min_steps=150)
    return train_generator(corpus, corpus.masked, replace(TINY.generator, schedule=schedule), Run())


@pytest.fixture
def write_log(tmp_path, monkeypatch):
    """Writes conversations for the command line, whose default sizes become tiny."""
    monkeypatch.setitem(PRESETS, "default", TINY)

    def write(conversations):
        path = tmp_path / "log.jsonl"
        lines = [json.dumps({"messages": [message._asdict() for message in messages]}) for messages in conversations]
        path.write_text("\n".join(lines), encoding="utf-8")
        return str(path)

    return write
