"""The fast encoder beside a taught and a fine-tuned one.

python -m benchmarks.quality.pretrained accuracy DATA BOTS [--kinds KIND...] [--tasks TASK...]
python -m benchmarks.quality.pretrained latency DATA BOTS

The first trains bots into the folder BOTS and scores them. The second times those that it finds there.
"""

import argparse
import json
import shutil
import time
from collections import defaultdict
from itertools import islice
from pathlib import Path

import numpy as np

from benchmarks.quality.labelled import measure
from benchmarks.timing import fasttext_unit, microseconds
from dialog_runtime import Bot
from dialog_runtime.chatlog import exchanges
from dialog_runtime.config.folder import CATEGORY_MODEL
from dialog_runtime.loading.components import assemble
from dialog_runtime.logs.reader import read_conversations
from dialog_runtime.system.files import open_text
from dialog_training.corpus.labelled import Example
from dialog_training.corpus.sources import Sources, read_sources
from dialog_training.evaluation.report import evaluate
from dialog_training.loop import Run
from dialog_training.options import Options
from dialog_training.pipeline import train_bot

ENGLISH = "sentence-transformers/all-MiniLM-L6-v2"
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
KINDS = ["default", "teacher", "encoder"]
JAPANESE = "jmultiwoz-5"
TASKS = ["banking77-10", "banking77", "clinc150", JAPANESE]
TIMED_TURNS = 200
TRANSFORMER_F = 50
"""The fast encoder never takes this long, and a Transformer always does."""


def first_requests(logs: Path) -> list[Example]:
    """Each conversation's first turn that made one database call, labelled with the table that it asked for."""
    examples = []
    with open_text(logs) as file:
        for line in file:
            calling = (one for one in json.loads(line)["messages"] if len(one.get("calls", [])) == 1)
            examples += [Example(one["content"], one["calls"][0]["name"].split("_")[1]) for one in islice(calling, 1)]
    return examples


def measure_japanese(data: Path, options: Options, bot: Path) -> dict[str, float]:
    by_label = defaultdict(list)
    for example in first_requests(data / "jmultiwoz/train.jsonl.gz"):
        by_label[example.label].append(example)
    train_bot(Sources(examples=[one for group in by_label.values() for one in group[:5]]), bot, options, Run())
    test = Sources(examples=first_requests(data / "jmultiwoz/dev.jsonl.gz"))
    scores = evaluate(assemble(bot, None), test)["examples"]
    return {label: round(scores[label], 4) for label in ("examples", "accuracy", "rejected")}


def accuracy(data: Path, bots: Path, kinds: list[str], tasks: list[str]) -> None:
    for task in tasks:
        for kind in kinds:
            options = Options(**{} if kind == "default" else {kind: MULTILINGUAL if task == JAPANESE else ENGLISH})
            bot, started = bots / f"{task}-{kind}", time.process_time()
            shutil.rmtree(bot / CATEGORY_MODEL, ignore_errors=True)  # Training afresh, and not again.
            scores = measure_japanese(data, options, bot) if task == JAPANESE else measure(data, task, options, bot)
            print(bot.name, scores, f"{time.process_time() - started:.0f} s of CPU", flush=True)


def latency(data: Path, bots: Path) -> None:
    logs = read_conversations(data / "multiwoz/dev.jsonl.gz")
    english = list(islice((pair.turn for log in logs for pair in exchanges(log)), TIMED_TURNS))
    japanese = [text for text, _ in first_requests(data / "jmultiwoz/dev.jsonl.gz")][:TIMED_TURNS]
    unit = fasttext_unit(english)
    for folder in sorted(bots.iterdir()):
        bot = Bot.load(folder)
        turns = japanese if folder.name.startswith(JAPANESE) else own_messages(data, folder)
        times, f = microseconds(lambda turn, bot=bot: bot.classify([turn]), turns), unit()
        median, p99 = np.percentile(times, [50, 99]) / f
        size = sum(file.stat().st_size for file in (folder / CATEGORY_MODEL).iterdir())
        slow = f"{np.mean(times > TRANSFORMER_F * f):.0%} reach a Transformer"
        print(f"{folder.name:24} p50 {median:.1f} F, p99 {p99:.0f} F, {slow} (F = {f:.1f} µs), {size / 1e6:.1f} MB")


def own_messages(data: Path, bot: Path) -> list[str]:
    return [one.text for one in read_sources([data / bot.name.partition("-")[0] / "test.csv"]).examples[::6]]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("measure", choices=["accuracy", "latency"])
    parser.add_argument("data", type=Path)
    parser.add_argument("bots", type=Path)
    parser.add_argument("--kinds", nargs="+", choices=KINDS, default=KINDS)
    parser.add_argument("--tasks", nargs="+", choices=TASKS, default=TASKS)
    arguments = parser.parse_args()
    if arguments.measure == "accuracy":
        accuracy(arguments.data, arguments.bots, arguments.kinds, arguments.tasks)
    else:
        latency(arguments.data, arguments.bots)
