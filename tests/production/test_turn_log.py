import asyncio
import json
import shutil
import stat
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from production.talk import FIND, FOUND, NONSENSE, PHONE

from dialog_runtime import Bot
from dialog_runtime.chatlog import exchanges
from dialog_runtime.logs.reader import read_conversations

IO_COUNTS = Path("/proc/self/io")


@pytest.fixture
def log(tmp_path):
    return tmp_path / "turns.jsonl"


def pairs(log):
    return [[exchange[:2] for exchange in exchanges(conversation)] for conversation in read_conversations(log)]


def records(log):
    return list(map(json.loads, log.read_bytes().splitlines()))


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


def test_a_conversation_in_a_log_of_the_first_format_goes_on_in_its_line(folder, log):
    shutil.copy(Path(__file__).parents[1] / "stored/format-1/turns.jsonl", log)
    before, state = pairs(log), {}
    Bot.load(folder()).respond(FIND, state=state)
    last = log.read_text().rpartition('{"id": "')[2].partition('"')[0]
    Bot.load(folder(), turn_log=log).respond(FIND, state=state | {"nonce": last})
    assert pairs(log) == [*before[:-1], [*before[-1], (FIND, FOUND)]]


@pytest.mark.skipif(not IO_COUNTS.exists(), reason="Only Linux counts the bytes that a process reads.")
def test_interleaved_conversations_read_the_log_a_few_times_and_no_more(folder, log):
    def bytes_read():
        return int(IO_COUNTS.read_text().split()[1])

    bot, sessions = Bot.load(folder(), turn_log=log), list(map(str, range(1500)))
    for name in sessions:
        bot.respond(FIND, session=name)
    before = bytes_read()
    for name in sessions:
        bot.respond(PHONE, session=name)
    per_turn = (bytes_read() - before) / len(sessions)
    assert 512 < per_turn < log.stat().st_size / 20
    assert [[turn for turn, _ in conversation] for conversation in pairs(log)] == [[FIND, PHONE]] * len(sessions)


def test_a_conversation_stays_whole_across_much_other_talk(folder, log):
    bot = Bot.load(folder(), turn_log=log)
    bot.respond(FIND, session="a")
    with log.open("a") as file:
        file.writelines(json.dumps({"messages": []}).ljust(2**20) + "\n" for _ in range(40))
    bot.respond(PHONE, session="a")
    assert [len(record["messages"]) for record in records(log) if record["messages"]] == [4]


def test_the_spaces_that_moved_lines_leave_never_make_a_line_too_long_to_read(folder, log):
    bot, sessions = Bot.load(folder(), turn_log=log), list(map(str, range(1200)))
    for name in sessions:
        bot.respond(FIND, session=name)
    for length in (1500, 5000, 9000):
        for name in sessions:
            bot.overhear(name, "x" * length)
    assert max(map(len, log.read_bytes().splitlines())) < 5_000_000
    assert len(pairs(log)) == len(sessions)


def test_a_person_who_never_stops_answering_fills_a_line_only_to_its_limit(folder, log, monkeypatch):
    monkeypatch.setattr("dialog_runtime.sessions.turn_log.MAX_MESSAGES", 4)
    bot = Bot.load(folder(), turn_log=log)
    bot.respond(FIND, session="a")
    for reply in "abcde":
        bot.overhear("a", reply)
    assert pairs(log) == [[(FIND, "a b c")]]


def test_a_log_that_is_edited_in_place_is_indexed_again(folder, log):
    bot = Bot.load(folder(), turn_log=log)
    for name in "aabb":
        bot.respond(FIND, session=name)
    log.write_text('{"messages": [{"role": "user", "content": "Earlier"}]}\n' + log.read_text())
    bot.respond(FIND, session="a")
    assert sorted(map(len, pairs(log))) == [1, 2, 3]


def test_a_session_name_gives_one_user_that_only_the_key_can_match(folder, log, tmp_path):
    for name in ("alice", "bob", "alice", None):
        Bot.load(folder(), turn_log=log).respond(FIND, session=name)
    alice, bob, alice_again, nameless = (record.get("user") for record in records(log))
    assert (alice == alice_again != bob, nameless) == (True, None)
    assert stat.S_IMODE((tmp_path / ".turns.jsonl.key").stat().st_mode) == 0o600
    log.rename(tmp_path / "january.jsonl")
    for path in (log, tmp_path / "other.jsonl"):
        Bot.load(folder(), turn_log=path).respond(FIND, session="alice")
    assert records(log)[0]["user"] == alice != records(tmp_path / "other.jsonl")[0]["user"]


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
