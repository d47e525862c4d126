import itertools
from datetime import UTC, datetime, timedelta

import pytest
from production.processes import redis_server
from production.talk import BOOK, FIND, PHONE, PHONE_AFTER_PIN, PHONE_BY_HOOK, PIN_SLOT

from dialog_runtime import Bot

_NAMESPACES = (f"test-{number}" for number in itertools.count())

BOOK_IN_DATABASE = """
    category: book_table
    examples: [book it, can you reserve a table for 4 tomorrow at 7pm]
    need: [place, people, day, time]
    confirm: "Book {{ place.name }} for {{ people }} at {{ time }}?"
    database:
      query: INSERT INTO bookings VALUES (:place_name, :people, :day, :time)
      done: Booked.
"""


class Clock:
    def __init__(self):
        self.now = datetime(2026, 3, 2, 12, tzinfo=UTC)

    def __call__(self):
        return self.now

    def advance(self, seconds):
        self.now += timedelta(seconds=seconds)


@pytest.fixture
def clock():
    return Clock()


def _teach(bot):
    taught = {
        "find_restaurant": [FIND, "any italian places in the centre", "find me chinese food in the south"],
        "book_table": [BOOK, "reserve a table for 2 on Friday at 8pm", "book a table for 6 tonight"],
        "ask_phone": [PHONE, "can I have their number"],
    }
    for name, examples in taught.items():
        file = bot / "strategies" / f"{name}.yaml"
        file.write_text(file.read_text().replace("examples: [", f"examples: [{', '.join(examples)}, "))


@pytest.fixture(scope="session")
def trained_diner(train_diner):
    """It has seen what these tests say, since they are not about the classifier."""
    return train_diner("production", _teach)


@pytest.fixture(scope="session")
def redis(tmp_path_factory):
    """The running server. A test that stops it must start it again."""
    with redis_server(tmp_path_factory.mktemp("redis")) as server:
        yield server


@pytest.fixture(params=["memory", "sqlite", "postgres", "redis"])
def store_url(request, tmp_path):
    if request.param in ("postgres", "redis"):
        return request.getfixturevalue(request.param).url
    return "memory://" if request.param == "memory" else f"sqlite:///{tmp_path}/sessions.db"


@pytest.fixture
def folder(diner):
    """Makes the restaurant bot with sessions of its own, so that tests can share a server. It books by SQL."""
    namespace = next(_NAMESPACES)

    def make(files=None, **sessions):
        bot = diner({"strategies/book_table.yaml": BOOK_IN_DATABASE, **(files or {})})
        with (bot / "bot.yaml").open("a") as settings:
            settings.write(f"\nsessions: { ({'namespace': namespace, **sessions}) }\n")
        return bot

    return make


@pytest.fixture
def load(folder, store_url, clock):
    """Loads that bot on each store in turn. Its phone strategy calls `hook`, if there is one."""

    def load(hook=None, **sessions):
        files = PHONE_BY_HOOK if hook else {}
        return Bot.load(folder(files, **sessions), hooks={"phone": hook}, sessions=store_url, clock=clock)

    return load


@pytest.fixture
def chat_bot(folder):
    """Its phone strategy asks for a PIN, and answers in two messages."""
    path = folder(PHONE_AFTER_PIN)
    settings = path / "bot.yaml"
    settings.write_text(settings.read_text().replace("slots:\n", f"slots:\n{PIN_SLOT}"))
    return Bot.load(path)
