"""The published model, at a tiny size."""

import pytest
import torch

from dialog_runtime import Bot
from dialog_runtime.chatlog import Exchange
from dialog_training import loop
from dialog_training.paper import training
from dialog_training.paper.models import Seq2Seq
from dialog_training.paper.transformer import Sizes

TINY = Sizes(width=48, feed_forward=64, heads=2, encoder_blocks=1)


def test_it_resumes_and_is_served_by_the_same_runtime(trained_shop, cli, tmp_path, monkeypatch, shop_kinds):
    monkeypatch.setattr(training, "Sizes", lambda: TINY)
    command = (
        "train",
        trained_shop.parent / "logs.jsonl",
        "--out",
        tmp_path / "bot",
        "--model",
        "paper",
        "--categories",
        8,
        "--epochs",
        30,
    )
    save, saved = loop._save, []

    def die_once(path, model, optimizers, epochs_done):
        save(path, model, optimizers, epochs_done)
        saved.append(epochs_done)
        if epochs_done == 2:
            raise KeyboardInterrupt

    monkeypatch.setattr(loop, "_save", die_once)
    assert cli(*command).status == 130
    assert cli(*command).status == 0
    assert saved == list(range(1, 31))
    assert not (tmp_path / "bot" / ".checkpoints").exists()

    bot = Bot.load(tmp_path / "bot")
    farewell, boots = (bot.respond(shop_kinds[kind][0][0]) for kind in ("farewell", "size"))
    assert farewell.category != boots.category
    assert farewell.text in shop_kinds["farewell"][1]
    assert bot.respond("xqzt vrrp mlkj").category is None
    assert len(cli("predict", tmp_path / "bot", command[1], "--field", "generated").out.splitlines()) == 360


def test_it_refuses_examples(diner, cli):
    assert "learns from logs alone" in cli("train", "--out", diner(), "--model", "paper").err


@pytest.mark.parametrize("turn", ["ping", "tick"])
def test_the_baseline_learns_to_answer(turn):
    answers = {"ping": "pong it is", "tick": "tock"}
    torch.manual_seed(0)
    model = Seq2Seq([Exchange(*pair) for pair in answers.items()] * 32, TINY)
    model.learn("baseline", 60, loop.Run())
    assert model.generate([turn]) == [answers[turn]]
