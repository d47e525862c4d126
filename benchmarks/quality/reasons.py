"""Reasons for contact and their drafts, on STAR: python -m benchmarks.quality.reasons DATA WORK

The bot is trained into WORK on the training conversations, unless it is there already. Only the dev conversations have
tasks, and steps for the agents' replies.
"""

import argparse
import gzip
import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from scipy.optimize import linear_sum_assignment
from sklearn.feature_extraction.text import CountVectorizer

from dialog_runtime.chatlog import Message
from dialog_runtime.config.specs import StrategySpec
from dialog_runtime.loading.components import Components, assemble
from dialog_runtime.text.words import sentences
from dialog_runtime.tools.prediction import classifications
from dialog_training.corpus.sources import read_sources
from dialog_training.loop import Run
from dialog_training.options import Options
from dialog_training.pipeline import train_bot

USUAL_SHARE = 0.25
"""A question is usual if so many of a task's conversations have it, and two at least."""
ENOUGH_ASKED = 0.8
SAME_WORDING = 0.9
"""The share of a question's words that a labelled sentence must hold. A draft may leave out the sentence's start."""


def matched_reasons(bot: Components, conversations: list[dict]) -> tuple[dict[str, str], float]:
    """Each task's category, one to one, and the share of requests that then get their task's.

    A conversation's request is its first user turn of four words or more.
    """
    joint = Counter()
    for conversation in conversations:
        messages = [Message(one["role"], one["content"]) for one in conversation["messages"]]
        turns = zip(
            (one.content for one in messages if one.role == "user"), classifications(bot, messages), strict=True
        )
        joint.update([(conversation["task"], found.best) for text, found in turns if len(text.split()) > 3][:1])
    tasks, categories = (sorted(set(side)) for side in zip(*joint, strict=True))
    rows, columns = linear_sum_assignment([[joint[task, one] for one in categories] for task in tasks], maximize=True)
    pairs = [(tasks[row], categories[column]) for row, column in zip(rows, columns, strict=True)]
    return {task: one for task, one in pairs if joint[task, one]}, sum(map(joint.__getitem__, pairs)) / joint.total()


def questions_of(draft: StrategySpec) -> Iterator[str]:
    """A slot that has no question of the agents' counts as not asked."""
    yield from (slot.ask for slot in draft.slots.values() if slot.ask)
    yield from (text for step in draft.walk() for text in (*step.confirm, *step.ask))


class Steps:
    """Which steps of which tasks a question is, by the dev conversations' sentences that hold its words."""

    def __init__(self, conversations: list[dict]) -> None:
        self.by_task = defaultdict(Counter)
        labelled = set()
        for conversation in conversations:
            asking = [one for one in conversation["messages"] if "ask" in one.get("step", "").split("_")]
            self.by_task[conversation["task"]].update({one["step"] for one in asking})
            labelled |= {(text, one["step"]) for one in asking for text in sentences(one["content"])[-1:]}
        self._sizes = Counter(conversation["task"] for conversation in conversations)
        texts, self._steps = zip(*sorted(labelled), strict=True)
        self._words = CountVectorizer(binary=True)
        self._vectors = self._words.fit_transform(texts)

    def usual(self, task: str) -> set[str]:
        return {step for step, count in self.by_task[task].items() if count >= max(USUAL_SHARE * self._sizes[task], 2)}

    def of(self, question: str) -> set[str]:
        shared = (self._vectors @ self._words.transform([question]).T).toarray().ravel()
        least = SAME_WORDING * len(set(self._words.build_analyzer()(question)))
        return {step for step, own in zip(self._steps, shared, strict=True) if own >= least}

    def is_foreign(self, steps: set[str], task: str) -> bool:
        return bool(steps) and steps.isdisjoint(self.by_task[task])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("work", type=Path)
    arguments = parser.parse_args()
    if not (folder := arguments.work / "star").exists():
        train_bot(read_sources([arguments.data / "support" / "star-train.jsonl.gz"]), folder, Options(), Run())
    with gzip.open(arguments.data / "support" / "star-dev.jsonl.gz", "rt", encoding="utf-8") as lines:
        conversations = list(map(json.loads, lines))
    bot, steps = assemble(folder, None), Steps(conversations)
    reasons, accuracy = matched_reasons(bot, conversations)
    drafts = {str(draft.title): list(map(steps.of, questions_of(draft))) for draft in bot.folder.drafts}

    print("| Task | Reason | Usual questions asked | Missing | Another task's |")
    passed = []
    for task in sorted(steps.by_task):
        asked, usual = drafts.get(reasons.get(task), []), steps.usual(task)
        missing = usual.difference(*asked)
        foreign = [min(one) for one in asked if steps.is_foreign(one, task)]
        if usual:
            passed.append(len(usual - missing) >= ENOUGH_ASKED * len(usual) and not foreign)
        cells = [
            task,
            reasons.get(task, ""),
            f"{len(usual - missing)} of {len(usual)}",
            *map(", ".join, (sorted(missing), foreign)),
        ]
        print(f"| {' | '.join(cells)} |")
    print(f"\nRequests in their task's category: {accuracy:.3f}")
    print(f"Drafts that pass: {sum(passed)} of the {len(passed)} tasks that have usual questions")


if __name__ == "__main__":
    main()
