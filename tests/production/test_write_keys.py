"""A key stands for one thing that the user asked for once."""

import pytest
from production.talk import BOOK, CONFIRM, FIND, bookings

from dialog_runtime import Bot

WEEK_S = 7 * 24 * 3600
UNCONFIRMED = {"strategies/book_table.yaml": "{category: book_table, need: [people], hook: book_table}"}


def send(bot, *texts, **options):
    options = options or {"session": "a"}
    return [bot.respond(text, message_id=str(number), **options).text for number, text in enumerate(texts)][-1]


@pytest.mark.parametrize("idle_s", [3600, 10 * WEEK_S], ids=["the session ends", "the session lasts"])
@pytest.mark.parametrize("pause_s", [3700, WEEK_S])
def test_the_same_ids_and_values_later_are_a_new_request(load, clock, idle_s, pause_s):
    bot = load(idle_s=idle_s)
    for _ in range(3):
        for _retry in range(2):
            assert send(bot, FIND, "book a table for 4 on 1 December at 7pm", "yes") == "Booked."
        clock.advance(pause_s)
    assert bookings(bot.components.folder.path) == [("Lotus", 4)] * 3


def test_a_retry_after_a_lost_session_writes_once_at_any_minute(folder, clock):
    path = folder()
    bot = Bot.load(path, clock=clock)
    for number in range(20):
        for _retry in range(2):
            assert send(bot, FIND, BOOK, "yes", session=str(number)) == "Booked."
            bot.forget(str(number))
            clock.advance(13 * 60)
    assert len(bookings(path)) == 20


def test_a_hook_gets_one_key_for_a_retry_and_another_next_week(folder, clock):
    path, keys = folder(UNCONFIRMED), []
    for pause_s in (30, WEEK_S, 0):
        send(Bot.load(path, clock=clock, hooks={"book_table": lambda call: keys.append(call.key)}), "book it for 4")
        clock.advance(pause_s)
    assert keys[0] == keys[1] != keys[2]


def test_a_turn_that_was_not_saved_keeps_its_key_at_any_minute(folder, clock):
    keys, state = [], {}
    bot = Bot.load(folder(UNCONFIRMED), clock=clock, hooks={"book_table": lambda call: keys.append(call.key)})
    bot.respond("hello", session="a", message_id="first", state=state)
    for number in range(20):
        for copy in (dict(state), state):
            bot.respond("book it for 4", session="a", message_id=str(number), state=copy)
            clock.advance(13 * 60)
    assert (keys[::2], len(set(keys))) == (keys[1::2], 20)


def test_an_id_that_comes_again_with_other_words_is_a_new_message(folder, clock):
    bot = Bot.load(folder(), clock=clock)
    for people in (4, 5, 4):
        assert send(bot, FIND, BOOK.replace("4", str(people)), "yes") == "Booked."
    assert [people for _, people in bookings(bot.components.folder.path)] == [4, 5, 4]


@pytest.mark.parametrize(
    "request_", ["yes please book it for 4 tomorrow at 7pm", "ok book a table for 4 tomorrow at 7pm"]
)
def test_the_request_that_led_to_a_question_is_no_answer_to_it(folder, request_):
    bot = Bot.load(folder())
    replies = [bot.respond(text, session="a").text for text in (FIND, request_, request_, request_)]
    assert all(reply.endswith(CONFIRM) for reply in replies[1:])
    assert bot.respond("yes", session="a").text == "Booked."
    assert len(bookings(bot.components.folder.path)) == 1
