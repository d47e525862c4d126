"""Reads the Switchboard corpus for the benchmarks."""

from pathlib import Path

from dialog_runtime.chatlog import Conversation
from dialog_runtime.logs.reader import read_conversations


def read_split(data: Path, split: str) -> list[Conversation]:
    return list(read_conversations(data / "swda" / f"{split}.jsonl.gz"))
