import json
from pathlib import Path

import pytest
from production.talk import BOOK, CONFIRM, FIND, FOUND, bookings

from dialog_runtime import Bot, StoreError


def stored_in_version_1():
    """After FIND and BOOK, with the message ids 1 and 2. Never write this file again: later releases must open it."""
    return json.loads((Path(__file__).parent / "session-format-1.json").read_text())


def test_a_session_of_format_1_goes_on(folder, clock):
    bot, state = Bot.load(path := folder(), clock=clock), stored_in_version_1()
    assert bot.respond(FIND, state=state, message_id="1").text == FOUND
    assert bot.respond("yes", state=state).text == "Booked."
    assert bookings(path) == [("Lotus", 4)]


def test_the_caller_keeps_the_session_as_plain_json(folder):
    bot, state = Bot.load(folder()), {}
    bot.respond(FIND, state=state)
    assert json.loads(json.dumps(state)) == state
    assert bot.respond(BOOK, state=state).text == CONFIRM
    assert bot.store.count() == 0


def test_a_yes_on_a_stale_copy_books_once(folder, clock):
    bot = Bot.load(path := folder(), clock=clock)
    assert [bot.respond("yes", state=stored_in_version_1()).text for _ in range(2)] == ["Booked."] * 2
    assert len(bookings(path)) == 1


def test_fields_may_come_and_go_within_a_version(folder):
    state = {"format": 1, "slots": {"area": "south"}, "from_a_later_release": 1}
    assert Bot.load(folder()).respond("hello", state=state).slots == {"area": "south"}


@pytest.mark.parametrize(
    ("state", "message"),
    [({"format": 2}, "version 2.*version 1"), ({"format": 1, "slots": 3}, "damaged.*slots"), ({"a": 1}, "no format")],
)
def test_an_unreadable_session_is_refused_and_left_alone(trained_diner, state, message):
    before = dict(state)
    with pytest.raises(StoreError, match=message):
        Bot.load(trained_diner).respond("hello", state=state)
    assert state == before
