"""The restaurant bot of tests/conftest.py, with enough examples that no test hangs on a doubtful category."""

import shutil
from datetime import UTC, datetime

import pytest
import yaml

from dialog_runtime import Bot

MONDAY_NOON = datetime(2026, 3, 2, 12, tzinfo=UTC)
MORE_EXAMPLES = {
    "find_restaurant": [
        "I am looking for a restaurant",
        "find me a restaurant",
        "thai food in the north",
        "italian food in the centre please",
        "I want to eat chinese",
        "find a place to eat in the south",
    ],
    "book_table": [
        "book a table",
        "book a table for 4 tomorrow at 7pm",
        "book it for 2 on Friday",
        "book the second one",
        "I would like to book",
        "make a reservation",
    ],
    "closing": ["that is all I need, thank you", "that will be all", "that is everything", "nothing else"],
    "ask_phone": ["what is their phone number?", "what is the phone number", "the phone number please", "their phone?"],
}
TRIAL_EXAMPLES = ["run the trial", "run a trial", "trial please", "start the trial", "run the trial for 2", "trial"]
_BOOKINGS = []


class Chat:
    """One session. Calling it sends messages, and gives the last reply."""

    def __init__(self, bot, **options):
        self.bot = bot
        self._options = {"session": "guest", **options}

    def __call__(self, *texts, **options):
        return [self.bot.respond(text, **self._options | options) for text in texts][-1]


def _make_a_bistro(folder):
    for name, examples in MORE_EXAMPLES.items():
        path = folder / "strategies" / f"{name}.yaml"
        strategy = yaml.load(path.read_text(), yaml.BaseLoader)
        strategy["examples"] += examples
        path.write_text(yaml.safe_dump(strategy).replace("retrieval: ''", "retrieval:"))
    trial = {"category": "trial", "examples": TRIAL_EXAMPLES, "template": "Tried."}
    (folder / "strategies" / "trial.yaml").write_text(yaml.safe_dump(trial))
    settings = folder / "bot.yaml"
    settings.write_text(settings.read_text().replace("goodbye]", "goodbye, handoff, cancel, repeat, start_over]"))


@pytest.fixture(scope="session")
def trained_bistro(train_diner):
    return train_diner("bistro", _make_a_bistro)


@pytest.fixture
def bistro(trained_bistro, tmp_path, write_files):
    """Makes a copy. `trial` is the strategy that "run the trial" gets; `slots` and `settings` go into bot.yaml."""

    def copy(trial=None, *, slots=None, settings=None, files=None):
        folder = shutil.copytree(trained_bistro, tmp_path / "bistro", dirs_exist_ok=True)
        if slots or settings:
            merged = yaml.safe_load((folder / "bot.yaml").read_text()) | (settings or {})
            merged["slots"] |= slots or {}
            (folder / "bot.yaml").write_text(yaml.safe_dump(merged, sort_keys=False))
        if trial:
            path = write_files(folder, {"strategies/trial.yaml": trial}) / "strategies" / "trial.yaml"
            path.write_text(f"category: trial\n{path.read_text()}")
        return write_files(folder, files or {})

    return copy


@pytest.fixture
def chat(bistro):
    def start(trial=None, *, hooks=None, now=MONDAY_NOON, **changes):
        folder = bistro(trial, **changes)
        conversation = Chat(Bot.load(folder, hooks=hooks, clock=lambda: now))
        conversation.folder = folder
        return conversation

    return start


@pytest.fixture
def bookings():
    """The calls that the booking hook got."""
    _BOOKINGS.clear()
    return _BOOKINGS


@pytest.fixture(scope="session")
def booking_components(trained_bistro):
    """They hold nothing about a conversation, and loading them costs more than most tests do."""
    return Bot.load(trained_bistro, hooks={"book_table": lambda call: _BOOKINGS.append(call) or "Booked."}).components


@pytest.fixture
def booking(booking_components, bookings):
    """A conversation whose bookings are recorded."""
    return Chat(Bot(booking_components, clock=lambda: MONDAY_NOON))


@pytest.fixture
def confirming(booking):
    """The same, with "Book Lotus for 4 at 19:00?" just asked."""
    assert booking("thai food in the north", "book a table for 4 tomorrow at 7pm").text == "Book Lotus for 4 at 19:00?"
    return booking
