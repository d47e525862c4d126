"""One suite for all session stores."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest
from production.processes import stopped
from production.talk import BOOK, CONFIRM, FIND, FOUND, PHONE, SLOTS, Turnstile, bookings

from dialog_runtime import Bot, HookResult, SessionBusyError, StoreError

shared = pytest.mark.parametrize("store_url", ["sqlite", "postgres", "redis"], indirect=True)


def test_a_booking_runs_through_and_sessions_stay_apart(load):
    bot = load()
    assert bot.respond(FIND, session="アリス/1 %s'").text == FOUND
    assert bot.respond("hello", session="bob").slots == {}
    reply = asyncio.run(bot.arespond(BOOK, session="アリス/1 %s'"))
    assert (reply.text, list(reply.slots)) == (CONFIRM, ["food", "area", "people", "day", "time"])
    assert bot.respond("yes", session="アリス/1 %s'").text == "Booked."
    assert bookings(bot.components.folder.path) == [("Lotus", 4)]


def test_each_turn_keeps_a_session_alive_until_it_idles(load, clock):
    bot = load(idle_s=60)
    bot.respond(FIND, session="a")
    for _ in range(4):
        clock.advance(40)
        assert bot.respond("hello", session="a").slots == SLOTS
    clock.advance(61)
    assert (bot.transcript("a"), bot.store.count()) == ([], 0)
    assert bot.respond("hello", session="a").slots == {}


def test_a_handoff_outlasts_the_idle_limit_and_is_silent_until_resumed(load, clock):
    bot = load(idle_s=60)
    bot.hand_off("a")
    clock.advance(3600)
    assert bot.respond(FIND, session="a").text == ""
    bot.resume("a")
    assert bot.respond(FIND, session="a").text == FOUND


def test_past_the_bound_the_longest_idle_session_ends(load, clock):
    bot = load(max=3)
    bot.hand_off("waiting")
    for name in "abacad":
        clock.advance(2)
        bot.respond("hello", session=name)
    assert [name for name in "abcd" if bot.transcript(name)] == ["a", "d"]
    assert bot.store.count() == 3
    assert bot.respond("hello", session="waiting").handed_off


def test_history_and_remembered_replies_are_bounded(load):
    bot = load()
    for number in range(60):
        bot.respond(f"hello {number}", session="a", message_id=str(number))
    assert [len(bot.transcript("a")), bot.transcript("a")[0].content] == [100, "hello 10"]
    assert len(bot.store.load("a").answered) == 20


def test_a_forgotten_session_is_gone(load):
    bot = load()
    bot.respond(FIND, session="a")
    bot.forget("a")
    bot.forget("never there")
    assert bot.store.count() == 0
    assert bot.respond("hello", session="a").slots == {}


def test_a_repeated_message_id_gets_its_first_reply_and_runs_nothing(load):
    calls = []
    bot = load(lambda call: calls.append(call) or HookResult(text=f"Call {len(calls)}.", data={"n": [1]}))
    found = bot.respond(FIND, session="a", message_id="1")
    first = bot.respond(PHONE, session="a", message_id="2")
    first.data.clear()
    again = bot.respond(PHONE, session="a", message_id="2")
    assert (again.text, again.data, len(calls)) == ("Call 1.", {"n": [1]}, 1)
    assert bot.respond(FIND, session="a", message_id="1") == found
    assert len(bot.transcript("a")) == 4
    assert bot.respond(PHONE, session="b", message_id="2").text == "Call 2."


def test_a_failed_turn_runs_again_under_its_message_id(load):
    outcomes = iter([0, 1])
    bot = load(lambda _: f"{1 // next(outcomes)} it is.")
    assert bot.respond(PHONE, session="a", message_id="1").strategy == "error"
    assert bot.respond(PHONE, session="a", message_id="1").text == "1 it is."


def test_two_messages_at_once_both_keep_their_slots(load):
    bot = load()

    async def talk(name):
        await bot.arespond(FIND, session=name)
        await bot.arespond("book it", session=name)
        in_thread = asyncio.to_thread(bot.respond, "on Friday", session=name)
        await asyncio.gather(bot.arespond("for four", session=name), in_thread)
        return (await bot.arespond("at 7pm", session=name)).text

    async def crowd():
        return await asyncio.gather(*map(talk, "abcdefgh"))

    assert set(asyncio.run(crowd())) == {CONFIRM}


def test_a_turn_gives_up_on_a_session_that_stays_busy(load):
    bot = load(hook := Turnstile(), lease_s=0.05)
    with ThreadPoolExecutor() as pool:
        slow = pool.submit(bot.respond, PHONE, session="a")
        assert hook.entered.wait(30)
        with pytest.raises(SessionBusyError):
            bot.respond(FIND, session="a")
        with pytest.raises(SessionBusyError):
            asyncio.run(bot.arespond(FIND, session="a"))
        hook.go.set()
    assert slow.result().text == "Done."  # Past its lease, but nobody else had taken the session.
    assert bot.respond("hello", session="a").slots == {"people": 9}


@shared
def test_a_replica_waits_for_the_turn_of_another(load):
    one, other = load(hook := Turnstile()), load()
    with ThreadPoolExecutor() as pool:
        pool.submit(one.respond, PHONE, session="a")
        assert hook.entered.wait(30)
        waiting = pool.submit(other.respond, FIND, session="a")
        with pytest.raises(TimeoutError):
            waiting.result(0.1)
        hook.go.set()
    assert waiting.result().slots == {"people": 9, **SLOTS}


@shared
def test_a_stalled_replica_loses_its_lease_and_overwrites_nothing(load):
    one, other = load(hook := Turnstile(), lease_s=0.1), load()
    with ThreadPoolExecutor() as pool:
        stalled = pool.submit(one.respond, PHONE, session="a")
        assert hook.entered.wait(30)
        other.respond(FIND, session="a")
        hook.go.set()
    with pytest.raises(StoreError, match="lease_s"):
        stalled.result()
    assert one.respond("hello", session="a").slots == SLOTS


@shared
def test_bots_with_other_namespaces_share_no_session(load):
    load().respond(FIND, session="a")
    assert load(namespace="another").respond("hello", session="a").slots == {}


@shared
def test_what_json_has_no_type_for_is_kept_as_text(load):
    bot = load(lambda _: HookResult(text="Done.", data={"on": date(2026, 3, 3), "sum": 1j, "odd": "\ud800\0"}))
    bot.respond(PHONE, session="a", message_id="1")
    assert bot.respond(PHONE, session="a", message_id="1").data == {"on": "2026-03-03", "sum": "1j", "odd": "\ud800\0"}


@shared
def test_an_unusual_value_is_read_back_as_it_was(load):
    bot = load(lambda call: HookResult(text="Done.", slots=dict(call.context)))
    for value in (float("inf"), -float("inf"), float("nan"), 10**30, "é", 1.5):
        bot.respond(PHONE, session="a", context={"people": value})
        assert repr(bot.store.load("a").slots) == repr({"people": value})


@pytest.mark.parametrize(("store_url", "server"), [("postgres",) * 2, ("redis",) * 2], indirect=["store_url"])
def test_a_store_that_is_down_is_an_error_and_loses_nothing(load, server, request):
    bot = load()
    bot.respond(FIND, session="a")
    with stopped(request.getfixturevalue(server)):
        load()  # Loading connects to nothing.
        with pytest.raises(StoreError, match="Check that it is running"):
            bot.respond(BOOK, session="a")
    assert bot.respond(BOOK, session="a").text == CONFIRM


@pytest.mark.parametrize("server", ["postgres", "redis"])
@pytest.mark.parametrize("is_async", [False, True])
def test_a_store_that_falls_silent_is_an_error_until_it_is_back(folder, server, request, proxy, is_async):
    network = proxy(request.getfixturevalue(server).url)
    bot = Bot.load(folder(timeout_s=0.5), sessions=network.url)
    respond = (lambda *text, **options: asyncio.run(bot.arespond(*text, **options))) if is_async else bot.respond
    respond(FIND, session="a")
    network.is_silent = True
    with pytest.raises(StoreError, match=r"[tT]ime"):
        respond(BOOK, session="a")
    network.is_silent = False
    assert respond(BOOK, session="a").text == CONFIRM
