"""The turns that are timed, and the logs that are read and trained on."""

import csv
import json
import random
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path

from dialog_runtime.chatlog import USER, Conversation
from dialog_runtime.logs.reader import read_conversations

Turns = list[list[str]]
"""The user's turns of each conversation."""

LONG_CHARS = 2000

_CONVERSATIONS = 500
_LONG_CONVERSATIONS = 60


@dataclass(frozen=True)
class Corpora:
    data: Path
    work: Path
    tuning: bool

    @cached_property
    def english(self) -> Turns:
        return self._turns("multiwoz", "dev" if self.tuning else "test")

    @cached_property
    def other_domains(self) -> Turns:
        return self._turns("sgd", "train" if self.tuning else "dev")

    @cached_property
    def japanese(self) -> Turns:
        return self._turns("jmultiwoz", "train" if self.tuning else "dev")[:200]

    @cached_property
    def long(self) -> Turns:
        """Each message is many ordinary turns in a row."""
        chance, turns = random.Random(0), [turn for conversation in self.english for turn in conversation]
        return [[" ".join(chance.sample(turns, 80))[:LONG_CHARS] for _ in range(4)] for _ in range(_LONG_CONVERSATIONS)]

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
            write_jsonl(path, [*logs, *retellings])
        return path

    def _turns(self, corpus: str, split: str) -> Turns:
        logs = islice(read_conversations(self.data / corpus / f"{split}.jsonl.gz"), _CONVERSATIONS)
        return [[message.content for message in log if message.role == USER] for log in logs]


def write_jsonl(path: Path, logs: Iterable[Conversation]) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", encoding="utf-8") as file:
        for log in logs:
            messages = [{"role": role, "content": content} for role, content, _ in log]
            print(json.dumps({"messages": messages}, ensure_ascii=False), file=file)
    return path


def write_csv(path: Path, logs: Iterable[Conversation]) -> Path:
    with path.open("w", encoding="utf-8", newline="") as file:
        rows = ((number, role, content) for number, log in enumerate(logs) for role, content, _ in log)
        csv.writer(file).writerows([("conversation", "role", "text"), *rows])
    return path
