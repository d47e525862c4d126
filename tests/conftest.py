"""Tiny real bots, trained once for all tests."""

import fcntl
import gc
import json
import os
import random
import shutil
import sqlite3
import textwrap
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import pytest

from dialog_runtime.cli.main import main

DINER = {
    "bot.yaml": """
        language: en
        timezone: Europe/London
        database: sqlite:///restaurants.db
        include: [greet, thanks, goodbye]
        slots:
          area:   {values: [north, south, centre], ask: "Which part of town?"}
          food:   {query: SELECT DISTINCT food FROM restaurants, ask: "What kind of food?"}
          people: {type: number, min: 1, max: 12, ask: "For how many?"}
          day:    {type: date, ask: "Which day?"}
          time:   {type: time, ask: "What time?"}
        fallback:
          template: Sorry, I didn't follow that.
    """,
    "strategies/find_restaurant.yaml": """
        category: find_restaurant
        examples: [somewhere cheap to eat, any thai places in the north]
        need: [area, food]
        database:
          query: SELECT name, phone FROM restaurants WHERE area = :area AND food = :food
          remember: place
          found: "{{ place.name }} serves {{ food }} food in the {{ area }}."
          empty: "I know no {{ food }} place in the {{ area }}."
    """,
    "strategies/book_table.yaml": """
        category: book_table
        examples: [book it, can you reserve a table]
        need: [place, people, day, time]
        confirm: "Book {{ place.name }} for {{ people }} at {{ time }}?"
        hook: book_table
    """,
    "strategies/closing.yaml": """
        category: closing
        examples: [that is all I need, nothing else for now]
        cases:
          - when: act == "thank_you"
            template: You're welcome.
          - retrieval:
    """,
    "strategies/ask_phone.yaml": """
        category: ask_phone
        examples: [what is their phone number, how do I call them, phone please]
        need: [place]
        template: "Call {{ place.name }} on {{ place.phone }}."
    """,
    "hooks.py": """
        def book_table(call):
            return f"Booked {call.rows['place']['name']} for {call.slots['people']}."
    """,
}
RESTAURANTS = [
    ("Lotus", "north", "thai", "01632 960001"),
    ("Orchid", "north", "thai", None),
    ("Heron", "north", "chinese", "01632 960003"),
    ("Fiume", "north", "italian", "01632 960004"),
    ("Baker's Yard", "centre", "italian", "01632 960005"),
    ("Tamarind", "south", "thai", "01632 960006"),
]

# For each kind of turn in a shop's logs: what customers write, and what agents answer.
SHOP = {
    "parcel": (
        ["where is my parcel", "my parcel has not arrived", "can you track my delivery", "the delivery is late"],
        ["Your parcel left the depot and arrives on Monday.", "The courier has your parcel, it arrives by 17:00."],
    ),
    "refund": (
        ["I want a refund", "can I get my money back", "refund my money", "I would like a refund"],
        ["I have refunded you in full.", "The refund has been issued to your card."],
    ),
    "size": (
        ["I am looking for boots", "do you sell boots", "I need new shoes", "looking for walking shoes"],
        ["What size do you take?", "Which size do you need?", "Sure, what size are you?"],
    ),
    "password": (
        ["I forgot my password", "cannot log in to my account", "reset my password", "my login does not work"],
        ["A reset link was sent to your inbox.", "We sent a new reset link, check your inbox."],
    ),
    "farewell": (
        ["that is all, goodbye", "nothing more today, bye", "that was everything, bye", "all done, goodbye"],
        ["Have a nice day!", "Thank you, goodbye!", "Goodbye, have a good day."],
    ),
}


def pytest_configure():
    gc.set_threshold(50_000)  # With torch imported, each search for cycles goes through a million objects.


class Finished(NamedTuple):
    status: int
    out: str
    err: str


def _write_files(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if content is None:
            path.unlink()
        else:
            path.write_text(textwrap.dedent(content).lstrip("\n"), encoding="utf-8")
    return folder


def _write_logs(path, conversations):
    roles = ("user", "assistant")
    records = [
        {"messages": [{"role": roles[i % 2], "content": text} for i, text in enumerate(texts)]}
        for texts in conversations
    ]
    path.write_text("".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records), encoding="utf-8")
    return path


def _shop_conversations(count, seed=0, kinds=SHOP):
    chance = random.Random(seed)
    conversations = []
    for _ in range(count):
        texts = []
        for kind in [*chance.sample([kind for kind in kinds if kind != "farewell"], 2), "farewell"]:
            turns, replies = kinds[kind]
            texts += [
                chance.choice(["", "", "well, ", "so "]) + chance.choice(turns) + chance.choice(["", " please", "!"]),
                chance.choice(replies),
            ]
        conversations.append(texts)
    return conversations


@pytest.fixture(scope="session")
def write_files():
    """Writes `{relative name: indented text}` into a folder. None deletes the file."""
    return _write_files


@pytest.fixture(scope="session")
def write_logs():
    """Writes conversations, each a list of texts in which the user speaks first, as chat JSONL."""
    return _write_logs


@pytest.fixture(scope="session")
def shop_conversations():
    return _shop_conversations


@pytest.fixture(scope="session")
def shop_kinds():
    return SHOP


@pytest.fixture
def cli(capsys):
    """Runs the command line in this process."""

    def run(*words):
        capsys.readouterr()
        return Finished(main([str(word) for word in words]), *capsys.readouterr())

    return run


@pytest.fixture(scope="session")
def made_once(tmp_path_factory):
    """Gives a folder that `make(folder)` has filled, once for all the worker processes of a run."""
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own

    def made_once(name, make):
        folder = shared / name
        with (shared / f"{name}.lock").open("a") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not folder.exists():
                make(draft := tmp_path_factory.mktemp(name))
                draft.rename(folder)
        return folder

    return made_once


@pytest.fixture(scope="session")
def train_diner(made_once):
    """Gives the restaurant bot, trained from examples alone after `edit(folder)`."""

    def train(folder, edit):
        _write_files(folder, DINER)
        with closing(sqlite3.connect(folder / "restaurants.db")) as database, database:
            database.execute("CREATE TABLE restaurants (name TEXT, area TEXT, food TEXT, phone TEXT)")
            database.execute("CREATE TABLE bookings (restaurant TEXT, people INTEGER, day TEXT, time TEXT)")
            database.executemany("INSERT INTO restaurants VALUES (?, ?, ?, ?)", RESTAURANTS)
        edit(folder)
        assert main(["train", "--out", str(folder)]) == 0

    return lambda name, edit: made_once(name, lambda folder: train(folder, edit))


@pytest.fixture(scope="session")
def trained_diner(train_diner) -> Path:
    """Don't change it: `diner` gives a copy."""
    return train_diner("diner", lambda folder: None)


@pytest.fixture
def diner(trained_diner, tmp_path):
    """Makes a copy of the restaurant bot, with some files replaced."""

    def copy(files=None):
        return _write_files(shutil.copytree(trained_diner, tmp_path / "diner", dirs_exist_ok=True), files or {})

    return copy


@pytest.fixture(scope="session")
def trained_shop(made_once) -> Path:
    """A bot fresh from training on a shop's logs, with nothing wired. Don't change it: `shop` is a copy."""

    def train(folder):
        logs = _write_logs(folder / "logs.jsonl", _shop_conversations(120))
        assert main(["train", str(logs), "--out", str(folder / "bot")]) == 0

    return made_once("shop", train) / "bot"


@pytest.fixture
def shop(trained_shop, tmp_path):
    return shutil.copytree(trained_shop, tmp_path / "shop")
