"""`train --teacher`."""

import random
import shutil
from functools import partial

import pytest

from dialog_runtime import Bot
from dialog_runtime.cli.main import main
from dialog_runtime.config.folder import CATEGORY_MODEL
from dialog_runtime.models.categories import CategoryModel
from dialog_runtime.text.words import words
from dialog_training.categories.pieces import Pieces
from dialog_training.pretrained.teaching import variants_of
from dialog_training.sentence_table.table import shipped_table


@pytest.fixture(scope="module")
def student(bert, labelled, write_files, made_once):
    def train(language, folder):
        write_files(folder, {"bot.yaml": f"language: {language}"})
        assert main(["train", str(labelled), "--out", str(folder), "--teacher", str(bert), "--epochs", "6"]) == 0

    return lambda language: made_once(f"student-{language}", partial(train, language))


@pytest.mark.parametrize("language", ["en", "und"])
def test_the_student_is_the_fast_encoder(student, shop_kinds, language):
    assert CategoryModel(student(language) / CATEGORY_MODEL).folder.settings["reader"]["kind"] == "bag"
    bot = Bot.load(student(language))
    for kind, (turns, _) in shop_kinds.items():
        assert {one.category for one in bot.classify(turns)} == {kind}
    assert bot.classify(["xqzt vrrp mlkj"])[0].category is None


def test_retraining_does_not_quietly_drop_the_teacher(cli, student, labelled, tmp_path):
    shutil.copytree(student("und"), tmp_path, dirs_exist_ok=True)
    refused = cli("train", labelled, "--out", tmp_path)
    assert refused.status != 0
    assert "was trained with --teacher. Give that again, or --plain" in refused.err
    assert cli("train", labelled, "--out", tmp_path, "--plain").status == 0
    assert cli("train", labelled, "--out", tmp_path).status == 0


def test_it_teaches_from_logs(cli, bert, trained_shop, shop_kinds, tmp_path):
    logs = trained_shop.parent / "logs.jsonl"
    assert cli("train", logs, "--out", tmp_path, "--teacher", bert, "--epochs", 1).status == 0
    found = Bot.load(tmp_path).classify([turns[0] for turns, _ in shop_kinds.values()])
    assert len({one.category for one in found} - {None}) == len(shop_kinds)


def test_variants_bring_in_related_words_but_no_withheld_one():
    def new_words(withheld):
        pieces = Pieces(["i need a doctor"], [], shipped_table("en"), withheld=withheld)
        (variants,) = variants_of(["i need a doctor"], pieces, 900, random.Random(0)).values()
        return {word for text in variants for word in words(text)}

    assert "physician" in new_words(set())
    assert "physician" not in new_words({"physician"})


def test_variants_need_no_spaces():
    turn = "駅に近い宿を探しています"
    variants = variants_of([turn], Pieces([turn], [], None, withheld=set()), 9, random.Random(0))[turn]
    assert len(variants) > 3
    assert all(set(text) <= set(turn) for text in variants)
