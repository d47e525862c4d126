"""A bot is a guest in its host's process."""

import asyncio
import contextvars
import gc
import json
import shutil
import sqlite3
import subprocess
import sys
import textwrap
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from production.talk import BOOK, FIND, FOUND, PHONE, PHONE_BY_HOOK, SLOTS, phone_says

from dialog_runtime import Bot, DialogError, HookResult, Message


def run_python(source, *arguments):
    command = [sys.executable, "-c", textwrap.dedent(source), *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_importing_and_loading_leave_the_process_alone(trained_diner, redis):
    source = """
        import json, logging, os, signal, sys, threading, warnings
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import numpy, onnxruntime, psutil, sqlalchemy, redis  # What these do at their import is not the bot's doing.

        def state():
            loggers = [logging.root, logging.getLogger("dialog_runtime")]
            return repr([
                psutil.Process().num_threads(), [(one.handlers, one.level) for one in loggers], warnings.filters,
                signal.getsignal(signal.SIGINT), signal.getsignal(signal.SIGTERM), sys.path,
            ])

        before, events = state(), []
        sys.addaudithook(lambda name, _: name.startswith(("socket.", "subprocess.", "pickle.")) and events.append(name))
        from dialog_runtime import Bot
        bots = [Bot.load(sys.argv[1], sessions=url) for url in ("memory://", "memory://", sys.argv[2])]
        acts = [bot.respond("thanks a lot").act for bot in bots]
        print(json.dumps([before, state(), events, len(psutil.Process().net_connections())]))
    """
    before, after, events, connections = run_python(source, trained_diner, redis.url)
    assert (after, events, connections) == (before, [], 0)


def test_a_plain_bot_imports_nothing_that_it_does_not_use(trained_shop):
    source = """
        import json, os, sys, threading
        os.environ.pop("ORT_DISABLE_TELEMETRY", None)
        from dialog_runtime import Bot
        Bot.load(sys.argv[1]).respond("where is my parcel", session="a")
        print(json.dumps([list(sys.modules), threading.active_count(), os.environ["ORT_DISABLE_TELEMETRY"]]))
    """
    modules, threads, telemetry_off = run_python(source, trained_shop)
    heavy = {"torch", "dialog_training", "asyncio", "sqlalchemy", "redis", "starlette", "uvicorn"}
    assert (heavy & set(modules), threads, telemetry_off) == (set(), 1, "1")


def test_a_bot_on_sqlite_does_without_sqlalchemy(folder, tmp_path):
    source = """
        import json, sys
        from dialog_runtime import Bot
        bot = Bot.load(sys.argv[1], sessions=sys.argv[2])
        print(json.dumps([[bot.respond(text, session="a").text for text in sys.argv[3:]], "sqlalchemy" in sys.modules]))
    """
    replies, has_imported = run_python(source, folder(), f"sqlite:///{tmp_path}/sessions.db", FIND, BOOK, "yes")
    assert (replies[-1], has_imported) == ("Booked.", False)


def test_forked_workers_answer_and_exit(folder, postgres_url):
    source = """
        import asyncio, json, os, sys
        from dialog_runtime import Bot

        bot = Bot.load(sys.argv[1], sessions=sys.argv[2])
        ask = lambda text: asyncio.run(bot.arespond(text, session="a"))
        ask(sys.argv[3])  # Threads and connections now exist, and no child may use them.
        children = []
        for _ in range(2):
            if (child := os.fork()) == 0:
                sys.exit(0 if all("01632" in ask("phone please").text for _ in range(5)) else 1)
            children.append(child)
        print(json.dumps([[os.waitpid(child, 0)[1] for child in children], len(bot.transcript("a"))]))
    """
    assert run_python(source, folder(), postgres_url, FIND) == [[0, 0], 22]


def test_more_threads_look_up_than_connections_are_kept(folder):
    bot = Bot.load(folder())

    def look_up(number):
        return bot.respond("any italian places in the centre", session=str(number % 16)).text

    with ThreadPoolExecutor(16) as pool:
        texts = set(pool.map(look_up, range(128)))
    assert texts == {"Baker's Yard serves italian food in the centre."}


def test_two_bots_keep_their_own_hooks_and_sessions(diner, tmp_path):
    source = "NAME = {!r}\ndef phone(call): return NAME\nbook_table = phone"
    first = shutil.copytree(diner({**PHONE_BY_HOOK, "hooks.py": source.format("first")}), tmp_path / "first")
    bots = Bot.load(first), Bot.load(diner({**PHONE_BY_HOOK, "hooks.py": source.format("second")}))
    bots[0].respond(FIND, session="a")
    replies = [bot.respond(PHONE, session="a") for bot in bots]
    assert [(reply.text, reply.slots) for reply in replies] == [("first", SLOTS), ("second", {})]


def test_plain_hooks_wait_side_by_side_and_hold_up_no_other_turn(load):
    everyone = threading.Barrier(13)
    bot = load(lambda _: f"{everyone.wait(30) >= 0}")

    async def main():
        slow = asyncio.gather(*(bot.arespond(PHONE, session=str(number)) for number in range(12)))
        while everyone.n_waiting < 12:
            await asyncio.sleep(0.01)
        assert (await bot.arespond(FIND, session="quick")).text == FOUND
        everyone.wait(30)
        return {reply.text for reply in await slow}

    assert asyncio.run(main()) == {"True"}


def test_queries_and_the_store_stay_off_the_loops_thread(folder, tmp_path, monkeypatch):
    def traced(*arguments, connect=sqlite3.connect, **options):
        connection = connect(*arguments, **options)
        connection.set_trace_callback(lambda _: threads.append(threading.current_thread()))
        return connection

    threads = []
    monkeypatch.setattr(sqlite3, "connect", traced)
    bot = Bot.load(folder(), sessions=f"sqlite:///{tmp_path}/sessions.db")
    threads.clear()
    for text in (FIND, "hello"):
        asyncio.run(bot.arespond(text, session="a"))
    assert len(threads) >= 3
    assert threading.current_thread() not in threads


def test_a_cancelled_turn_still_ends_and_the_next_sees_it(load):
    entered, go = asyncio.Event(), asyncio.Event()

    async def hook(call):
        entered.set()
        async with asyncio.timeout(30):
            await go.wait()
        return HookResult(slots={"people": 9})

    async def main():
        turn = asyncio.create_task(bot.arespond(PHONE, session="a"))
        await entered.wait()
        turn.cancel()
        await asyncio.wait([turn])
        go.set()
        return turn.cancelled(), (await bot.arespond("hello", session="a")).slots

    bot = load(hook)
    assert asyncio.run(main()) == (True, {"people": 9})


def test_a_loop_that_closes_in_mid_turn_leaves_the_session_free(load):
    async def main():
        turns = [asyncio.create_task(bot.arespond(PHONE, session="a")) for _ in range(3)]
        await asyncio.wait(turns, timeout=0.05)

    async def hook(call):
        await asyncio.sleep(60)

    bot = load(hook, lease_s=5)
    asyncio.run(main())
    assert bot.respond(FIND, session="a").text == FOUND


def test_hooks_see_the_callers_context_variables(folder):
    user = contextvars.ContextVar("user")
    user.set("alice")
    bot = Bot.load(folder(PHONE_BY_HOOK), hooks={"phone": lambda _: user.get()})
    assert asyncio.run(bot.arespond(PHONE)).text == "alice"


def test_a_hook_that_raises_stop_iteration_gives_the_error_reply(folder):
    bot = Bot.load(folder(PHONE_BY_HOOK), hooks={"phone": lambda _: next(iter(()))})
    assert asyncio.run(asyncio.wait_for(bot.arespond(PHONE), 30)).strategy == bot.respond(PHONE).strategy == "error"


def test_a_category_takes_the_turn_without_classification(folder):
    reply = Bot.load(folder(phone_says("Ring us."))).respond("☎", category="ask_phone")
    assert (reply.text, reply.category, reply.buttons) == ("Ring us.", "ask_phone", [])


@pytest.mark.parametrize("session_of", [lambda _: "one", str], ids=["one session", "ever new sessions"])
def test_memory_stays_flat(folder, session_of):
    bot = Bot.load(folder(max=50))

    def blocks_after(numbers):
        for number in numbers:
            bot.respond("hello", session=session_of(number), message_id=str(number))
        gc.collect()
        return sys.getallocatedblocks()

    warm = blocks_after(range(500))
    assert blocks_after(range(500, 3500)) - warm < 1000


def test_every_error_is_a_dialog_error(trained_diner, tmp_path):
    bot = Bot.load(trained_diner)
    wrong = [5, b"x", ["x"], object(), "x" * 20_000, "\0", "\ud800"]
    calls = [
        lambda value: Bot.load(value),
        lambda value: Bot.load(trained_diner, hooks=value),
        lambda value: Bot(bot.components, sessions=value),
        lambda value: Bot(bot.components, turn_log=value),
        lambda value: Bot(bot.components, clock=value).respond("hello", session="a"),
        lambda value: bot.act("hello", value),
        lambda value: bot.overhear(value, "hello"),
        *(bot.transcript, bot.hand_off, bot.resume, bot.forget),
    ]
    for name in ("session", "message_id", "context", "timezone", "category", "state"):
        calls.append(lambda value, name=name: bot.respond("hello", **{name: value}))
        calls.append(lambda value, name=name: asyncio.run(bot.arespond("hello", **{name: value})))
    cases = [(call, value) for call in calls for value in wrong]
    for call in (
        bot.respond,
        bot.act,
        lambda text: bot.classify([text]),
        lambda text: bot.act("", [Message("user", text)]),
    ):
        cases += [(call, value) for value in (None, *wrong[:5])]
    cases += [(bot.classify, value) for value in (None, "hello")]
    cases += [(Bot.load, path) for path in (tmp_path, trained_diner / "bot.yaml")]
    urls = ["mysql://x", "sqlite://", "postgresql+nothing://", "redis://127.0.0.1:port", "redis://127.0.0.1?a=1"]
    urls += [f"sqlite:///{tmp_path}/missing/sessions.db", f"sqlite:///{trained_diner}/bot.yaml"]
    cases += [(lambda url: Bot(bot.components, sessions=url).respond("hello", session="a"), url) for url in urls]
    for call, value in cases:
        with pytest.raises(DialogError):
            call(value)
