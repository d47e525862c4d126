"""Speed in units of F, on MultiWOZ's user turns: python benchmarks/speed.py BOT DATA

BOT is a bot fresh from `train` on MultiWOZ. Copies of it are given slots and each kind of strategy in turn.
"""

import argparse
import json
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import numpy as np
from timing import fasttext_unit, microseconds

from dialog_runtime import Bot
from dialog_runtime.chatlog import exchanges
from dialog_runtime.logs.reader import read_conversations
from dialog_runtime.waiting import finish

ROUNDS = 3
SLOTS = """
slots:
  area: {values: [north, south, east, west, centre]}
  food: {values: [thai, chinese, italian, indian, british, french, european, korean]}
"""
TYPED_SLOTS = """\
  people: {type: number, min: 1, max: 12}
  day: {type: date}
  time: {type: time}
"""
ANSWERS = {
    "template": 'template: ["Something in the {{ area }}, then.", "Go on."]',
    "decoder": "decoder:",
    "SQLite": (
        "database: {query: 'SELECT name FROM places [[WHERE area = :area]] LIMIT 1', found: 'Try {{ row.name }}.'}"
    ),
}


def wired(trained: Path, folder: Path, answer: str | None, slots: str = SLOTS + TYPED_SLOTS) -> Bot:
    """A copy of the bot with slots, in which every category has this answer."""
    shutil.copytree(trained, folder)
    settings = (folder / "bot.yaml").read_text() + slots
    if answer:
        names = [file.stem for file in (folder / "strategies").iterdir()]
        shutil.rmtree(folder / "strategies")
        (folder / "strategies").mkdir()
        (folder / "strategies" / "all.yaml").write_text(f"category: {json.dumps(names)}\n{answer}")
    if answer and "database" in answer:
        settings += "database: sqlite:///places.db"
        with closing(sqlite3.connect(folder / "places.db")) as database, database:
            database.execute("CREATE TABLE places (name TEXT, area TEXT)")
            database.executemany(
                "INSERT INTO places VALUES (?, ?)", enumerate(["north", "south", "east", "west", "centre"] * 20)
            )
    (folder / "bot.yaml").write_text(settings)
    return Bot.load(folder)


def turn_times(respond: Callable[..., object], conversations: list[list[str]], kind: str | None = None) -> np.ndarray:
    """With `kind`, only the turns that this kind of strategy answered."""
    times = []
    for turns in conversations:
        session = str(time.perf_counter_ns())
        for text in turns:
            started = time.perf_counter_ns()
            reply = respond(text, session=session)
            if kind in (None, reply.strategy):
                times.append(time.perf_counter_ns() - started)
    return np.array(times) / 1000


def start_up(bot: Path) -> None:
    first_reply = f"from dialog_runtime import Bot; Bot.load({str(bot)!r}).respond('hello')"
    bare = "import os; os.environ['ORT_DISABLE_TELEMETRY'] = '1'; import onnxruntime, sentencepiece"
    ours, theirs = (
        np.median(microseconds(lambda code: subprocess.run([sys.executable, "-c", code], check=True), [code] * 5))
        for code in (first_reply, bare)
    )
    print(f"{'start to first reply':34}{ours / theirs:7.2f} times a bare import ({ours / 1000:.0f} ms)")
    peak = f"{first_reply}; print([line for line in open('/proc/self/status') if 'VmHWM' in line][0].split()[1])"
    if sys.platform == "linux":
        print(f"{'peak memory':34}{int(subprocess.check_output([sys.executable, '-c', peak])) / 1024:7.0f} MiB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bot", type=Path)
    parser.add_argument("data", type=Path)
    parser.add_argument("--split", default="test")
    arguments = parser.parse_args()
    logs = read_conversations(arguments.data / "multiwoz" / f"{arguments.split}.jsonl.gz")
    conversations = [[pair.turn for pair in exchanges(log)] for log in logs][:500]
    turns = [turn for conversation in conversations for turn in conversation]
    unit, fresh = fasttext_unit(turns), Bot.load(arguments.bot)
    with tempfile.TemporaryDirectory() as scratch:
        bots = {
            name: wired(arguments.bot, Path(scratch, name), answer)
            for name, answer in {"retrieval": None, **ANSWERS}.items()
        }
        lookups = wired(arguments.bot, Path(scratch, "lookups"), None, SLOTS)
        measures = {
            "classify one turn": lambda: microseconds(lambda text: fresh.classify([text]), turns),
            "classify a batch, per turn": lambda: microseconds(lambda _: fresh.classify(turns), [""] * 3) / len(turns),
            "act of one turn": lambda: microseconds(fresh.act, turns),
            "turn, retrieval, no slots": lambda: turn_times(fresh.respond, conversations),
            "turn, retrieval, two lookup slots": lambda: turn_times(lookups.respond, conversations),
            "turn, retrieval": lambda: turn_times(bots["retrieval"].respond, conversations),
            "turn, template": lambda: turn_times(bots["template"].respond, conversations),
            "turn, template, async": lambda: turn_times(
                lambda text, session: finish(bots["template"].arespond(text, session=session)), conversations
            ),
            "turn, SQLite": lambda: turn_times(bots["SQLite"].respond, conversations[:200], "database"),
            "turn, decoder": lambda: turn_times(bots["decoder"].respond, conversations[:100], "decoder"),
        }
        print(f"F = {unit():.1f} µs. Each figure is the median of {ROUNDS} rounds.\n{'':34}{'p50':>9}{'p99':>9}")
        for name, measure in measures.items():
            p50, p99 = np.median([np.percentile(measure(), [50, 99]) / unit() for _ in range(ROUNDS)], axis=0)
            print(f"{name:34}{p50:7.2f} F{p99:7.1f} F", flush=True)
    start_up(arguments.bot)


if __name__ == "__main__":
    main()
