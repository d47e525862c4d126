"""The Cambridge example, built from a made-up miniature in the layout of MultiWOZ's official download."""

import json
import random
import runpy
from pathlib import Path

import pytest
import yaml

from dialog_runtime import InputError

CAMBRIDGE = Path(__file__).parents[2] / "examples" / "cambridge"
CONTACT = {"address": "1 Mill Walk", "postcode": "zz11zz", "phone": "01632960001"}
TABLES = {
    "restaurant": {"name": "forno verde", "area": "north", "food": "italian", "pricerange": "cheap", **CONTACT},
    "hotel": {"name": "alder lodge", "area": "east", "type": "guesthouse", "stars": "4", **CONTACT},
    "attraction": {"name": "clock hall", "area": "west", "type": "museum", "entrance fee": "?", **CONTACT},
    "train": {"trainID": "TR1", "departure": "cambridge", "destination": "ely", "day": "monday"}
    | {"leaveAt": "10:30", "arriveBy": "10:50"},
}
REPLIES = {
    "search": "There are several. Which would you prefer?",
    "book": "That is reserved under your name.",
    "details": "Here are the particulars you wanted.",
    "farewell": "Goodbye, and enjoy your day!",
}


@pytest.fixture(scope="module")
def build():
    return runpy.run_path(str(CAMBRIDGE / "build.py"))["build"]


def test_the_built_bot_passes_its_conversations(build, tmp_path, cli):
    probes, chance = yaml.safe_load((CAMBRIDGE / "probes.yaml").read_text()), random.Random(0)
    probes["search"] += ["I'd like a cheap Italian restaurant in the north", "I'd also like to visit a museum"]
    probes["search"] += ["I need a taxi from the hotel to the restaurant", "I need a train to Ely"]
    probes["details"] += ["Could I have their address?"]
    logs = {
        f"{number}.json": {
            "goal": {},
            "log": [{"text": text} for kind in REPLIES for text in (chance.choice(probes[kind]), REPLIES[kind])],
        }
        for number in range(150)
    }
    (tmp_path / "data.json").write_text(json.dumps(logs))
    for table, row in TABLES.items():
        (tmp_path / f"{table}_db.json").write_text(json.dumps([row]))
    assert build(tmp_path, tmp_path / "bot", 4) == 0
    assert cli("test", tmp_path / "bot").out == "2 passed, 0 failed\n"


def test_a_folder_in_use_or_without_data_is_refused(build, tmp_path):
    with pytest.raises(InputError, match="Name a MultiWOZ folder"):
        build(tmp_path, tmp_path / "bot", 4)
    with pytest.raises(InputError, match="not empty"):
        build(tmp_path, tmp_path.parent, 4)
