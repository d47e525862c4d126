"""Categories have names, and retraining keeps their meaning."""

import json
import re
from itertools import permutations

import pytest

from dialog_runtime import Bot, ModelError
from dialog_training.default_model import train_default

VOUCHERS = (
    ["my voucher code fails", "the gift voucher is invalid", "can I use a voucher"],
    ["Which voucher code is it?"],
)


def name_of(folder, text):
    return Bot.load(folder).classify([text])[0].category


def wire(folder, name, answer):
    path = folder / "strategies" / f"{name}.yaml"
    path.write_text(path.read_text().replace("retrieval:  #", f"template: {answer}  #"))
    return path


def test_an_edited_category_keeps_its_turns_and_its_file(
    shop, cli, tmp_path, write_logs, shop_conversations, shop_kinds
):
    refund = name_of(shop, "I want a refund")
    edited = wire(shop, refund, "Refunds take a week.")
    before = edited.read_bytes()
    newer = write_logs(
        tmp_path / "newer.jsonl", shop_conversations(150, seed=7, kinds={**shop_kinds, "voucher": VOUCHERS})
    )

    finished = cli("train", newer, "--out", shop, "--seed", 3)

    bot = Bot.load(shop)
    assert edited.read_bytes() == before
    assert {bot.respond(turn).text for turn in shop_kinds["refund"][0]} == {"Refunds take a week."}
    voucher = name_of(shop, "can I use a voucher")
    assert "voucher" in voucher
    assert (shop / "strategies" / f"{voucher}.yaml").exists()
    assert re.search(f"New: .*{voucher}", finished.out)
    assert f"Kept {refund}: 100%" in finished.out


def test_an_edited_category_keeps_turns_at_its_borders_that_no_log_holds(
    shop, cli, tmp_path, write_logs, shop_conversations, shop_kinds
):
    refund = name_of(shop, "I want a refund")
    wire(shop, refund, "Refunds take a week.")
    turns = [turn.split() for turns, _ in shop_kinds.values() for turn in turns]
    mixed = sorted({" ".join(first[:2] + second[-2:]) for first, second in permutations(turns, 2)})
    before = [one.best == refund for one in Bot.load(shop).classify(mixed)]
    # The newer logs have other wordings of a refund, and few of them.
    rarer = {**shop_kinds, "refund": (shop_kinds["refund"][0][:2], shop_kinds["refund"][1])}

    cli("train", write_logs(tmp_path / "newer.jsonl", shop_conversations(60, seed=2, kinds=rarer)), "--out", shop)

    after = [one.best == refund for one in Bot.load(shop).classify(mixed)]
    stayed = sum(map(all, zip(before, after, strict=True)))
    assert stayed >= 0.95 * sum(before) > 20
    assert sum(after) < 1.5 * sum(before)


def test_an_edited_category_outlives_logs_that_lack_it(shop, cli, tmp_path, write_logs, shop_conversations, shop_kinds):
    wire(shop, name_of(shop, "I want a refund"), "Refunds take a week.")
    others = {kind: texts for kind, texts in shop_kinds.items() if kind != "refund"}
    cli("train", write_logs(tmp_path / "newer.jsonl", shop_conversations(100, kinds=others)), "--out", shop)
    assert Bot.load(shop).respond("can I get my money back").text == "Refunds take a week."


def test_adding_a_category_is_a_file_and_a_run_that_loses_nothing(
    shop, cli, write_files, shop_kinds, caplog, monkeypatch
):
    def counts():
        learned = Bot.load(shop).components.classifier.model.categories
        return {one.name: (one.share, one.conversations, one.followed_by) for one in learned}

    def train_while_editing(*arguments):
        wire(shop, before[1], "Refunds take a week.")
        return train_default(*arguments)

    turns = [turns[0] for turns, _ in shop_kinds.values()]
    before = [name_of(shop, turn) for turn in turns]
    examples = "[when are you open, what are your opening hours, are you open on Sunday]"
    write_files(shop, {"strategies/hours.yaml": f"category: hours\nexamples: {examples}\ntemplate: Nine to five."})
    assert [name_of(shop, turn) for turn in turns] == before
    assert "hours.yaml:1: no message reaches 'hours', as it is not trained yet" in caplog.text

    counted = counts()
    monkeypatch.setattr("dialog_training.pipeline.train_default", train_while_editing)

    assert cli("train", "--out", shop).status == 0

    assert counts() == {**counted, "hours": (0, 0, {})}
    assert Bot.load(shop).respond(turns[1]).text == "Refunds take a week."
    assert Bot.load(shop).respond("what hours are you open?").text == "Nine to five."
    assert [name_of(shop, turn) for turn in turns] == before
    assert Bot.load(shop).respond("do you sell boots").strategy == "retrieval"


def test_renaming_and_merging_need_no_training_and_survive_it(shop, trained_shop, cli, write_files):
    old = [name_of(shop, text) for text in ("I want a refund", "where is my parcel")]
    files = {f"strategies/{name}.yaml": None for name in old}
    write_files(
        shop,
        files
        | {
            "strategies/orders.yaml": f"category: orders\nreplaces: [{', '.join(old)}]\ntemplate: See your orders page."
        },
    )
    for _ in range(2):
        replies = [Bot.load(shop).respond(text) for text in ("I want a refund", "where is my parcel")]
        assert {(reply.category, reply.text) for reply in replies} == {("orders", "See your orders page.")}
        assert cli("train", trained_shop.parent / "logs.jsonl", "--out", shop, "--seed", 1).status == 0


def test_a_name_that_cannot_be_kept_stops_the_run(shop, trained_shop, cli, write_files):
    write_files(shop, {"strategies/mystery.yaml": "category: mystery\ntemplate: Hm."})
    finished = cli("train", trained_shop.parent / "logs.jsonl", "--out", shop)
    assert finished.status == 1
    assert "mystery.yaml:1: nothing tells what 'mystery' means" in finished.err


@pytest.mark.parametrize(
    ("name", "content", "options", "message"),
    [
        ("a.jsonl", '{"messages": [{"role": "user", "content": "hi"}]}', [], "no pairs"),
        ("a.csv", "text,label\nhi,greet\nhello,greet", [], "only the category 'greet'"),
        ("a.csv", "text,label\nhi,greet\nbye,leave", ["--categories", 0], "from 2 to"),
        (
            "a.jsonl",
            '{"messages": [{"role": "user", "content": "hi"}, {"role": "assistant", "content": "yo"}]}',
            ["--categories", 9],
            "more than",
        ),
        (
            "a.jsonl",
            '{"messages": [{"role": "user", "content": "hi"}, {"role": "assistant", "content": "yo"}]}',
            [],
            "too few",
        ),
        ("a.csv", "text,label\nhi,greet\nbye,leave", ["--device", "abacus"], "not available"),
    ],
)
def test_bad_input_gets_a_message_and_makes_no_folder(cli, tmp_path, name, content, options, message):
    (tmp_path / name).write_text(content)
    finished = cli("train", tmp_path / name, "--out", tmp_path / "bot", *options)
    assert finished.status == 1
    assert message in finished.err
    assert not (tmp_path / "bot").exists()


def test_a_damaged_model_is_named(shop):
    encoder = next(shop.glob("exports/categories/encoder.*"))
    encoder.write_bytes(encoder.read_bytes()[:-10])
    with pytest.raises(ModelError, match=r"encoder.*damaged"):
        Bot.load(shop)


def test_a_newer_model_is_refused_with_both_versions_and_not_overwritten(shop, trained_shop, cli):
    manifest = shop / "exports" / "categories" / "manifest.json"
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | {"format": 99}))
    with pytest.raises(ModelError, match=r"version 99.*version 1"):
        Bot.load(shop)
    assert "version 99" in cli("train", trained_shop.parent / "logs.jsonl", "--out", shop).err


def test_a_key_word_that_no_file_may_hold_outlives_retrainings_that_lack_it(
    cli, tmp_path, write_logs, shop_conversations, shop_kinds
):
    asked = ["do you sell the zorbuk", "I want a zorbuk", "where is the zorbuk", "can I get a zorbuk"]
    gadget = [[turn, "Which colour of lamp would you like?", "all done, goodbye", "Goodbye!"] for turn in asked * 4]
    bot = tmp_path / "bot"
    cli("train", write_logs(tmp_path / "first.jsonl", shop_conversations(120) + gadget), "--out", bot)
    with (bot / "strategies" / f"{(name := name_of(bot, asked[0]))}.yaml").open("a") as file:
        file.write("# Edited.\n")
    newer = shop_conversations(60, seed=1, kinds={**shop_kinds, "voucher": VOUCHERS})
    others = [turn for turns, _ in (*shop_kinds.values(), VOUCHERS) for turn in turns]

    for files in [write_logs(tmp_path / "newer.jsonl", newer)], []:
        assert cli("train", *files, "--out", bot).status == 0

        classify = Bot.load(bot).classify
        assert {one.category for one in classify([*asked, "so I need a zorbuk please"])} == {name}
        assert name not in {one.best for one in classify(others)}
        assert "voucher" in name_of(bot, "can I use a voucher")
        assert not any(b"zorbuk" in file.read_bytes() for file in bot.rglob("*") if file.is_file())
