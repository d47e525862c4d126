"""Requests that arrive together."""

import asyncio
from contextvars import ContextVar

import httpx
from production.talk import BOOK, CONFIRM, FIND, FOUND, NONSENSE, PHONE, PHONE_BY_HOOK

from dialog_runtime import Bot
from dialog_runtime.server import create_app

REQUEST = ContextVar("request")


def at_once(bot, bodies, cancelled=()):
    async def post(http, number, body):
        REQUEST.set(number)
        return await http.post("/v1/turns", json=body)

    async def post_all():
        async with httpx.AsyncClient(
            transport=httpx.ASGITransport(create_app(bot)), base_url="http://localhost"
        ) as http:
            posts = [asyncio.create_task(post(http, *numbered)) for numbered in enumerate(bodies)]
            for _ in range(2):  # Until the turns have begun.
                await asyncio.sleep(0)
            for number in cancelled:
                posts[number].cancel()
            replies = await asyncio.gather(*posts, return_exceptions=True)
            await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})
            return replies

    return asyncio.run(post_all())


def test_each_gets_the_reply_that_it_would_get_alone(folder):
    texts = [FIND, NONSENSE, "hello", "for 4 tomorrow", "", "thanks"] * 20
    turns = [(text, str(number % 41)) for number, text in enumerate(texts)]
    together, alone = Bot.load(folder()), Bot.load(folder())
    replies = at_once(together, [{"text": text, "session": session} for text, session in turns])
    expected = [alone.respond(text, session=session) for text, session in turns]
    assert [(one.json()["text"], one.json()["slots"]) for one in replies] == [(one.text, one.slots) for one in expected]


def test_turns_of_one_session_keep_their_order_though_the_first_waits_for_its_query(folder):
    replies = at_once(Bot.load(folder()), [{"text": FIND, "session": "a"}, {"text": BOOK, "session": "a"}])
    assert [reply.json()["text"] for reply in replies] == [FOUND, CONFIRM]


def test_a_bad_or_cancelled_request_harms_no_other_and_its_turn_ends(folder):
    bot = Bot.load(folder())
    bodies = [{"text": "hello", "category": "nothing"}, {"text": FIND, "session": "gone"}, {"text": FIND}]
    bad, cancelled, good = at_once(bot, bodies, cancelled=[1])
    assert (bad.status_code, type(cancelled), good.json()["text"]) == (422, asyncio.CancelledError, FOUND)
    assert len(bot.transcript("gone")) == 2


def test_a_hook_sees_the_context_variables_of_its_own_request(folder):
    bot = Bot.load(folder(PHONE_BY_HOOK), hooks={"phone": lambda call: {"request": REQUEST.get()}})
    replies = at_once(bot, [{"text": PHONE}] * 5)
    assert [reply.json()["data"]["request"] for reply in replies] == [0, 1, 2, 3, 4]
