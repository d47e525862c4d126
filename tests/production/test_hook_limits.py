"""A hook that misbehaves costs its own turn, and nothing else."""

import asyncio
import sys
import threading

import pytest
from production.talk import BOOK, FIND, FOUND, PHONE, PHONE_BY_HOOK

from dialog_runtime import Bot, OutcomeUnknownError

BOOK_BY_HOOK = "{category: book_table, need: [place, people, day, time], confirm: 'Book?', hook: book_table}"


@pytest.fixture
def release():
    event = threading.Event()
    yield event
    event.set()


@pytest.fixture
def with_hooks(folder):
    def load(timeout_s, **hooks):
        bot = folder({**PHONE_BY_HOOK, "strategies/book_table.yaml": BOOK_BY_HOOK})
        with (bot / "bot.yaml").open("a") as settings:
            settings.write(f"hook_timeout_s: {timeout_s}\n")
        return Bot.load(bot, hooks=hooks)

    return load


def both_ways(bot, text):
    return [bot.respond(text), asyncio.run(bot.arespond(text))]


async def _sleeps(call):
    await asyncio.sleep(600)


async def _awaits_a_cancelled_task(call):
    task = asyncio.create_task(asyncio.sleep(600))
    task.cancel()
    await task


async def _exits(call):
    sys.exit(3)


@pytest.mark.parametrize(
    ("hook", "cause"),
    [
        (None, "time limit of 0.5 s"),
        (_sleeps, "time limit of 0.5 s"),
        (_awaits_a_cancelled_task, "cancelled"),
        (_exits, "SystemExit"),
        (lambda call: sys.exit(3), "SystemExit"),
    ],
)
def test_it_gets_the_error_reply(with_hooks, release, hook, cause):
    bot = with_hooks(0.5, phone=hook or (lambda call: release.wait()))
    for reply in both_ways(bot, PHONE):
        assert (reply.strategy, cause in str(reply.error)) == ("error", True)
    assert bot.respond(FIND).text == FOUND


def test_hooks_that_hang_hold_up_neither_searches_nor_other_hooks(with_hooks, release):
    bot = with_hooks(60, phone=lambda call: release.wait() and "Late.", book_table=lambda call: "Booked.")

    async def main():
        hanging = asyncio.gather(*(bot.arespond(PHONE) for _ in range(300)))
        await asyncio.sleep(0.1)
        texts = [(await bot.arespond(text, session="a")).text for text in (FIND, BOOK, "yes")]
        assert not hanging.done()
        release.set()
        return texts, {reply.text for reply in await hanging}

    assert asyncio.run(main()) == ([FOUND, "Book?", "Booked."], {"Late."})


@pytest.mark.parametrize("retry", [["yes"], ["cancel", BOOK, "yes"]])
def test_a_confirmed_hook_that_is_cut_off_is_reported_as_unknown_and_keeps_its_key(with_hooks, release, retry):
    keys = []
    bot = with_hooks(0.5, phone=repr, book_table=lambda call: keys.append(call.key) or (release.wait() and "Booked."))
    reply = [bot.respond(text, session="a") for text in (FIND, BOOK, "yes")][-1]
    assert ("can't tell whether" in reply.text, type(reply.error)) == (True, OutcomeUnknownError)
    release.set()
    assert [bot.respond(text, session="a").text for text in (*retry, BOOK, "yes")][-3::2] == ["Booked."] * 2
    assert keys[0] == keys[1] != keys[2]


def test_without_a_limit_a_hook_runs_in_the_callers_thread(with_hooks):
    bot = with_hooks(0, phone=lambda call: threading.current_thread().name)
    assert bot.respond(PHONE).text == threading.current_thread().name
