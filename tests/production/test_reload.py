import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from production.talk import BOOK, CONFIRM, FIND, FOUND, PHONE, PHONE_BY_HOOK, SLOTS, bookings, phone_says
from servers import eventually

from dialog_runtime import Bot, ConfigError, ModelError, Watcher


def test_a_booking_goes_on_across_a_reload(load, write_files):
    bot = load()
    bot.respond(FIND, session="a")
    bot.respond(BOOK, session="a")
    write_files(bot.components.folder.path, phone_says("Ring us."))
    bot.reload()
    assert bot.respond("yes", session="a").text == "Booked."
    assert bot.respond(PHONE, session="a").text == "Ring us."


def test_a_booking_goes_on_with_a_retrained_model(folder, write_files, cli):
    bot = Bot.load(path := folder())
    bot.respond(FIND, session="a")
    parking = "{category: parking, examples: [where can I park, is there a car park], template: Behind the house.}"
    write_files(path, {"strategies/parking.yaml": parking})
    assert cli("train", "--out", path, "--seed", 1).status == 0
    bot.reload()
    assert bot.respond("where can I park", session="a").text == "Behind the house."
    assert bot.respond(BOOK, session="a").text == CONFIRM


@pytest.mark.parametrize(
    ("files", "error", "says"),
    [
        (
            {"strategies/twice.yaml": "{category: ask_phone, template: New.}"},
            ConfigError,
            "twice.yaml:1.*ask_phone.yaml:1",
        ),
        (phone_says("{{ name }} is open"), ConfigError, "ask_phone.yaml:2"),
        ({"hooks.py": "def broken(:"}, ConfigError, "hooks.py:1"),
        ({"bot.yaml": None}, ConfigError, "no bot.yaml"),
        ({"exports/categories/manifest.json": "{"}, ModelError, "damaged"),
    ],
)
def test_a_broken_edit_keeps_the_last_good_bot(folder, write_files, files, error, says):
    bot = Bot.load(path := folder(phone_says("Ring us.")))
    write_files(path, files)
    with pytest.raises(error, match=says) as raised:
        bot.reload()
    assert (bot.respond(PHONE).text, bot.reload_error) == ("Ring us.", raised.value)


def test_a_session_loses_only_what_the_bot_no_longer_has(load, write_files):
    bot = load()
    path = bot.components.folder.path
    for name, second in (("confirming", BOOK), ("asked", "book it")):
        bot.respond(FIND, session=name)
        bot.respond(second, session=name)
    lines = (path / "bot.yaml").read_text().splitlines()
    settings = "\n".join(line for line in lines if not line.strip().startswith(("people:", "day:", "time:")))
    gone = {f"strategies/{name}.yaml": None for name in ("book_table", "find_restaurant", "ask_phone")}
    write_files(path, {"bot.yaml": settings, **gone})
    bot.reload()
    for name, text in (("confirming", "Yes"), ("asked", "4"), ("asked", "another one")):
        reply = bot.respond(text, session=name)
        assert (reply.slots, reply.error, reply.asked) == (SLOTS, None, None)
        assert bot.store.load(name).results == {}
    assert bookings(path) == []


def test_a_yes_confirms_nothing_once_its_question_is_gone(folder, write_files):
    bot = Bot.load(path := folder())
    bot.respond(FIND, session="a")
    bot.respond(BOOK, session="a")
    write_files(path, {"strategies/book_table.yaml": "{category: book_table, hook: book_table, need: [place, people]}"})
    bot.reload()
    assert "Booked" not in bot.respond("no", session="a").text


def test_no_turn_is_lost_or_mixed_while_reloading(folder, write_files):
    def edition(number):
        return {"hooks.py": f"def phone(call): return {{'hook': {number}}}"} | {
            "strategies/ask_phone.yaml": f"{{category: ask_phone, hook: phone, template: '{number} {{{{ hook }}}}'}}"
        }

    bot, done = Bot.load(path := folder(edition(0))), threading.Event()
    seen = set()

    def talk(name):
        while not done.wait(0.001):
            seen.add(bot.respond(PHONE, session=name).text)

    with ThreadPoolExecutor() as pool:
        talkers = [pool.submit(talk, name) for name in "ab"]
        try:
            for number in range(4):
                write_files(path, edition(number))
                bot.reload()
                eventually(lambda number=number: f"{number} {number}" in seen, 20)
        finally:
            done.set()
    assert [talker.exception() for talker in talkers] == [None, None]
    assert seen == {"0 0", "1 1", "2 2", "3 3"}


def test_passed_hooks_and_the_database_outlive_a_reload(folder):
    bot = Bot.load(folder(PHONE_BY_HOOK), hooks={"phone": lambda _: "From the host."})
    database = bot.components.database
    bot.reload()
    assert (bot.respond(PHONE).text, bot.respond(FIND).text, bot.components.database) == (
        "From the host.",
        FOUND,
        database,
    )


def test_the_watcher_reports_a_broken_edit_and_takes_the_mended_one(folder, write_files, caplog):
    bot = Bot.load(path := folder())
    with Watcher(bot, interval_s=0.02):
        write_files(path, phone_says("{{ name }} is open"))
        eventually(lambda: "ask_phone.yaml:2" in caplog.text)
        write_files(path, phone_says("Mended."))
        eventually(lambda: bot.reload_error is None)
    assert bot.respond(PHONE).text == "Mended."
