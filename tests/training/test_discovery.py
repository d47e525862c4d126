"""Training from logs, from examples, and from both."""

import json
import random
import string

import pytest

from dialog_runtime import Bot


def categories_of(folder, texts):
    return [found.category for found in Bot.load(folder).classify(texts)]


def contents(folder):
    return {file.relative_to(folder): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def test_each_kind_of_turn_gets_one_category_with_a_readable_file(trained_shop, shop_kinds):
    found = {kind: set(categories_of(trained_shop, turns)) for kind, (turns, _) in shop_kinds.items()}
    assert all(len(names) == 1 for names in found.values())
    names = {kind: names.pop() for kind, names in found.items()}
    assert {file.stem for file in (trained_shop / "strategies").iterdir()} == set(names.values())
    assert len(set(names.values())) == len(shop_kinds)
    assert "refund" in names["refund"]
    written = (trained_shop / "strategies" / f"{names['size']}.yaml").read_text()
    for part in ("Share of turns", "Keywords: ", "boots", "Typical turns", "size do you", "Needs data: no"):
        assert part in written


def test_a_fresh_bot_greets_asks_and_says_goodbye(trained_shop, shop_kinds):
    bot = Bot.load(trained_shop)
    assert bot.respond("hello", session="a").text.startswith("Hello")
    assert bot.respond("do you sell boots?", session="a").text in shop_kinds["size"][1]
    assert bot.respond("that is all, bye", session="a").text in shop_kinds["farewell"][1]


@pytest.mark.parametrize(
    "text",
    ["who won the football last night", "xqzt vrrp mlkj", "Wie spät ist es gerade", "今何時ですか", "Который час"],
)
def test_what_the_logs_never_covered_is_rejected(trained_shop, text):
    reply = Bot.load(trained_shop).respond(text)
    assert (reply.category, reply.strategy) == (None, "fallback")


def test_a_batch_gives_what_single_turns_give(trained_shop, shop_conversations):
    bot = Bot.load(trained_shop)
    texts = [text for texts in shop_conversations(40, seed=5) for text in texts[::2]] + ["", "please " * 1400]
    for text, together in zip(texts, bot.classify(texts), strict=True):
        assert together == pytest.approx(bot.classify([text])[0], abs=1e-4)
    assert bot.classify([]) == []


def test_the_same_seed_gives_the_same_folder(trained_shop, cli, tmp_path):
    finished = cli("train", trained_shop.parent / "logs.jsonl", "--out", tmp_path / "again")
    assert contents(tmp_path / "again") == contents(trained_shop)
    assert "dialog-runtime chat" in finished.out


def test_asking_for_many_categories_gives_as_many_as_there_are_kinds(trained_shop, cli, tmp_path, shop_kinds):
    cli("train", trained_shop.parent / "logs.jsonl", "--out", tmp_path / "many", "--categories", 40)
    assert len(list((tmp_path / "many" / "strategies").iterdir())) == len(shop_kinds)


def test_japanese_logs_need_no_settings(cli, tmp_path, write_logs):
    kinds = {
        "予約": (["予約をお願いします", "席を予約したいです", "予約できますか"], "何名様でしょうか？"),
        "住所": (["住所を教えてください", "住所はどこですか", "お店の住所が知りたいです"], "駅前の通りにございます。"),
        "以上": (["以上です", "質問は以上になります", "それで以上です"], "ご利用ありがとうございました。"),
    }
    chance = random.Random(0)
    logs = [
        [
            text
            for kind in [*chance.sample(["予約", "住所"], 2), "以上"]
            for text in (chance.choice(kinds[kind][0]), kinds[kind][1])
        ]
        for _ in range(60)
    ]
    cli("train", write_logs(tmp_path / "logs.jsonl", logs), "--out", tmp_path / "bot")
    bot = Bot.load(tmp_path / "bot")
    names = [bot.respond(turns[0]).category for turns, _ in kinds.values()]
    assert [part in name for part, name in zip(["予約", "住所", "closing"], names, strict=True)] == [True] * 3
    assert bot.respond("予約したいです").text == "何名様でしょうか？"
    assert bot.respond("住所を教えて").strategy == "fallback"


def test_a_few_examples_reach_other_wordings(trained_diner):
    texts = [
        "what's their phone?",
        "book it for 4 tomorrow at 7pm",
        "chinese in the south?",
        "hi!",
        "asdf qwer",
        "こんにちは",
    ]
    assert categories_of(trained_diner, texts) == ["ask_phone", "book_table", "find_restaurant", "greet", None, None]


def test_labelled_examples_train_and_evaluate(cli, tmp_path, shop_kinds):
    rows = [
        f'"{turn}{ending}",{kind}'
        for kind, (turns, _) in shop_kinds.items()
        for turn in turns
        for ending in ("", " today")
    ]
    chance = random.Random(1)
    rows += [f"tell me about {''.join(chance.choices(string.ascii_lowercase, k=6))},oos" for _ in range(8)]
    (tmp_path / "train.csv").write_text(
        "\n".join(["text,label", *rows, "give me five stars,../odd: name?", "five stars,../odd: name?"])
    )
    (tmp_path / "test.csv").write_text(
        "text,label\nmy delivery,parcel\nmoney back,refund\nwalking boots,refund\ntell me about volcanoes,oos\n"
    )
    assert cli("train", tmp_path / "train.csv", "--out", tmp_path / "bot").status == 0
    assert categories_of(tmp_path / "bot", ["five stars", "tell me about rivers"]) == ["../odd: name?", None]
    scores = json.loads(cli("evaluate", tmp_path / "bot", tmp_path / "test.csv", "--json").out)["examples"]
    assert scores["accuracy"] == pytest.approx(2 / 3)
    assert scores["f1"] == pytest.approx({"parcel": 1, "refund": 2 / 3})
    assert scores["worst_confusions"] == {"refund -> size": 1}
    assert scores["out_of_scope_rejected"] == 1


def test_logs_are_evaluated_against_the_acts_of_their_replies(trained_shop, cli, tmp_path, shop_kinds):
    lines = [
        json.dumps(
            {"messages": [{"role": "user", "content": turn}, {"role": "assistant", "content": replies[0], "act": kind}]}
        )
        for kind, (turns, replies) in shop_kinds.items()
        for turn in turns
    ]
    (tmp_path / "test.jsonl").write_text("\n".join(lines))
    scores = json.loads(cli("evaluate", trained_shop, tmp_path / "test.jsonl", "--json").out)["logs"]
    assert [scores[name] for name in ("nmi", "homogeneity", "completeness", "bcubed_f1")] == pytest.approx([1] * 4)
    assert 0.1 < scores["bleu2_decoder"] <= 1


@pytest.mark.parametrize("field", ["category", "pattern", "generated", "reply", "slots"])
def test_predict_writes_a_line_for_each_user_turn(trained_shop, cli, tmp_path, write_logs, field):
    logs = write_logs(
        tmp_path / "log.jsonl", [["where is my parcel", "It left.\nIt is near.", "", "Hello?"], ["I need new shoes"]]
    )
    lines = cli("predict", trained_shop, logs, "--field", field).out.splitlines()
    expected = {"category": "parcel", "pattern": "{", "generated": "parcel", "reply": "can't help", "slots": "{}"}
    assert len(lines) == 3
    assert expected[field] in lines[0]
