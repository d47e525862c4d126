"""Scores of the shipped English act model: python -m benchmarks.acts.english DATA"""

import argparse
import csv
import runpy
from collections.abc import Callable
from pathlib import Path
from typing import Any

from sklearn.metrics import classification_report

from dialog_runtime.bundled_files import SHIPPED_MODELS
from dialog_runtime.chatlog import ASSISTANT, USER, Message
from dialog_runtime.models.acts import ActClassifier
from dialog_runtime.system.files import open_text
from dialog_runtime.text.words import words

FOLDER = SHIPPED_MODELS / "acts-en"
BUILD = runpy.run_path(str(FOLDER / "build.py"))
MULTIWOZ_ACTS = {"request": "request", "inform": "inform", "thank": "thank_you", "bye": "goodbye", "greet": "greet"}
CLINC_ACTS = {
    "yes": "affirm",
    "no": "negate",
    "maybe": "unclear",
    "greeting": "greet",
    "goodbye": "goodbye",
    "thank_you": "thank_you",
}
HISTORIES = [[], [Message(ASSISTANT, "Book Golden Wok for 4 at 19:00?")], [Message(ASSISTANT, "Move £20 to savings?")]]


def multiwoz_acts(message: dict[str, Any]) -> list[str]:
    found = {act.rpartition("-")[2] for act, _, _ in message["acts"]}
    return [ours for theirs, ours in MULTIWOZ_ACTS.items() if theirs in found and message["role"] == USER]


def report(title: str, pairs: list[tuple[str, str]]) -> None:
    right, found = zip(*pairs, strict=True)
    print(title, classification_report(right, found, labels=sorted(set(right)), digits=3, zero_division=0), sep="\n")


def score_corpus(model: ActClassifier, path: Path, acts_of: Callable[[dict[str, Any]], list[str]]) -> None:
    turns = []
    for record in BUILD["read_records"](path):
        messages = [Message(message["role"], message["content"]) for message in record]
        turns += [(acts, messages[i].content, messages[:i]) for i, m in enumerate(record) if (acts := acts_of(m))]
    name = path.parent.name
    found = [(acts, model.classify(text, history).name) for acts, text, history in turns]
    report(name, [(acts[0], act) for acts, act in found])
    print(f"{name}: one of the turn's acts in {sum(act in acts for acts, act in found) / len(found):.3f}\n")
    report(f"{name}, with no history", [(acts[0], model.classify(text).name) for acts, text, _ in turns])
    if acts_of is multiwoz_acts:  # It has no label for yes, no or "another one", so those answers can't be judged.
        report(
            f"{name}, where it has our answer", [(acts[0], act) for acts, act in found if act in MULTIWOZ_ACTS.values()]
        )


def score_checks(model: ActClassifier, data: Path) -> None:
    def bare(text: str) -> tuple[str, ...]:
        return tuple(word for word in words(text.lower()) if word.isalnum())

    trained = {bare(m.content) for messages in BUILD["training_conversations"](data) for m in messages if m.act}
    checks = BUILD["read_lists"](FOLDER / "written" / "checks.txt")
    unseen = [(act, text) for act, texts in checks.items() for text in texts if bare(text) not in trained]
    found = [(act, text, model.classify(text, history)) for act, text in unseen for history in HISTORIES]
    report(f"{len(unseen)} written replies, in three contexts each", [(act, guess.name) for act, _, guess in found])
    print(f"Taken for affirm, of {sum(act != 'affirm' for act, _, _ in found)} that are not:")
    for act, text, guess in found:
        if guess.name == "affirm" != act:
            print(f"  {text!r} at {guess.confidence:.2f}")


def score_clinc(model: ActClassifier, path: Path) -> None:
    """People's own ways to say yes, no and maybe, and requests that a confirmation must not take for a yes."""
    with open_text(path) as file:
        found = [(row["label"], model.classify(row["text"], HISTORIES[1])) for row in csv.DictReader(file)]
    report("clinc150", [(CLINC_ACTS[label], guess.name) for label, guess in found if label in CLINC_ACTS])
    for name, wanted in [("yes", True), ("anything else", False)]:
        guesses = [guess for label, guess in found if (label == "yes") == wanted]
        counts = {
            least: sum(g.name == "affirm" and g.confidence >= least for g in guesses) for least in (0, 0.7, 0.8, 0.9)
        }
        print(f"Of {len(guesses)} that say {name}, taken for affirm by least confidence: {counts}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA", help="holds sgd/, multiwoz/ and clinc150/")
    data = parser.parse_args().data
    model = ActClassifier.load(FOLDER)
    score_corpus(model, data / "sgd" / "dev.jsonl.gz", BUILD["sgd_acts"])
    score_corpus(model, data / "multiwoz" / "dev.jsonl.gz", multiwoz_acts)
    score_clinc(model, data / "clinc150" / "test.csv")
    score_checks(model, data)


if __name__ == "__main__":
    main()
