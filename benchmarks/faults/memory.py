"""Memory and latency over a million turns of the demo bot, with sessions in memory.

    python -m benchmarks.faults.memory

A tenth of the turns go to one endless session. The others go to sessions of nine turns, which expire.
"""

import argparse
import itertools
import statistics
import time
from datetime import UTC, datetime, timedelta

import psutil

from dialog_runtime import Bot
from dialog_runtime.bundled_files import DEMO_BOT

TURN_GAP = timedelta(seconds=0.2)
"""On the bot's clock. With the idle limit of an hour, about 1,800 sessions are alive."""
CONVERSATION = [
    "hello",
    "what is the weather in town {number}?",
    "any thai places in the north",
    "what is their phone number",
    "book it",
    "for 4 people",
    "tomorrow at 7pm",
    "no",
    "thanks",
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=1_000_000)
    turns, now = parser.parse_args().turns, datetime(2026, 3, 2, tzinfo=UTC)
    bot = Bot.load(DEMO_BOT, clock=lambda: now)
    numbers, endless = itertools.count(), itertools.cycle(CONVERSATION)
    print("turns\tsessions\tresident MiB\tCPU µs a turn in the endless session")
    for tenth in range(1, 11):
        times_ns = []
        for number in itertools.islice(numbers, turns // 100):
            for position, text in enumerate(CONVERSATION):
                bot.respond(text.format(number=number), session=str(number), message_id=str(position))
            started = time.thread_time_ns()
            bot.respond(next(endless).format(number=number), session="endless", message_id=str(number))
            times_ns.append(time.thread_time_ns() - started)
            now += 10 * TURN_GAP
        resident = psutil.Process().memory_info().rss / 2**20
        figures = f"{bot.store.count()}\t{resident:.1f}\t{statistics.mean(times_ns) / 1000:.0f}"
        print(f"{tenth * turns // 10}\t{figures}", flush=True)


if __name__ == "__main__":
    main()
