from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from dialog_runtime.config.slot_spec import SlotSpec
from dialog_runtime.dialogue.commands import RuleOut, SetValue
from dialog_runtime.dialogue.state import State
from dialog_runtime.understanding.slots.mentions import Context
from dialog_runtime.understanding.slots.reader import SlotReader
from dialog_runtime.understanding.values import command_of

MONDAY_MORNING = datetime(2026, 3, 2, 10, 0, tzinfo=ZoneInfo("Europe/London"))
WEDNESDAY_NOON = datetime(2026, 3, 4, 12, 0, tzinfo=ZoneInfo("Europe/London"))


def apply(mentions, slots):
    state = State(slots)
    for command in map(command_of, mentions):
        if isinstance(command, SetValue):
            state.assign({command.slot: command.value})
        elif isinstance(command, RuleOut):
            state.rule_out(command.slot, command.value)


class Listener:
    """A reader with a fixed clock, built from settings as they stand in bot.yaml."""

    def __init__(self, settings, language="en", rows=()):
        specs = {name: SlotSpec(**keys) for name, keys in settings.items()}
        self.reader = SlotReader(specs, language=language, fetch=lambda query: rows)

    def read(self, text, now=MONDAY_MORNING, **context):
        return self.reader.read(text, Context(lambda: now, **context))

    def slots(self, text, slots=None, **context):
        slots = dict(slots or {})
        apply(self.read(text, slots=slots, **context).mentions, slots)
        return slots

    def conversation(self, *messages):
        """The slots after the user's messages, each alone or as (previous reply, message)."""
        slots, group = {}, None
        for message in messages:
            reply, text = ("", message) if isinstance(message, str) else message
            reading = self.read(text, slots=slots, group=group, previous_reply=reply)
            apply(reading.mentions, slots)
            group = reading.group
        return slots


@pytest.fixture(scope="session")
def listener():
    return Listener


@pytest.fixture(scope="session")
def restaurant():
    """The slots of the restaurant bot, with no cues."""
    return Listener(
        {
            "area": {"values": ("north", "south", "west", "centre")},
            "food": {"query": "SELECT food FROM restaurants"},
            "people": {"type": "number", "min": "1", "max": "12"},
            "day": {"type": "date"},
            "time": {"type": "time"},
        },
        rows=["thai", "chinese", "italian", "greek", "modern european", "european", None],
    )


@pytest.fixture(scope="session")
def inn():
    return Listener(
        {
            "area": {"values": {"北": (), "京都": ("きょうと",), "箱根": ()}},
            "food": {"values": ("タイ", "中華", "イタリアン", "ラーメン")},
            "people": {"type": "number", "min": "1", "max": "20"},
            "nights": {"type": "number"},
            "day": {"type": "date"},
            "time": {"type": "time"},
        },
        language="ja",
    )


@pytest.fixture(scope="session")
def mentions():
    """What a text says in answer to the question of a bot's only slot, at noon on Wednesday 4 March 2026."""
    listeners = {}

    def read(text, language="en", **settings):
        key = (language, *settings.items())
        if key not in listeners:
            listeners[key] = Listener({"answer": settings}, language)
        return listeners[key].read(text, now=WEDNESDAY_NOON, asked="answer", wanted=["answer"]).mentions

    return read


@pytest.fixture(scope="session")
def answer(mentions):
    """The value that those mentions leave in the slot."""

    def read(text, language="en", **settings):
        slots = {}
        apply(mentions(text, language, **settings), slots)
        return slots.get("answer")

    return read
