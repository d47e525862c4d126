"""Slot accuracy on MultiWOZ and restaurant8k.

python -m benchmarks.quality.slots DATA BOT [--split dev|test]

BOT is the folder that examples/cambridge/build.py made.
The shipped model learned from `dev`: half of MultiWOZ's own, and the first half of restaurant8k. `test` is the rest.
"""

import argparse
import json
import re
from collections import Counter
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from dialog_runtime.chatlog import Message
from dialog_runtime.config.slot_spec import SlotSpec, Value
from dialog_runtime.system.files import open_text
from dialog_runtime.tools.prediction import predictor
from dialog_runtime.understanding.slots.mentions import Context
from dialog_runtime.understanding.slots.reader import SlotReader

BOOKING = {"people": SlotSpec(type="number"), "date": SlotSpec(type="date"), "time": SlotSpec(type="time")}

Dialogue = list[dict[str, Any]]


def now() -> datetime:
    return datetime(2026, 3, 2, 10, tzinfo=UTC)


def comparable(state: dict[str, Value]) -> set[tuple[str, str]]:
    """Letter case, punctuation, a leading article and an hour's leading zero don't count."""
    plain = {name: str(value).lower().removeprefix("the ") for name, value in state.items()}
    return {(name, re.sub(r"\W", "", re.sub(r"^0(\d:)", r"\1", value))) for name, value in plain.items()}


def report_states(dialogues: list[Dialogue], states: list[dict[str, Value]]) -> None:
    labels = [comparable(turn["state"]) for dialogue in dialogues for turn in dialogue[::2]]
    exact = right = total = 0
    for label, guess in zip(labels, map(comparable, states), strict=True):
        exact += label == guess
        right += len(label & guess)
        total += len(label) + len(guess)
    print(f"MultiWOZ, {len(labels)} turns: slot F1 {2 * right / total:.4f}, joint accuracy {exact / len(labels):.4f}")


def report_spans(turns: list[dict[str, Any]]) -> None:
    """A labelled span is found if a mention of its slot overlaps it. Each mention can find only one."""
    reader = SlotReader(BOOKING, language="en", fetch=lambda query: ())
    right, total = Counter[str](), Counter[str]()
    for turn in turns:
        requested = [slot for slot in turn.get("context", {}).get("requestedSlots", ()) if slot in BOOKING]
        context = Context(now, asked=next(iter(requested), None), wanted=requested)
        mentions = reader.read(turn["userInput"].get("text", ""), context).mentions
        guesses = [mention for mention in mentions if mention.kind in ("value", "refused")]
        labels = [label for label in turn.get("labels", ()) if label["slot"] in BOOKING]
        total.update([guess.slot for guess in guesses] + [label["slot"] for label in labels])
        for label in labels:
            start, end = label["valueSpan"].get("startIndex", 0), label["valueSpan"]["endIndex"]
            if hits := [g for g in guesses if g.slot == label["slot"] and g.start < end and start < g.end]:
                guesses.remove(hits[0])
                right[label["slot"]] += 1
    each = ", ".join(f"{slot} {2 * right[slot] / total[slot]:.4f}" for slot in BOOKING)
    print(f"restaurant8k, {len(turns)} turns: F1 {2 * right.total() / total.total():.4f} ({each})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="a folder that holds multiwoz/ and restaurant8k/")
    parser.add_argument("bot", type=Path, help="the Cambridge bot")
    parser.add_argument("--split", choices=["dev", "test"], default="test")
    arguments = parser.parse_args()

    with open_text(arguments.data / "multiwoz" / f"{arguments.split}.jsonl.gz") as lines:
        dialogues = [json.loads(line)["messages"] for line in lines]
    predict = predictor(arguments.bot, "slots")
    logs = ([Message(one["role"], one["content"]) for one in dialogue] for dialogue in dialogues)
    report_states(dialogues, [json.loads(line) for log in logs for line in predict(log)])

    with open_text(arguments.data / "restaurant8k" / "train.json.gz") as file:
        turns = json.load(file)
    half = len(turns) // 2
    report_spans(turns[:half] if arguments.split == "dev" else turns[half:])


if __name__ == "__main__":
    main()
