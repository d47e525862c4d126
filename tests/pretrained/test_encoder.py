"""`train --encoder`."""

import shutil
import subprocess
import sys
import sysconfig

import numpy as np
import pytest
import torch

from dialog_runtime import Bot
from dialog_runtime.chatlog import Exchange
from dialog_runtime.cli.main import main
from dialog_runtime.config.folder import CATEGORY_MODEL
from dialog_runtime.models.categories import CategoryModel
from dialog_training import loop
from dialog_training.categories.dataset import Dataset
from dialog_training.pretrained.sentences import SentenceModel
from dialog_training.pretrained.tuning import fine_tune
from dialog_training.sentence_table.talk import Talk


@pytest.fixture(scope="module")
def tuned(bert, trained_shop, tmp_path_factory, shop_kinds):
    """The shop trained again, with a strategy for one of its categories and examples for another."""
    folder = tmp_path_factory.mktemp("tuned")
    boots = Bot.load(shutil.copytree(trained_shop, folder / "bot")).classify(["do you sell boots"])[0].best
    (folder / "bot" / "strategies" / f"{boots}.yaml").write_text(f"category: {boots}\ntemplate: We have boots.")
    (folder / "refund.csv").write_text("text,label\n" + "".join(f"{turn},refund\n" for turn in shop_kinds["refund"][0]))
    files = [trained_shop.parent / "logs.jsonl", folder / "refund.csv"]
    assert main(["train", *map(str, files), "--out", str(folder / "bot"), "--encoder", str(bert)]) == 0
    return folder / "bot"


def test_it_learns_named_and_discovered_categories(tuned, shop_kinds):
    bot = Bot.load(tuned)
    found = {kind: {one.best for one in bot.classify(turns)} for kind, (turns, _) in shop_kinds.items()}
    assert found["refund"] == {"refund"}
    assert sum(map(len, found.values())) == len(set().union(*found.values())) == len(shop_kinds)
    assert bot.respond(shop_kinds["farewell"][0][0]).text in shop_kinds["farewell"][1]


@pytest.mark.parametrize("text", ["xqzt vrrp mlkj", "где моя посылка"])
def test_it_rejects_gibberish_and_other_scripts(tuned, text):
    assert Bot.load(tuned).classify([text])[0].category is None


def test_a_turn_scores_the_same_alone_and_in_a_batch_at_any_length(tuned):
    bot = Bot.load(tuned)
    texts = ["", "where is my parcel", "do you sell boots", "refund " * 250, "parcel refund"]
    for text, together in zip(texts, bot.classify(texts), strict=True):
        assert bot.classify([text])[0] == pytest.approx(together, abs=1e-4)


def test_the_transformer_has_a_say_only_where_the_fast_encoder_is_unsure(tuned):
    model, texts = CategoryModel(tuned / CATEGORY_MODEL), ["I want a refund", "parcel refund"]
    fast = model.encoder.score_all(texts)
    assert model.cascade.is_unsure(fast).tolist() == [False, True]

    sure, unsure = Bot.load(tuned).classify(texts)

    assert sure.out_of_scope == pytest.approx(np.exp(fast[0, -1]))
    assert unsure.out_of_scope != pytest.approx(np.exp(fast[1, -1]), rel=0.01)
    assert np.exp(model.cascade.revise(fast[1], texts[1])).sum() == pytest.approx(1, abs=1e-4)


def test_an_edited_category_is_kept(tuned, shop_kinds):
    assert {Bot.load(tuned).respond(turn).text for turn in shop_kinds["size"][0][:2]} == {"We have boots."}


def test_serving_imports_neither_torch_nor_transformers(tuned):
    script = (
        "import sys; from dialog_runtime import Bot;"
        "print(Bot.load(sys.argv[1]).respond('I want a refund').category,"
        " *sorted({'torch', 'transformers', 'tokenizers'} & set(sys.modules)))"
    )
    served = subprocess.run([sys.executable, "-c", script, tuned], capture_output=True, text=True, check=True)
    assert served.stdout.split() == ["refund", "tokenizers"]


def test_the_model_holds_no_path_of_the_machine_that_trained(tuned, bert):
    content = b"".join(file.read_bytes() for file in (tuned / CATEGORY_MODEL).iterdir())
    for path in (bert, sysconfig.get_path("purelib"), "sentences.py"):
        assert str(path).encode() not in content


def test_padding_changes_no_vector(bert):
    model, texts = SentenceModel(str(bert)), ["where is my parcel , well , the delivery is late", "bye"]
    alone = torch.cat([model(torch.tensor([model.read(text)])) for text in texts])
    assert torch.allclose(model.embed(texts, loop.Run()), alone, atol=1e-5)


@pytest.mark.parametrize("saves_before_death", [2, 4])
def test_a_resumed_run_ends_like_an_unbroken_one(bert, shop_kinds, tmp_path, monkeypatch, saves_before_death):
    rows = [(turn, number) for number, (turns, _) in enumerate(shop_kinds.values()) for turn in turns]
    turns = [Exchange(f"{start} {turn}") for turn, _ in rows for start in "abcdef"]
    targets = np.eye(len(shop_kinds) + 1, dtype=np.float32)[[number for _, number in rows]].repeat(6, axis=0)
    dataset = Dataset(turns, turns, targets, targets, np.full(len(turns), -1))

    def train(**run):
        no_names = dataset.subset(np.zeros(len(dataset), bool))
        return fine_tune(SentenceModel(str(bert)), dataset, no_names, Talk(), 3, loop.Run(**run)).states(turns)

    save, saved = loop._save, []

    def die_once(*arguments):
        save(*arguments)
        saved.append(arguments[-1])
        if len(saved) == saves_before_death:
            raise KeyboardInterrupt

    monkeypatch.setattr(loop, "_save", die_once)
    with pytest.raises(KeyboardInterrupt):
        train(checkpoints=tmp_path)
    resumed = train(checkpoints=tmp_path)
    assert saved == [1, 2, 3, 1, 2, 3]
    assert torch.equal(resumed, train())
    assert not torch.allclose(
        resumed[:, :-1], SentenceModel(str(bert)).embed([one.turn for one in turns], loop.Run()), atol=1e-4
    )
