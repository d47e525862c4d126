import sqlite3
from contextlib import closing

import pytest

from dialog_runtime import Bot, InputError

LIST_ALL = """
    category: ask_phone
    database:
      query: WITH RECURSIVE endless(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM endless) SELECT WHAT FROM endless
      found: "{{ count }} rows"
"""


@pytest.fixture(scope="module")
def bot(trained_diner):
    return Bot.load(trained_diner)


@pytest.mark.parametrize("filler", ["please ", "7 ", "a", "north or ", "1/", "明日", "a.b@"])
def test_a_message_at_the_limit_is_answered_and_a_longer_one_changes_nothing(bot, filler):
    longest = (filler * 10_000)[:10_000]
    assert bot.respond(longest, session=filler).text
    for text in (f"{longest}!", longest * 1000):
        with pytest.raises(InputError, match="over the limit of 10,000"):
            bot.respond(text, session=filler)
    assert len(bot.transcript(filler)) == 2


def test_a_batch_has_no_limit_but_each_of_its_messages_has(bot):
    texts = ["book it", "phone please " * 700] * 100 + ["book it"] * 20_000
    results = bot.classify(texts)
    assert len(results) == len(texts)
    assert [result.best for result in results[:2]] == ["book_table", "ask_phone"]
    with pytest.raises(InputError, match="10,000"):
        bot.classify(["book it", "a" * 10_001])


def test_a_session_keeps_its_latest_messages_and_replies(bot):
    replies = [bot.respond(f"hello {turn}", session="long", message_id=str(turn)) for turn in range(300)]
    transcript = bot.transcript("long")
    assert (len(transcript), transcript[0].content) == (100, "hello 250")
    assert bot.respond("hello 280", session="long", message_id="280").text == replies[280].text
    assert bot.transcript("long") == transcript
    bot.respond("hello 279", session="long", message_id="279")
    assert bot.transcript("long")[-2].content == "hello 279"


def test_a_sessions_name_has_a_limit(bot):
    assert bot.respond("hello", session="a" * 256).text
    with pytest.raises(InputError, match="1 to 256 characters"):
        bot.respond("hello", session="a" * 257)


def test_past_the_most_sessions_the_oldest_end(diner, trained_diner):
    bot = Bot.load(diner({"bot.yaml": f"{(trained_diner / 'bot.yaml').read_text()}sessions: {{max: 3}}"}))
    for name in "abcde":
        bot.respond("hello", session=name)
    assert [name for name in "abcde" if bot.transcript(name)] == ["c", "d", "e"]


def test_a_search_keeps_its_first_rows(diner):
    bot = Bot.load(diner({"strategies/ask_phone.yaml": LIST_ALL.replace("WHAT", "n")}))
    assert bot.respond("phone please").text == "100+ rows"


def test_a_query_that_never_ends_is_stopped(diner, trained_diner):
    database = "sqlite:///restaurants.db"
    settings = (trained_diner / "bot.yaml").read_text().replace(database, f"{{url: '{database}', timeout_s: 0.2}}")
    bot = Bot.load(diner({"bot.yaml": settings, "strategies/ask_phone.yaml": LIST_ALL.replace("WHAT", "max(n)")}))
    assert "past the time limit of 0.2 s" in str(bot.respond("phone please").error)


def test_a_slot_takes_many_values_of_up_to_forty_words(diner):
    folder = diner()
    longest, too_long = " ".join(["fine"] * 39 + ["dining"]), " ".join(["plain"] * 40 + ["cooking"])
    foods = [longest, too_long, *(f"dish{number}" for number in range(100_000))]
    with closing(sqlite3.connect(folder / "restaurants.db")) as database, database:
        database.executemany("INSERT INTO restaurants (food) VALUES (?)", zip(foods))
    bot = Bot.load(folder)
    found = [bot.respond(f"any {food} places").slots.get("food") for food in ("dish99999", longest, too_long)]
    assert found == ["dish99999", longest, None]
