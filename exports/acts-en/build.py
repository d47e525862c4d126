"""Rebuild this model: python exports/acts-en/build.py DATA, where DATA/sgd/train.jsonl.gz is Schema-Guided Dialogue."""

import argparse
import json
import re
import string
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from dialog_runtime.chatlog import ASSISTANT, USER, Conversation, Message
from dialog_runtime.models.acts import Window
from dialog_runtime.system.files import open_text
from dialog_runtime.text.words import sentences
from dialog_training.acts.corpus import Source
from dialog_training.acts.pipeline import train_acts
from dialog_training.acts.recipe import (
    AdversarialRecipe,
    ClassifierRecipe,
    GeneratorRecipe,
    PoolRecipe,
    Recipe,
    Schedule,
)
from dialog_training.loop import Run
from dialog_training.written import Composer, read_lists

HERE = Path(__file__).parent

# A turn with several acts gets the first of these. The answer to a question comes first, since a bot waits for it.
SGD_ACTS = {
    "negate": "negate",
    "negate_intent": "negate",
    "affirm": "affirm",
    "affirm_intent": "affirm",
    "request_alts": "request_alts",
    "request": "request",
    "inform": "inform",
    "inform_intent": "inform",
    "thank_you": "thank_you",
    "goodbye": "goodbye",
    "select": "affirm",
}
SEARCHES = ("Find", "Search", "Get", "Lookup", "Check")
WRITTEN_TURNS = {
    "affirm": 14_000,
    "negate": 16_000,
    "unclear": 24_000,
    "request": 12_000,
    "inform": 10_000,
    "request_alts": 1000,
    "thank_you": 4000,
    "goodbye": 3000,
    "greet": 2500,
}
QUESTION = r"(?!.* (?:else|other|another|more|further))(?:Is|Are|Do|Does|Did|Would|Will|Should|Wh\w+|How) [^<>]{5,60}\?"
MOVED_TURNS = 12_000

RECIPE = Recipe(
    vocabulary=2500,
    keep_case=False,
    window=Window(turn_pieces=32, earlier_turns=1, earlier_pieces=10, whole_words=False),
    classifier=ClassifierRecipe(
        embedding=40,
        filters=160,
        earlier_filters=16,
        hidden=64,
        dropout=0.15,
        history_dropout=0.3,
        common_act_discount=0.0,
        schedule=Schedule(epochs=4, batch_size=256, learning_rate=5e-3, weight_decay=0.1),
    ),
    pretraining=None,
    many_labels=None,
    self_training=None,
    generator=GeneratorRecipe(embedding=32, hidden=96, earlier_turns=1),
    adversarial=AdversarialRecipe(rounds=100, pretraining_turns=20_000, learning_rate=1.5e-3, likelihood_weight=0.3),
    pool=PoolRecipe(max_turns=15_000, candidates=2, agreed_only=False),
    shares=(0.1,),
)


def read_records(path: Path) -> list[list[dict[str, Any]]]:
    with open_text(path) as file:
        return [json.loads(line)["messages"] for line in file]


def sgd_acts(message: dict[str, Any]) -> list[str]:
    """All of a user turn's acts under our names, the one that counts first."""
    found = {act for act, _, _ in message["acts"]}
    # "Sounds great, please reserve it" takes up an offer, where "great, now find me a bus" starts something new.
    intents = [value for act, _, value in message["acts"] if act == "inform_intent"]
    if found == {"select", "inform_intent"} and not intents[0].startswith(SEARCHES):
        found.add("affirm")
    return [ours for theirs, ours in SGD_ACTS.items() if theirs in found and message["role"] == USER]


class Writer(Composer):
    """Composes turns from the written lists, and from words and questions of the corpus."""

    def __init__(self, records: list[list[dict[str, Any]]]) -> None:
        super().__init__(read_lists(HERE / "written" / "replies.txt"))
        messages = [message for conversation in records for message in conversation]
        values = {value for message in messages for act, _, value in message["acts"] if act == "inform" and value}
        self.lists["slot value"] = sorted(values - {"True", "False"})
        # Any ordinary word that the lists give no meaning must not pass for an answer.
        meaningful = set(re.findall(r"[a-z]+", " ".join(map(" ".join, self.lists.values())).lower()))
        running_text = [word for message in messages for word in re.findall(r"\b[a-z]{2,}\b", message["content"])]
        self.lists["any word"] = sorted(set(running_text) - meaningful)
        answers = {*self.lists["yes"], *self.lists["no"], "not", "don"}
        self.lists["common word"] = [word for word in running_text if word not in answers]
        lines = [line for message in messages if message["role"] == ASSISTANT for line in sentences(message["content"])]
        self.lists["corpus question"] = [line[:-1] for line in lines if re.fullmatch(QUESTION, line)]
        self.lists["corpus wish"] = [message["content"] for message in messages if sgd_acts(message) == ["inform"]]
        keys = [string.ascii_lowercase, "asdfghjkl", "qwertyuiop", "zxcvbnm", "aeioustnrlkyp", "äéñßжды的是한"]
        self.lists["gibberish"] = [
            "".join(self.random.choices(self.random.choice(keys), k=self.random.randint(3, 10))) for _ in range(5000)
        ]

    def turn(self, act: str) -> str:
        endings = ["", "?", "?"] if act.startswith("request") else ["", "", "", "", ".", ".", "!", "!!", " :)"]
        return self.typed(self.phrase(act), [*endings, "?", "..."] if act == "unclear" else endings)

    def after_bot(self, text: str, act: str) -> Conversation:
        """Every act follows every line alike, so the model can't take a question for a sign of its answer."""
        return [Message(ASSISTANT, self.phrase("bot")), Message(USER, text, act)]


def training_conversations(data: Path) -> Iterator[Conversation]:
    records = read_records(data / "sgd" / "train.jsonl.gz")
    writer = Writer(records)
    lines, movable = [], []
    for record in records:
        conversation = [Message(m["role"], m["content"], next(iter(sgd_acts(m)), None)) for m in record]
        # The corpus's confirmations are mostly answered with a yes, so they most need other answers.
        lines += [
            line
            for line, original in zip(conversation, record, strict=True)
            if line.role == ASSISTANT
            for _ in range(1 + sum(act in ("confirm", "offer_intent") for act, _, _ in original["acts"]))
        ]
        movable += [message for message in conversation if message.act in ("inform", "request", "request_alts")]
        bare = writer.random.random() < 0.3
        yield [
            m._replace(content=re.sub(r"[,.?!](?!\d)", "", m.content)) if bare and m.act else m for m in conversation
        ]
    for _, text, act in writer.random.sample(movable, MOVED_TURNS):
        yield writer.after_bot(text, str(act))
    for act, count in WRITTEN_TURNS.items():
        for _ in range(count):
            line, turn = writer.after_bot(writer.turn(act), act)
            yield [writer.random.choice(lines) if writer.random.random() < 0.5 else line, turn]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA")
    conversations = list(training_conversations(parser.parse_args().data))
    source = Source(name="the training data", conversations=conversations, language="en", public=True)
    train_acts(source, HERE, RECIPE, Run(show_progress=True))
