"""The messages that every peer gets, and the bot that those with a dialogue manager build."""

import csv
from collections import defaultdict
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import NamedTuple, Self

from dialog_runtime import Bot
from dialog_runtime.chatlog import exchanges
from dialog_runtime.logs.reader import read_conversations

SLOTS = {
    "area": ["north", "south", "east", "west", "centre"],
    "food": ["thai", "chinese", "italian", "indian", "british", "french", "european", "korean"],
}
TIMED_MESSAGES = 500
TIMED_CONVERSATIONS = 70
WARM_UP_MESSAGES = 50

_LABELLED_CONVERSATIONS = 2000
_EXAMPLES_PER_INTENT = 15


class Example(NamedTuple):
    text: str
    label: str


@dataclass(frozen=True)
class Intents:
    """A split of BANKING77."""

    name: str
    train: list[Example]
    test: list[Example]

    @classmethod
    def read(cls, data: Path, name: str) -> Self:
        return cls(name, _examples(data / "banking77" / f"{name}.csv"), _examples(data / "banking77" / "test.csv"))

    @property
    def warm_up(self) -> list[str]:
        return [text for text, _ in self.train[:WARM_UP_MESSAGES]]

    @property
    def timed(self) -> list[str]:
        """Evenly spread, as the file is sorted by label."""
        return [text for text, _ in self.test[:: len(self.test) // TIMED_MESSAGES][:TIMED_MESSAGES]]

    def accuracy(self, predicted: list[str]) -> float:
        return sum(label == guess for (_, label), guess in zip(self.test, predicted, strict=True)) / len(self.test)


@dataclass(frozen=True)
class Dialogues:
    """MultiWOZ's test conversations, and the trained bot whose categories are the intents."""

    bot: Path
    logs: Path
    conversations: list[list[str]]

    @classmethod
    def read(cls, data: Path, bot: Path) -> Self:
        test = read_conversations(data / "multiwoz" / "test.jsonl.gz")
        return cls(bot, data / "multiwoz" / "train.jsonl.gz", [[pair.turn for pair in exchanges(log)] for log in test])

    @property
    def warm_up(self) -> list[list[str]]:
        return self.conversations[-8:]

    @property
    def timed(self) -> list[list[str]]:
        return self.conversations[:TIMED_CONVERSATIONS]

    def examples(self) -> list[Example]:
        """Training turns that the bot has labelled, for a peer that can't learn without labels."""
        logs = islice(read_conversations(self.logs), _LABELLED_CONVERSATIONS)
        turns = list(dict.fromkeys(pair.turn for log in logs for pair in exchanges(log)))
        by_label = defaultdict(list)
        for turn, found in zip(turns, Bot.load(self.bot).classify(turns), strict=True):
            by_label[found.best].append(Example(turn, found.best))
        return [example for examples in by_label.values() for example in examples[:_EXAMPLES_PER_INTENT]]


def _examples(path: Path) -> list[Example]:
    with path.open(encoding="utf-8", newline="") as file:
        return [Example(" ".join(text.split()), label) for text, label in islice(csv.reader(file), 1, None)]
