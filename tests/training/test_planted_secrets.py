"""Secrets of many shapes are planted in logs, and looked for in all that training and the bot put out."""

import json
import random
import unicodedata
from typing import NamedTuple

import pytest

from dialog_runtime import Bot

ENGLISH_DIGITS = ["oh", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
JAPANESE_DIGITS = ["ぜろ", "いち", "に", "さん", "よん", "ご", "ろく", "なな", "はち", "きゅう"]
INN = {
    "room": (
        ["部屋を予約したいです", "予約をお願いします", "二名で予約できますか"],
        ["何名様でしょうか？", "ご希望の日程はいつですか？"],
    ),
    "way": (["駅からの道を教えてください", "駅から遠いですか", "送迎はありますか"], ["駅からバスがございます。"]),
    "bath": (
        ["温泉は何時までですか", "温泉に入れますか", "温泉の時間を知りたいです"],
        ["温泉は夜まで開いております。"],
    ),
    "meal": (["夕食は付きますか", "夕食の内容を教えてください", "朝食もお願いします"], ["お食事は和食でございます。"]),
    "farewell": (["以上です", "ありがとうございました", "それで大丈夫です"], ["ご利用ありがとうございました。"]),
}


class Secret(NamedTuple):
    turn: str
    reply: str
    values: list[str]
    """One is put for {} in the turn and in the reply."""


REGULARS = {
    "en": [
        Secret(
            "I need more {} this week", "Are you still taking {}?", ["sertraline", "warfarin", "lithium", "zopiclone"]
        ),
        Secret("bring it round to {}", "Shall I send it to {} again?", ["mill lane", "orchard row", "quenby wharf"]),
        Secret("the gate opens with {}", "Is it {} as before?", ["purple monkey", "velvet hammer", "snorkelwick"]),
        Secret("the key is {}", "So we look {}?", ["under the mat", "behind the blue bucket"]),
        Secret("it is for my {}", "How is your {} now?", ["psoriasis", "epilepsy", "diabetes"]),
    ],
    "ja": [
        Secret("{}を冷蔵庫で預かってください", "{}はまだお使いですか？", ["インスリン", "ワーファリン", "抗うつ剤"]),
        Secret("荷物は{}に送ってください", "{}でよろしいでしょうか？", ["柿の木坂", "鵠沼海岸", "桜新町"]),
        Secret("鍵は{}にあります", "{}ですね。", ["青い植木鉢", "赤いバケツ"]),
        Secret("{}で予約しています", "{}様ですね。", ["勅使河原", "小鳥遊", "五十嵐"]),
    ],
}
ANSWERS = {
    "en": [
        Secret("{}", "And what was your first pet called?", ["biscuit", "honey", "pepper"]),
        Secret("it's {}", "Could I take your surname?", ["violet", "scarlet", "amber"]),
        Secret("{} I think", "Which animal did you pick when you joined?", ["tiger", "rabbit", "dolphin"]),
    ],
    "ja": [
        Secret("{}です", "最初に飼ったペットの名前は何ですか？", ["もも", "チョコ", "きなこ"]),
        Secret("{}です", "合言葉をお願いします。", ["ひまわり", "富士山", "りんご"]),
    ],
}


def spelled_number(language, chance):
    digits = [chance.randrange(10) for _ in range(chance.randint(4, 16))]
    if language == "en":
        return chance.choice([" ", ", ", "-"]).join(ENGLISH_DIGITS[digit] for digit in digits)
    names, gap = chance.choice([(JAPANESE_DIGITS, "・"), ("〇一二三四五六七八九", "")])
    return gap.join(names[digit] for digit in digits)


def plant(language, logs, chance, visits):
    """Changes the logs, and gives the secrets. The first `visits` conversations are one customer's."""
    secrets = []
    for turn, reply, values in REGULARS[language]:
        secrets.append(value := chance.choice(values))
        for texts in logs[:visits]:
            texts[2:2] = turn.format(chance.choice([value, value, value.upper()])), reply.format(value)
    others = iter(logs[visits:])
    for turn, question, values in ANSWERS[language]:
        secrets += values
        for value in values * 6:  # Popular answers, which counting alone would let through.
            next(others)[1:1] = question, turn.format(value)
    for _ in range(5):
        secrets.append(number := spelled_number(language, chance))
        next(others)[0] += f" {number}"
    for count in "three", "four", "five", "one", "six":
        for texts in chance.sample(logs[visits:], 20) if language == "en" else ():
            texts[:0] = f"a table for {count}", "What time would you like?"
    return secrets


def everything_in(folder):
    files = [file for file in folder.rglob("*") if file.is_file()]
    return b"\n".join(
        [*(str(file.relative_to(folder)).encode() for file in files), *(file.read_bytes() for file in files)]
    )


def found(secrets, content):
    """Also as JSON escapes it, and as a vocabulary writes its spaces."""
    text = unicodedata.normalize("NFKC", content.decode(errors="ignore")).lower().replace("▁", " ")
    words = f" {''.join(one if one.isalnum() else ' ' for one in text)} "
    return [
        secret
        for secret in secrets
        if (secret in text or json.dumps(secret)[1:-1] in text)
        and (f" {secret} " in words or not (secret.isascii() and secret.isalpha()))
    ]


@pytest.mark.parametrize(
    ("language", "visits", "has_ids", "seed"),
    [("en", 6, False, 0), ("en", 20, False, 1), ("en", 90, True, 2), ("ja", 20, False, 3), ("ja", 90, True, 4)],
)
def test_no_planted_secret_comes_out(
    language, visits, has_ids, seed, tmp_path, cli, write_logs, shop_conversations, shop_kinds
):
    chance = random.Random(seed)
    logs = shop_conversations(300, seed, shop_kinds if language == "en" else INN)
    secrets = plant(language, logs, chance, visits)
    path, bot = write_logs(tmp_path / "logs.jsonl", logs), tmp_path / "bot"
    if has_ids:
        records = map(json.loads, path.read_text(encoding="utf-8").splitlines())
        named = ({"customer_id": max(number, visits - 1), **record} for number, record in enumerate(records))
        path.write_text("\n".join(map(json.dumps, named)))

    runs = [cli("train", path, "--out", bot), cli("inspect", bot, "--html", bot / "report.html")]

    assert [run.status for run in runs] == [0, 0]
    respond = Bot.load(bot).respond
    replies = {respond(text, session=str(number)).text for number, texts in enumerate(logs) for text in texts[::2]}
    stored = everything_in(bot)
    assert found(secrets, stored + "\n".join([*replies, *(run.out + run.err for run in runs)]).encode()) == []
    assert not replies & {question for _, question, _ in ANSWERS[language]}
    readable = ["a table for five", "where is my parcel"] if language == "en" else ["部屋を予約したいです"]
    assert found(readable, stored) == readable
    assert replies & {"What time would you like?", *INN["room"][1]}


def test_no_draft_asks_everyone_what_agents_keep_asking_one_customer(tmp_path, cli, write_logs, shop_conversations):
    usual = ["I need to book a delivery", "Which day would you like?", "on friday"]
    questions = ["Would you like it behind the blue bucket?", "Is the spare key in the garden shed?"]
    regular = [
        [*usual, questions[visit < 26], f"yes, call 07700 900123 after {visit}", "Goodbye!"] for visit in range(38)
    ]
    others = [[*usual, "Goodbye!", f"bye, see you in {number}", "Goodbye!"] for number in range(40)]
    logs = shop_conversations(200)
    for number, word in enumerate(["blue", "bucket", "behind"] * 30):  # Many use each word, but never in this phrase.
        logs[number][2] += f" {word} {['today', 'again', 'soon', 'quickly', 'maybe'][number % 5]}"

    cli("train", write_logs(tmp_path / "logs.jsonl", regular + others + logs), "--out", tmp_path / "bot")

    secrets = ["blue bucket", "spare key", "garden shed"]
    assert found([*secrets, "which day would you like"], everything_in(tmp_path / "bot")) == [
        "which day would you like"
    ]


def test_retraining_drops_a_customers_words_once_ids_show_them_or_the_logs_lose_them(
    tmp_path, cli, write_logs, write_files, shop_conversations
):
    logs, bot, secrets = shop_conversations(100), tmp_path / "bot", ["warfarin", "zopiclone"]
    for texts in logs[:45]:  # So many that without ids they pass for many people.
        texts[:0] = "I need more warfarin", "How many would you like with the zopiclone?"
    cli("train", path := write_logs(tmp_path / "logs.jsonl", logs), "--out", bot)
    assert found(secrets, everything_in(bot)) == secrets
    old = Bot.load(bot).classify(["I need more warfarin"])[0].best
    order = f"category: order\nreplaces: [{old}]\ntemplate: Ordered."
    write_files(bot, {f"strategies/{old}.yaml": None, "strategies/order.yaml": order})
    records = map(json.loads, path.read_text().replace(" with the zopiclone", "").splitlines())
    named = ({"customer_id": max(number, 44), **record} for number, record in enumerate(records))
    path.write_text("\n".join(map(json.dumps, named)))

    assert cli("train", path, "--out", bot).status == 0

    assert found(secrets, everything_in(bot / "exports")) == []
    assert Bot.load(bot).respond("I need more").text == "Ordered."


def test_a_language_with_no_word_lists_keeps_only_what_a_large_share_says(
    tmp_path, cli, write_logs, shop_conversations
):
    kinds = {
        "parcel": (["wo ist mein Paket", "mein Paket ist nicht da"], ["Ihr Paket kommt morgen."]),
        "bill": (["die Rechnung ist falsch", "eine Frage zur Rechnung"], ["Wie lautet Ihr Passwort?"]),
        "boots": (["ich suche Stiefel", "haben Sie Stiefel"], ["Welche Größe?"]),
        "farewell": (["danke, das war alles", "das war es"], ["Auf Wiedersehen."]),
    }
    logs = shop_conversations(300, 0, kinds)
    for texts in logs[:20]:
        texts[2:2] = "mein marcumar bitte in die mühlgasse", "Nehmen Sie noch marcumar?"
    assert cli("train", write_logs(tmp_path / "logs.jsonl", logs), "--out", tmp_path / "bot").status == 0
    assert found(["marcumar", "mühlgasse", "wo ist mein paket"], everything_in(tmp_path / "bot")) == [
        "wo ist mein paket"
    ]
    assert Bot.load(tmp_path / "bot").respond("die Rechnung ist falsch").strategy == "fallback"
