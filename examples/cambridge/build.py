"""Make the Cambridge bot from MultiWOZ (Budzianowski et al. 2018, MIT licence).

DATA holds train.jsonl.gz and db/, or else it is the official download: data.json beside the *_db.json files.
"""

import argparse
import json
import shutil
import sqlite3
import sys
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from typing import Any

import yaml

from dialog_runtime import Bot, DialogError, InputError
from dialog_runtime.cli.main import main as run_command
from dialog_runtime.system.files import open_text
from dialog_runtime.system.writing import write_atomically
from dialog_training.categories.strategy_files import is_untouched

HERE = Path(__file__).parent

_CONTACT = ("address", "postcode", "phone")
_TABLES = {
    "restaurant": ("name", "area", "food", "pricerange", *_CONTACT),
    "hotel": ("name", "area", "type", "pricerange", "stars", "internet", "parking", *_CONTACT),
    "attraction": ("name", "area", "type", "entrance_fee", "openhours", *_CONTACT),
    "train": ("trainid", "departure", "destination", "day", "leaveat", "arriveby", "duration", "price"),
}
_CORRECTIONS = {
    "?": None,
    "mutliple sports": "multiple sports",
    "swimmingpool": "swimming pool",
    "concerthall": "concert hall",
    "pizza express Fen Ditton": "pizza express fen ditton",
}
# MultiWOZ has no fleet. These cars are made up, with phone numbers from the range kept for drama.
_OWN_TABLES = """
    CREATE INDEX journey ON train (departure, destination, day, leaveat);
    CREATE TABLE booking (reference TEXT PRIMARY KEY, kind, name, people, day, time, nights);
    CREATE TABLE taxi (car TEXT, phone TEXT);
    INSERT INTO taxi VALUES ('grey Skoda', '07700 900101'), ('blue Ford', '07700 900102'), ('red Kia', '07700 900103');
"""


def build_database(data: Path, path: Path) -> None:
    """What MultiWOZ does not know is NULL."""
    with closing(sqlite3.connect(":memory:")) as database:
        for table, columns in _TABLES.items():
            with open_text(_find(data, f"db/{table}.json", f"{table}_db.json")) as file:
                rows = [_row(record, columns) for record in json.load(file)]
            declared = ", ".join(f"{column} {'INTEGER' if column == 'stars' else 'TEXT'}" for column in columns)
            database.execute(f"CREATE TABLE {table} ({declared})")
            database.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(columns))})", rows)
        database.executescript(_OWN_TABLES)
        write_atomically(path, database.serialize())


def wire(bot: Path) -> None:
    """Hand each discovered category to the strategy whose probe turns give it the most probability."""
    classifier = Bot.load(bot).components.classifier
    votes: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for strategy, turns in yaml.safe_load((HERE / "probes.yaml").read_text(encoding="utf-8")).items():
        for turn in turns:
            for category, probability in classifier.top(classifier.score_alone(turn), len(classifier.names)):
                # Turns that the agents answered with facts are no goodbyes, however few probes land among them.
                if strategy != "farewell" or not classifier.learned[category][0].needs_data:
                    votes[category][strategy] += probability
    for file in filter(is_untouched, sorted((bot / "strategies").glob("*.yaml"))):
        text = file.read_text(encoding="utf-8")
        tally = votes[yaml.load(text, yaml.BaseLoader)["category"]]
        write_atomically(file, f"{text.rpartition('retrieval:')[0]}run: {max(tally, key=tally.__getitem__)}\n".encode())


def build(data: Path, bot: Path, categories: int) -> int:
    if bot.exists() and any(bot.iterdir()):
        raise InputError(f"{bot}: the folder is not empty. Name a new one.")
    logs = _find(data, "train.jsonl.gz", "data.json")
    build_database(data, bot / "cambridge.db")
    shutil.copy(HERE / "bot.yaml", bot)
    for folder in ("strategies", "tests"):
        shutil.copytree(HERE / folder, bot / folder)
    if status := run_command(["train", str(logs), "--out", str(bot), "--categories", str(categories)]):
        return status
    wire(bot)
    return 0


def _find(data: Path, *names: str) -> Path:
    for name in names:
        if found := sorted(data.rglob(name)):
            return found[0]
    raise InputError(f"{data}: there is no {' or '.join(names)} in it. Name a MultiWOZ folder.")


def _row(record: dict[str, Any], columns: tuple[str, ...]) -> list[str | None]:
    fields = {key.lower().replace(" ", "_"): value for key, value in record.items()}
    cells = [fields.get(column, "?") for column in columns]
    return [_CORRECTIONS.get(cell, cell) for cell in cells]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA", help="a MultiWOZ folder")
    parser.add_argument("out", type=Path, metavar="OUT", help="the bot folder to make")
    parser.add_argument("--categories", type=int, default=50, metavar="N", help="how many to discover (default: 50)")
    arguments = parser.parse_args()
    try:
        sys.exit(build(arguments.data, arguments.out, arguments.categories))
    except DialogError as error:
        sys.exit(str(error))
