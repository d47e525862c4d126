"""Reading the corpora's files."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from dialog_runtime.system.files import open_text


def lines_of(path: Path) -> list[str]:
    with open_text(path) as file:
        return file.read().splitlines()


def json_lines(path: Path) -> Iterator[Any]:
    with open_text(path) as file:
        yield from map(json.loads, file)


def json_file(path: Path) -> Any:
    with open_text(path) as file:
        return json.load(file)


def first_half_of_restaurant8k(data: Path) -> Iterator[tuple[str, list[str], list[tuple[str, int, int]]]]:
    """Each turn's text, the slots asked for, and its labels as (slot, start, end). The other half is scored."""
    turns = json_file(data / "restaurant8k" / "train.json.gz")
    for turn in turns[: len(turns) // 2]:
        spans = ((label["slot"], label["valueSpan"]) for label in turn.get("labels", ()))
        labels = [(slot, span.get("startIndex", 0), span["endIndex"]) for slot, span in spans]
        yield turn["userInput"].get("text", ""), turn.get("context", {}).get("requestedSlots", []), labels
