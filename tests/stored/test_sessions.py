"""Sessions that earlier releases stored."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest
import redis
from production.processes import redis_server

from dialog_runtime import StoreError

CONTEXT = {"user": "robin"}
CONFIRM = "Book the Dunlin for 2 on Tuesday 3 March?"
BOOKED = "Booking 1: Dunlin for 2, 2026-03-03 at 10:30, for robin."


def states(stored):
    return json.loads((stored / "sessions" / "states.json").read_text())


@pytest.fixture(params=["state", "sqlite", "redis"])
def talk_to(request, stored, load, tmp_path):
    """For a bot's name, a function that sends a message to a stored session, in each place where one can be kept."""
    kept, url = states(stored), None
    if request.param == "sqlite":
        with closing(sqlite3.connect(tmp_path / "sessions.db")) as database:
            database.executescript((stored / "sessions" / "store.sql").read_text())
        url = f"sqlite:///{tmp_path}/sessions.db"
    elif request.param == "redis":
        url = request.getfixturevalue("redis_url")
        with redis.Redis.from_url(url) as client:
            client.flushdb()
            for command in json.loads((stored / "sessions" / "redis.json").read_text()):
                client.execute_command(*command)

    def talk_to(bot_name):
        if url is None:
            bot = load(stored / "bots" / bot_name)
            return lambda name, text, **options: bot.respond(text, state=kept[name], context=CONTEXT, **options)
        bot = load(stored / "bots" / bot_name, sessions=url)
        return lambda name, text, **options: bot.respond(text, session=name, context=CONTEXT, **options)

    return talk_to


@pytest.fixture
def say(talk_to):
    return talk_to("bikes")


@pytest.fixture(scope="module")
def redis_url(tmp_path_factory):
    with redis_server(tmp_path_factory.mktemp("redis")) as server:
        yield server.url


def test_a_form_goes_on_to_its_booking(say):
    reply = say("asking", "10:30")
    assert reply.text == CONFIRM
    assert reply.slots == {"kind": "touring", "model": "Dunlin", "people": 2, "day": "2026-03-03", "time": "10:30"}
    assert say("asking", "yes").text == BOOKED


@pytest.mark.parametrize("yes", ["yes", "Do it"])
def test_a_confirmation_still_holds(say, yes):
    assert say("confirming", yes).text == BOOKED


def test_a_repeated_message_gets_its_first_reply(say):
    reply = say("confirming", "book it for 2 tomorrow", message_id="m2")
    assert (reply.text, reply.asked) == ("What time?", "time")


def test_rows_buttons_variants_and_a_handoff_are_kept(say):
    assert say("asking", "does it come with a lock").text == "The Dunlin has no lock. What time?"
    assert say("choosing", "Electric bikes").text == "I have 1. The Osprey costs 31.0."
    assert say("choosing", "help").text == "Pick one of these."
    assert say("handed_off", "hello").strategy == "silent"


def test_what_an_earlier_release_booked_is_not_booked_again(stored, bikes, load):
    shutil.copy(stored / "sessions" / "shop-after-booking.sql", bikes / "shop.sql")
    assert load(bikes).respond("yes", state=states(stored)["confirming"], context=CONTEXT).text == BOOKED


def test_a_yes_on_a_stale_copy_books_once(stored, bikes, load):
    bot = load(bikes)
    replies = [bot.respond("yes", state=states(stored)["confirming"], context=CONTEXT) for _ in range(2)]
    assert [reply.text for reply in replies] == [BOOKED] * 2


def test_the_caller_keeps_the_session_as_plain_json(bikes, load):
    bot, state = load(bikes), {}
    bot.respond("do you rent touring bikes", state=state)
    assert json.loads(json.dumps(state)) == state
    assert bot.respond("does it come with a lock", state=state).text == "The Curlew has a chain lock."
    assert bot.store.count() == 0


def test_fields_may_come_and_go_within_a_version(bikes, load):
    state = {"format": 1, "slots": {"kind": "folding"}, "from_a_later_release": 1}
    assert load(bikes).respond("hello", state=state).slots == {"kind": "folding"}


@pytest.mark.parametrize(
    ("state", "message"),
    [({"format": 9}, "version 9.*version 2"), ({"format": 1, "slots": 3}, "damaged.*slots"), ({"a": 1}, "no format")],
)
def test_an_unreadable_session_is_refused_and_left_alone(bikes, load, state, message):
    before = dict(state)
    with pytest.raises(StoreError, match=message):
        load(bikes).respond("hello", state=state)
    assert state == before


@pytest.mark.parametrize("stored", ["format-2"], indirect=True)
def test_stacked_and_finished_tasks_go_on_as_recorded(stored, talk_to):
    """Each session first gets its last message again, as a retry."""
    continuations = json.loads((stored / "sessions" / "continuations.json").read_text(encoding="utf-8"))
    assert continuations.keys() == states(stored).keys()
    for name, turns in continuations.items():
        say = talk_to("cafe")  # Each load makes the bot's database afresh.
        replies = [say(name, turn["user"], message_id=turn["id"]).text for turn in turns]
        assert replies == [turn["text"] for turn in turns]
