import asyncio
import json
import stat
from concurrent.futures import ThreadPoolExecutor

import pytest
from production.talk import FIND, FOUND, NONSENSE, PHONE

from dialog_runtime import Bot
from dialog_runtime.chatlog import exchanges
from dialog_runtime.logs.reader import read_conversations


@pytest.fixture
def log(tmp_path):
    return tmp_path / "turns.jsonl"


def pairs(log):
    return [[exchange[:2] for exchange in exchanges(conversation)] for conversation in read_conversations(log)]


def test_a_rejected_turn_is_marked_and_has_no_reply(folder, log):
    bot = Bot.load(folder(), turn_log=log)
    assert bot.respond(NONSENSE, session="alice@example.com").strategy == "fallback"
    for _ in range(2):
        asyncio.run(bot.arespond(FIND, session="alice@example.com", message_id="1"))
    assert pairs(log) == [[(NONSENSE, ""), (FIND, FOUND)]]
    assert [message.get("rejected") for message in json.loads(log.read_text())["messages"]] == [True, None, None]
    assert "alice" not in log.read_text()
    assert stat.S_IMODE(log.stat().st_mode) == 0o600


def test_a_persons_reply_is_logged_in_place_of_the_bots(folder, log):
    bot = Bot.load(folder(), turn_log=log)
    bot.respond(FIND, session="a")
    bot.hand_off("a")
    bot.overhear("a", "Try Orchid.")
    bot.respond("any parking?", session="a")
    bot.overhear("a", "Behind the house.")
    assert pairs(log) == [[(FIND, "Try Orchid."), ("any parking?", "Behind the house.")]]


def test_conversations_stay_whole_among_workers(folder, log, tmp_path):
    workers = [Bot.load(folder(), turn_log=log, sessions=f"sqlite:///{tmp_path}/sessions.db") for _ in range(2)]
    said = {
        name: [f'{name} {number} 予約\u2028\n{{"id": "' + "x" * 9 * number for number in range(30)] for name in "abcd"
    }

    def talk(name):
        for number, text in enumerate(said[name]):
            workers[number % 2].respond(text, session=name)

    with ThreadPoolExecutor() as pool:
        list(pool.map(talk, said))
    assert sorted([turn for turn, _ in conversation] for conversation in pairs(log)) == list(said.values())
    lines = log.read_bytes().splitlines()
    assert len(list(map(json.loads, lines))) == 4
    assert log.stat().st_size < 5 * sum(len(line.strip()) for line in lines)


def test_an_existing_log_is_added_to(folder, log):
    log.write_text('{"messages": [{"role": "user", "content": "Earlier"}]}')
    Bot.load(folder(), turn_log=log).respond(FIND)
    assert pairs(log) == [[("Earlier", "")], [(FIND, FOUND)]]


def test_the_log_can_be_moved_away_and_its_failure_fails_no_turn(folder, log, caplog):
    bot = Bot.load(folder(), turn_log=log)
    bot.respond(FIND, session="a")
    moved = log.rename(log.with_suffix(".old"))
    bot.respond(PHONE, session="a")
    assert [pairs(moved), pairs(log)[0][0][0]] == [[[(FIND, FOUND)]], PHONE]
    log.unlink()
    log.mkdir()
    assert bot.respond(FIND, session="a").text == FOUND
    assert "not logged" in caplog.text


def test_training_on_the_log_learns_what_people_answered_and_no_private_word(shop, shop_conversations, log, cli):
    bot = Bot.load(shop, turn_log=log)
    asked = [
        "are gift vouchers available",
        "gift voucher for a birthday",
        "how about gift vouchers",
        "any gift voucher",
    ]
    answer = "Which amount would you like on the voucher?"
    for number, texts in enumerate(shop_conversations(80)):
        for turn, reply in [(asked[number % 4], answer), *zip(texts[::2], texts[1::2], strict=True)]:
            bot.respond(turn, session=str(number))
            bot.overhear(str(number), reply)
    for _ in range(40):
        bot.respond("my parcel for quillfeather is late", session="0")
    assert bot.respond(asked[0]).text != answer
    assert cli("train", log, "--out", shop).status == 0
    bot.reload()
    assert bot.respond(asked[0]).text == answer
    assert not any(b"quillfeather" in file.read_bytes() for file in shop.rglob("*") if file.is_file())
