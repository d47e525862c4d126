"""A process keeps a copy of each session that it saves. No copy may ever show through."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

import pytest
import redis as redis_py
from production.talk import BOOK, CONFIRM, FIND, FOUND, PHONE, SLOTS, Turnstile, bookings

from dialog_runtime import Bot
from dialog_runtime.sessions import copies
from dialog_runtime.sessions.shared import Locked, SharedStore

shared = pytest.mark.parametrize("store_url", ["sqlite", "postgres", "redis"], indirect=True)


@pytest.fixture(params=["respond", "arespond"])
def say(request):
    def say(bot, text, **options):
        reply = getattr(bot, request.param)(text, session="a", **options)
        return reply if request.param == "respond" else asyncio.run(reply)

    return say


def replica(bot, store_url, clock, **options):
    return Bot(bot.components, sessions=store_url, clock=clock, **options)


@shared
def test_a_turn_on_an_outdated_copy_is_run_again(load, store_url, clock, say):
    one = load()
    say(one, "hello")
    say(replica(one, store_url, clock), FIND)
    assert say(one, "thanks").slots == SLOTS
    assert [message.content for message in one.transcript("a")[::2]] == ["hello", FIND, "thanks"]


@shared
def test_no_hook_or_write_runs_on_an_outdated_copy(load, store_url, clock, say):
    calls = []
    one = load(lambda call: calls.append(dict(call.slots)) or "Ring us.")
    other = replica(one, store_url, clock)
    say(one, "hello")
    say(other, FIND)
    say(one, PHONE)
    assert calls == [SLOTS]

    one.forget("a")
    assert [say(one, text).text for text in (FIND, BOOK)] == [FOUND, CONFIRM]
    say(other, "cancel")
    assert say(one, "yes").text != "Booked."
    assert bookings(one.components.folder.path) == []


@shared
def test_the_turn_log_gets_nothing_from_an_outdated_copy(load, store_url, clock, say, tmp_path):
    other = load()
    one = replica(other, store_url, clock, turn_log=tmp_path / "turns.jsonl")
    say(one, "hello")
    other.hand_off("a")
    say(one, "thanks")
    messages = json.loads((tmp_path / "turns.jsonl").read_text())["messages"]
    assert [message["strategy"] for message in messages if message["content"] == "thanks"] == ["silent"]


@shared
def test_a_session_that_another_replica_deleted_stays_deleted(load, store_url, clock, say):
    one = load()
    say(one, FIND)
    replica(one, store_url, clock).forget("a")
    assert say(one, "hello").slots == {}


@shared
def test_a_copy_is_not_saved_over_a_turn_in_progress(load, store_url, clock):
    one = load(hook := Turnstile())
    one.respond("hello", session="a")
    with ThreadPoolExecutor() as pool:
        pool.submit(replica(one, store_url, clock).respond, PHONE, session="a")
        assert hook.entered.wait(30)
        waiting = pool.submit(one.respond, "thanks", session="a")
        with pytest.raises(TimeoutError):
            waiting.result(0.1)
        hook.go.set()
    assert waiting.result().slots == {"people": 9}


@pytest.mark.parametrize("server", ["postgres", "redis"])
def test_a_save_whose_answer_is_lost_counts_once(folder, server, request, proxy, say):
    network = proxy(request.getfixturevalue(server).url)
    bot = Bot.load(folder(), sessions=network.url)
    say(bot, "hello")
    say(bot, "hello there")
    network.breaks_after = b"thanks"
    say(bot, "thanks")
    assert network.breaks_after is None
    assert [message.content for message in bot.transcript("a")[::2]] == ["hello", "hello there", "thanks"]


def scripts_run(redis):
    with redis_py.Redis.from_url(redis.url) as client:
        return client.info("commandstats")["cmdstat_evalsha"]["calls"]


def test_a_turn_takes_one_round_trip_while_its_copy_is_kept(folder, redis, say, monkeypatch):
    bot = Bot.load(folder(), sessions=redis.url)

    def round_trips():
        before = scripts_run(redis)
        say(bot, "hello")
        return scripts_run(redis) - before

    monkeypatch.setattr(copies, "MAX_CHARS", 3000)
    say(bot, "hello")
    assert round_trips() == 1
    for name in "bcdefghijk":
        bot.respond("hello", session=name)
    assert round_trips() == 2


def test_turns_that_reach_redis_together_each_get_their_own_answer(folder, redis):
    bot = Bot.load(folder(), sessions=redis.url)
    bot.hand_off("3")
    with redis_py.Redis.from_url(redis.url) as client:
        client.script_flush()
        client.set(f"dialog-runtime:{bot.store.limits.namespace}:lease:5", "not a lock")

    async def crowd():
        turns = (bot.arespond("hello", session=str(number)) for number in range(8))
        return await asyncio.gather(*turns, return_exceptions=True)

    outcomes = [getattr(reply, "handed_off", type(reply).__name__) for reply in asyncio.run(crowd())]
    assert outcomes == [False, False, False, True, False, "StoreError", False, False]


class DictStore(SharedStore):
    """It has only the steps that release 0.2.0 asked for."""

    def __init__(self, limits, clock):
        super().__init__(limits, clock)
        self.sessions = {}

    def count(self):
        return len(self.sessions)

    def _read(self, name):
        return self.sessions.get(name)

    def _lock(self, name):
        return Locked(self._read(name))

    def _write(self, name, stored, idle_s):
        self.sessions[name] = stored
        return True

    def _erase(self, name):
        self.sessions.pop(name, None)
        return True


def test_a_store_needs_no_step_for_copies(folder, say):
    bot = Bot.load(folder())
    bot.store = DictStore(bot.store.limits, lambda: 0)
    assert [say(bot, text).text for text in (FIND, BOOK, "yes")] == [FOUND, CONFIRM, "Booked."]
    bot.forget("a")
    assert bot.store.count() == 0
