"""A model that can't be used gets a message, and costs the earlier bot nothing."""

import pytest

from dialog_runtime import Bot


def cut_short(folder):
    (folder / "model.safetensors").write_bytes((folder / "model.safetensors").read_bytes()[:200])


def without_tokenizer(folder):
    for file in folder.glob("tokenizer*"):
        file.unlink()


@pytest.mark.parametrize("option", ["--encoder", "--teacher"])
def test_a_folder_that_is_not_there(cli, diner, tmp_path, option):
    bot = diner()
    finished = cli("train", "--out", bot, option, tmp_path / "nowhere")
    assert finished.status != 0
    assert f"{tmp_path / 'nowhere'}: no pretrained model can be loaded from this (there is no such" in finished.err
    assert Bot.load(bot).classify(["can you reserve a table"])[0].best == "book_table"


@pytest.mark.parametrize(
    ("changes", "damage", "message"),
    [
        ({}, cut_short, "no pretrained model can be loaded"),
        ({}, without_tokenizer, "tokenizer"),
        ({"max_position_embeddings": 16}, lambda folder: None, "fails on 128 tokens"),
    ],
)
def test_a_folder_with_an_unfit_model(cli, save_bert, labelled, tmp_path, changes, damage, message):
    damage(save_bert(tmp_path / "model", **changes))
    finished = cli("train", labelled, "--out", tmp_path / "bot", "--encoder", tmp_path / "model")
    assert finished.status != 0
    assert message in finished.err.partition("model: ")[2]
    assert not (tmp_path / "bot").exists()
