"""A model of release 0.2.0 may hold what a customer told, and questions that must not be asked."""

import json

import pytest

from dialog_runtime import Bot
from dialog_runtime.models.folder import ModelFolder, to_json, write_model

SECRETS = ["sertraline", "larkspur", "four one one", "biscuit"]


@pytest.fixture
def old_shop(shop):
    """The shop's model as that release could have written it. The category of boots has the secrets."""
    name, path = Bot.load(shop).classify(["do you sell boots"])[0].best, shop / "exports" / "categories"
    folder = ModelFolder.open(path, kind="categories")
    files = {file: folder.read(file) for file in folder.checksums if file != "settings.json"}
    settings = json.loads(json.dumps(folder.settings).replace(f'"{name}"', '"boots_sertraline"'))
    del settings["screened"]
    boots = next(one for one in settings["categories"] if one["name"] == "boots_sertraline")
    prying = ["What was your first school?", "Would you like more sertraline?"]
    boots.update(replies=[*prying, *boots["replies"]], patterns=[*prying, *boots["patterns"]])
    turns = json.loads(files["turns.json"])
    turns["boots_sertraline"] = [*turns.pop(name), "biscuit", "boots, card four one one one"]
    turns["boots_sertraline"] += [f"boots and sertraline to larkspur close{'!' * count}" for count in range(6)]
    write_model(path, kind="categories", settings=settings, files=files | {"turns.json": to_json(turns)})
    (shop / "strategies" / f"{name}.yaml").unlink()
    return shop


def test_its_prying_questions_are_not_asked(old_shop):
    reply = Bot.load(old_shop).respond("do you sell boots")
    assert reply.strategy == "retrieval"
    assert "school" not in reply.text


@pytest.mark.parametrize("with_logs", [False, True])
def test_retraining_carries_no_secret_forward(old_shop, trained_shop, cli, with_logs):
    assert cli("train", *[trained_shop.parent / "logs.jsonl"] * with_logs, "--out", old_shop).status == 0
    stored = b"".join(file.name.encode() + file.read_bytes() for file in old_shop.rglob("*") if file.is_file())
    assert [secret for secret in SECRETS if secret.encode() in stored] == []
    assert "size" in Bot.load(old_shop).respond("do you sell boots").text


def test_an_edited_category_with_no_stored_turn_asks_for_the_logs(old_shop, cli, write_files):
    folder = ModelFolder.open(old_shop / "exports" / "categories", kind="categories")
    files = {file: folder.read(file) for file in folder.checksums if file != "settings.json"}
    files["turns.json"] = to_json(json.loads(files["turns.json"]) | {"boots_sertraline": []})
    write_model(folder.path, kind="categories", settings=folder.settings, files=files)
    write_files(old_shop, {"strategies/boots.yaml": "category: boots_sertraline\ntemplate: We have boots."})
    finished = cli("train", "--out", old_shop)
    assert (finished.status, "Name the logs again" in finished.err) == (1, True)
