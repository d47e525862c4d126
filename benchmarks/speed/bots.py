"""Copies of a trained bot, given slots and one kind of answer for every category."""

import json
import random
import shutil
import sqlite3
import tempfile
from contextlib import closing
from itertools import cycle, islice
from pathlib import Path

AREAS = ["north", "south", "east", "west", "centre"]
LOOKUPS = {
    "area": {"values": AREAS},
    "food": {"values": ["thai", "chinese", "italian", "indian", "british", "french", "european", "korean"]},
}
AMOUNTS = {"people": {"type": "number", "min": 1, "max": 12}, "day": {"type": "date"}, "time": {"type": "time"}}
FIVE_SLOTS = LOOKUPS | AMOUNTS
JAPANESE_SLOTS = {
    "area": {"values": ["札幌", "仙台", "東京", "横浜", "名古屋", "京都", "大阪", "福岡", "那覇"]},
    "food": {"values": ["和食", "洋食", "中華", "寿司", "ラーメン", "居酒屋", "焼肉", "カフェ"]},
} | AMOUNTS

TEMPLATE = {"template": ["Something in the {{ area }}, then.", "Go on."]}
DECODER = {"decoder": {}}
QUERY = {
    "database": {"query": "SELECT name FROM places [[WHERE area = :area]] LIMIT 1", "found": "Try {{ row.name }}."}
}

_SYLLABLES = [start + vowel + end for start in "bcdfghklmnprstvw" for vowel in "aeiou" for end in ("", "n", "r", "l")]
_KINDS_OF_PLACE = ["house", "hotel", "kitchen", "lodge", "grill", "station", "museum", "college"]


def many_slots(number: int) -> dict:
    """The five slots, and made-up ones with a cue each: half with ten listed values, the others of the usual types."""
    chance = random.Random(0)

    def made_up(kind: str) -> dict:
        values = {"values": [_word(chance) for _ in range(10)]}
        return {"before": [_word(chance)], **(values if kind == "listed" else {"type": kind})}

    kinds = islice(cycle(["listed", "number", "listed", "date", "listed", "time"]), number - len(FIVE_SLOTS))
    return FIVE_SLOTS | {_word(chance): made_up(kind) for kind in kinds}


def wired(trained: Path, scratch: Path, answer: dict, slots: dict, *, places: int = 0) -> Path:
    """`places` adds a slot with so many values from a query."""
    folder = shutil.copytree(trained, Path(tempfile.mkdtemp(dir=scratch), "bot"))
    settings: dict = {"slots": slots}
    names = [file.stem for file in (folder / "strategies").iterdir()]
    shutil.rmtree(folder / "strategies")
    (folder / "strategies").mkdir()
    (folder / "strategies" / "all.yaml").write_text(json.dumps({"category": names, **answer}))
    if answer is QUERY or places:
        settings["database"] = _database(folder / "places.db", places or 100)
    if places:
        settings["slots"] = slots | {"name": {"query": "SELECT name FROM places"}}
    with (folder / "bot.yaml").open("a", encoding="utf-8") as file:
        file.writelines(f"\n{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in settings.items())
    return folder


def _database(path: Path, places: int) -> str:
    chance = random.Random(0)
    rows = [(f"{_word(chance)} {chance.choice(_KINDS_OF_PLACE)}", chance.choice(AREAS)) for _ in range(places)]
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("CREATE TABLE places (name TEXT, area TEXT)")
        database.executemany("INSERT INTO places VALUES (?, ?)", rows)
    return f"sqlite:///{path.name}"


def _word(chance: random.Random) -> str:
    return "".join(chance.choices(_SYLLABLES, k=3))
