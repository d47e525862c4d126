"""MultiWOZ as the category benchmarks read it."""

import gzip
import json
import re
from functools import cached_property
from pathlib import Path

from dialog_runtime.chatlog import Exchange, exchanges
from dialog_runtime.languages import language_of
from dialog_runtime.logs.reader import read_conversations
from dialog_runtime.text.placeholders import mask_patterns
from dialog_training.corpus.masking import MaskedLogs


class MultiWoz:
    def __init__(self, data: Path, split: str) -> None:
        self.train_file = data / "multiwoz" / "train.jsonl.gz"
        self.test_file = data / "multiwoz" / f"{split}.jsonl.gz"
        with gzip.open(self.test_file, "rt", encoding="utf-8") as lines:
            messages = [json.loads(line)["messages"] for line in lines]
        self.turns = [mask_patterns(turn["content"]) for dialogue in messages for turn in dialogue[::2]]
        replies = [reply for dialogue in messages for reply in dialogue[1::2]]
        self.acts = [reply.get("act") for reply in replies]
        self.replies = [_without_annotated_values(reply) for reply in replies]

    @cached_property
    def pairs(self) -> list[Exchange]:
        """The training pairs, masked as they are for learning."""
        logs = list(read_conversations(self.train_file))
        masked = MaskedLogs(logs, language_of("en")).learnable
        return [pair for log in masked for pair in exchanges(log)]


def _without_annotated_values(reply: dict) -> str:
    text = reply["content"]
    values = {value for _, _, value in reply["acts"] if value not in ("", "?", "none", "yes", "no")}
    for value in sorted(sorted(values), key=len, reverse=True):
        text = re.sub(rf"(?i)(?<!\w){re.escape(value)}(?!\w)", "{}", text)
    return text
