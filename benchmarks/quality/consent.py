"""Scores of the shipped English consent model: python -m benchmarks.quality.consent DATA [--dev]"""

import argparse
import runpy
import statistics
import time
from collections import Counter
from pathlib import Path

from dialog_runtime import Bot
from dialog_runtime.bundled_files import SHIPPED_MODELS
from dialog_runtime.languages import language_of
from dialog_runtime.understanding.consent import ConsentReader

BUILD = runpy.run_path(str(SHIPPED_MODELS / "consent-en" / "build.py"))
DEMO = Path(__file__).parents[2] / "examples" / "restaurant"
TO_CONFIRMATION = ("thai food in the north", "book a table for 4 tomorrow at 7pm")
QUESTIONS = (
    "Book Golden Wok for 4 at 19:00?",
    "Cancel order ORD-1234?",
    "Send £20 to Ana?",
    "Block your debit card?",
    "Please confirm: 2 tickets, Friday. Is that right?",
)


def score_corpus(reader: ConsentReader, title: str, records: list[list[dict]]) -> None:
    pairs = list(BUILD["real_pairs"](records, offers=False))
    for name, labels in (("yeses", ("yes", "yes_and_more")), ("corrections", ("no_but_change",))):
        kinds = Counter(reader.read(one.question, one.reply).kind for one in pairs if one.label in labels)
        print(f"{title}, {kinds.total():,} {name}: {dict(kinds.most_common())}")
    times = []
    for pair in pairs:
        start = time.perf_counter()
        reader.read(pair.question, pair.reply)
        times.append(time.perf_counter() - start)
    print(f"{title}: {statistics.median(times) * 1e6:.0f} µs a reply, p50")


def score_checks(reader: ConsentReader) -> None:
    counts = Counter()
    for question, reply, label in BUILD["read_checks"]():
        kind = reader.read(question, reply).kind
        is_right = kind != "yes" if label == "not yes" else kind == label
        counts[label, is_right] += 1
        if not is_right:
            print(f"  {question} {reply!r} is {label}, but was taken for {kind}")
    for label in dict.fromkeys(label for label, _ in counts):
        print(f"Written checks, {label}: {counts[label, True]} of {counts[label, True] + counts[label, False]}")


def score_messages(reader: ConsentReader, messages: list[tuple[str, str]]) -> None:
    """Each message answers several questions, and then the confirmation of a whole bot."""
    others = [text for text, label in messages if label != "yes"]
    yeses = [text for text, label in messages if label == "yes"]
    for question in QUESTIONS:
        false = [text for text in others if reader.read(question, text).kind == "yes"]
        heard = sum(reader.read(question, text).kind == "yes" for text in yeses)
        print(f"{question} A yes in {heard} of {len(yeses)} yeses, and {len(false)} of {len(others):,} others {false}")
    writes = []
    bot = Bot.load(DEMO)
    for session, text in enumerate(others):
        replies = [bot.respond(said, session=str(session)) for said in (*TO_CONFIRMATION, text)]
        if replies[-2].strategy != "confirm":
            raise SystemExit(f"The demo did not ask for a yes, but said: {replies[-2].text}")
        writes += [text] * ("Booked" in replies[-1].text)
    print(f"Bookings that the demo made on {len(others):,} messages: {len(writes)} {writes}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA", help="holds sgd/, clinc150/ and banking77/")
    parser.add_argument("--dev", action="store_true", help="score only what may be tuned on")
    arguments = parser.parse_args()
    data, reader, read_sgd = arguments.data, ConsentReader(language_of("en")), BUILD["read_sgd"]
    score_corpus(reader, "Held-out services", read_sgd(data / "sgd" / "train.jsonl.gz", held_out=True))
    if arguments.dev:
        files = ["clinc150/dev.csv", "clinc150/dev-out-of-scope.csv"]
    else:
        files = ["clinc150/test.csv", "clinc150/test-out-of-scope.csv", "banking77/test.csv"]
        dev = [read_sgd(data / "sgd" / "dev.jsonl.gz", held_out=held_out) for held_out in (False, True)]
        score_corpus(reader, "Schema-Guided Dialogue, dev", [*dev[0], *dev[1]])
        score_checks(reader)
    score_messages(reader, [message for name in files for message in BUILD["read_messages"](data / name)])


if __name__ == "__main__":
    main()
