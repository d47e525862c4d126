"""The turns that are timed, and the logs that are read and trained on."""

import csv
import json
import random
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path

from benchmarks.services import Service
from dialog_runtime.chatlog import USER, Conversation, Message
from dialog_runtime.logs.reader import read_conversations

_CONVERSATIONS = 250
_LONG_CONVERSATIONS = 25


@dataclass(frozen=True)
class Corpora:
    data: Path
    scorers: Path
    work: Path
    tuning: bool

    @cached_property
    def english(self) -> list[Conversation]:
        return self._conversations("multiwoz", "dev" if self.tuning else "test")

    @cached_property
    def english_turns(self) -> list[str]:
        return [message.content for one in self.english for message in one if message.role == USER]

    @cached_property
    def japanese(self) -> list[Conversation]:
        return self._conversations("jmultiwoz", "train" if self.tuning else "dev")

    @property
    def banking(self) -> Path:
        return self.data / "banking77"

    @cached_property
    def banking_sample(self) -> list[str]:
        """Evenly spread, as the file is sorted by label."""
        return [text for text, _ in read_labelled(self.banking / "test.csv")[::6]]

    @cached_property
    def services(self) -> list[Service]:
        return Service.read_all(self.data, self.scorers, self.work)

    def long(self, characters: int) -> list[Conversation]:
        """Each message is many ordinary turns in a row."""
        chance = random.Random(0)
        return [
            [Message(USER, " ".join(chance.sample(self.english_turns, 400))[:characters]) for _ in range(4)]
            for _ in range(_LONG_CONVERSATIONS)
        ]

    @cached_property
    def training_log(self) -> Path:
        return self.data / "multiwoz" / "train.jsonl.gz"

    @cached_property
    def tenfold_log(self) -> Path:
        """Each conversation, and nine retellings in which one word in ten is another, so that no step finds copies."""
        path = self.work / "tenfold.jsonl"
        if not path.exists():
            chance, logs = random.Random(0), list(read_conversations(self.training_log))
            words = [word for log in logs for message in log for word in message.content.split()]

            def retold(text: str) -> str:
                return " ".join(chance.choice(words) if chance.random() < 0.1 else word for word in text.split())

            retellings = ([one._replace(content=retold(one.content)) for one in log] for log in logs * 9)
            _write_jsonl(path, [*logs, *retellings])
        return path

    def _conversations(self, corpus: str, split: str) -> list[Conversation]:
        return list(islice(read_conversations(self.data / corpus / f"{split}.jsonl.gz"), _CONVERSATIONS))


def read_labelled(path: Path) -> list[tuple[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return [(" ".join(text.split()), label) for text, label in islice(csv.reader(file), 1, None)]


def _write_jsonl(path: Path, logs: Iterable[Conversation]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", encoding="utf-8") as file:
        for log in logs:
            messages = [{"role": role, "content": content} for role, content, _ in log]
            print(json.dumps({"messages": messages}, ensure_ascii=False), file=file)
