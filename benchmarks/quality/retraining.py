"""What five retrainings do to kept categories: python -m benchmarks.quality.retraining DATA WORK [--encoder MODEL]

A bot is trained on some of STAR's conversations, and every second reason is marked as edited. Each retraining then gets
a few hundred other conversations. These never hold the `ABSENT` tasks, and hold the `NEW` ones, which the first logs
lacked, from the third run on. A sixth run gets no logs, and a seventh the first ones again.
All is measured on conversations that no run saw.
"""

import argparse
import gzip
import json
import random
import shutil
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np

from dialog_runtime.chatlog import Message
from dialog_runtime.loading.components import assemble
from dialog_runtime.tools.prediction import classifications
from dialog_training.corpus.sources import read_sources
from dialog_training.loop import Run
from dialog_training.options import Options
from dialog_training.pipeline import train_bot

FIRST, LATER, UNSEEN = 1400, 270, 580
"""Conversations: in the first logs, in each later one, and held out besides those of the dev set."""
RUNS, FIRST_WITH_NEW = 5, 3
ABSENT = ("party_rsvp", "bank_balance")
NEW = ("trivia", "hotel_service_request", "bank_fraud_report")
"""One is unlike any other task, and two share their subject with a kept category."""
NEIGHBOURS_OF_NEW = ("hotel_book", "bank_balance")
OFF_TOPIC = "off topic"


def read_star(data: Path) -> tuple[list[dict], list[dict]]:
    """The training conversations and the dev ones. Each of the former gets the task whose replies it shares most."""
    train, dev = (
        list(map(json.loads, gzip.decompress((data / "support" / f"star-{part}.jsonl.gz").read_bytes()).splitlines()))
        for part in ("train", "dev")
    )
    tasks = defaultdict(set)
    for conversation in dev:
        for message in conversation["messages"]:
            if message["role"] == "assistant":
                tasks[message["content"]].add(conversation["task"])
    for conversation in train:
        found = (tasks[message["content"]] for message in conversation["messages"])
        votes = Counter(task for one in found if len(one) == 1 for task in one)
        conversation["task"] = max(votes, key=votes.get, default="")
    random.Random(0).shuffle(train)
    return train, dev


def train_on(conversations: list[dict], bot: Path, options: Options, seed: int) -> None:
    logs = bot.with_suffix(".jsonl")
    logs.write_text("".join(json.dumps({"messages": one["messages"]}) + "\n" for one in conversations))
    train_bot(read_sources([logs] if conversations else []), bot, options, Run(seed=seed, show_progress=False))


def without(tasks: tuple[str, ...], conversations: list[dict]) -> list[dict]:
    return [one for one in conversations if one["task"] not in tasks]


class Unseen:
    def __init__(self, conversations: list[dict], off_topic: list[str]) -> None:
        self._logs = [[Message(one["role"], one["content"]) for one in log["messages"]] for log in conversations]
        tasks, is_request = [], []
        for log, conversation in zip(self._logs, conversations, strict=True):
            is_long = [len(one.content.split()) > 3 for one in log if one.role == "user"]
            tasks += [conversation["task"]] * len(is_long)
            is_request += [long and not any(is_long[:place]) for place, long in enumerate(is_long)]
        self._logs += [[Message("user", text)] for text in off_topic]
        self.tasks = np.array(tasks + [OFF_TOPIC] * len(off_topic))
        self._is_request = np.array(is_request + [False] * len(off_topic))

    def categories(self, bot: Path) -> np.ndarray:
        """Each turn's, or "" if it is rejected."""
        components = assemble(bot, None)
        return np.array([found.category or "" for log in self._logs for found in classifications(components, log)])

    def requests(self, task: str) -> np.ndarray:
        """Marks each first turn of four words or more in the task's conversations."""
        return self._is_request & (self.tasks == task)


def mark_as_edited(bot: Path, unseen: Unseen, before: np.ndarray) -> list[str]:
    reasons = [one.name for one in assemble(bot, None).classifier.model.categories if one.conversations]
    needed = [Counter(before[unseen.requests(task)]).most_common(1)[0][0] for task in (*ABSENT, *NEIGHBOURS_OF_NEW)]
    kept = [name for place, name in enumerate(reasons) if place % 2 or name in needed]
    for name in kept:
        with (bot / "strategies" / f"{name}.yaml").open("a") as file:
            file.write("# Edited.\n")
    return kept


def show(run: str, kept: list[str], unseen: Unseen, before: np.ndarray, after: np.ndarray) -> None:
    is_old = ~np.isin(unseen.tasks, [*NEW, OFF_TOPIC])
    had, has = (np.array([(one == name) & is_old for name in kept]) for one in (before, after))
    sizes, stayed, now = had.sum(axis=1), (had & has).sum(axis=1), has.sum(axis=1)
    worst, largest = (stayed / sizes).argmin(), (now / sizes).argmax()
    cells = [
        run,
        f"{stayed.sum() / sizes.sum():.3f}",
        f"{(stayed >= 0.9 * sizes).sum()} of {len(kept)}",
        f"{kept[worst]}, {stayed[worst]} of {sizes[worst]}",
        f"{now.sum() / sizes.sum():.2f}",
        f"{kept[largest]}, {now[largest]} for {sizes[largest]}",
        *(f"{np.isin(after[unseen.requests(task)], kept).mean():.2f}" for task in NEW),
        f"{(after[unseen.tasks == OFF_TOPIC] == '').mean():.2f}",
    ]
    print(f"| {' | '.join(cells)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("--encoder")
    parser.add_argument("--epochs", type=int)
    arguments = parser.parse_args()
    options = Options(encoder=arguments.encoder, epochs=arguments.epochs)
    train, dev = read_star(arguments.data)
    off_topic = read_sources([arguments.data / "clinc150" / "test-out-of-scope.csv"]).examples
    unseen = Unseen([*train[-UNSEEN:], *dev], [text for text, _ in off_topic])
    first, bot = (
        arguments.work / f"{name}-{'encoder' if options.encoder else 'default'}" for name in ("first", "kept")
    )
    if not first.exists():
        arguments.work.mkdir(parents=True, exist_ok=True)
        train_on(without(NEW, train[:FIRST]), first, options, seed=0)
    shutil.rmtree(bot, ignore_errors=True)
    before = unseen.categories(shutil.copytree(first, bot))
    kept = mark_as_edited(bot, unseen, before)

    taken = " | ".join(f"Requests of {task} taken" for task in NEW)
    print(f"| Run | Turns held | Categories that hold 90% | Worst | Size | Most grown | {taken} | Off-topic rejected |")
    show("0", kept, unseen, before, before)
    for run in range(1, RUNS + 1):
        logs = without(ABSENT, train[FIRST + (run - 1) * LATER :][:LATER])
        newer = [one for one in train[:FIRST] if one["task"] in NEW][run % 2 :: 2]
        train_on(without(NEW, logs) + (newer if run >= FIRST_WITH_NEW else []), bot, options, seed=run)
        show(str(run), kept, unseen, before, unseen.categories(bot))
    for name, logs in ("No logs", []), ("The first logs", without(NEW, train[:FIRST])):
        train_on(logs, bot, options, seed=RUNS + 1)
        show(name, kept, unseen, before, unseen.categories(bot))


if __name__ == "__main__":
    main()
