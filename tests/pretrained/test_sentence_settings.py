"""A folder that sentence-transformers saved is used as its files say."""

import json
import shutil

import pytest
import torch
from torch.nn import functional

from dialog_runtime import Bot, InputError
from dialog_runtime.config.folder import CATEGORY_MODEL
from dialog_runtime.models.categories import CategoryModel
from dialog_training.loop import Run
from dialog_training.pretrained.sentences import SentenceModel

POOLING, PROMPTS = "1_Pooling/config.json", "config_sentence_transformers.json"
QUERY = {"prompts": {"query": "q, ", "document": "d, "}, "default_prompt_name": None}
TEXTS = ["where is my parcel , well , the delivery is late", "bye"]


def modules(*kinds, first=""):
    paths = [first, *(f"{number}_{kind}" for number, kind in enumerate(kinds[1:], start=1))]
    return [{"type": f"sentence_transformers.models.{kind}", "path": paths.pop(0)} for kind in kinds]


@pytest.fixture
def saved(bert, tmp_path, write_files):
    def save(files, subfolder=""):
        shutil.copytree(bert, tmp_path / "model" / subfolder)
        files = {"modules.json": modules("Transformer", "Pooling", "Normalize", first=subfolder), **files}
        return str(write_files(tmp_path / "model", {name: json.dumps(value) for name, value in files.items()}))

    return save


def states(bert, text):
    plain = SentenceModel(str(bert))
    return plain.transformer(torch.tensor([plain.read(text)])).last_hidden_state[0]


@pytest.mark.parametrize(
    ("files", "prompt", "expected"),
    [
        ({POOLING: {"pooling_mode_cls_token": True, "pooling_mode_mean_tokens": False}}, "", lambda s: s[0]),
        ({POOLING: {"pooling_mode": "max"}}, "", lambda s: s.amax(0)),
        ({POOLING: {"pooling_mode": "lasttoken"}}, "", lambda s: s[-1]),
        ({POOLING: {"pooling_mode": "weightedmean"}}, "", lambda s: torch.arange(1.0, len(s) + 1) @ s),
        (
            {POOLING: {"pooling_mode": ["mean_sqrt_len_tokens", "mean"]}},
            "",
            lambda s: torch.cat([s.sum(0) / len(s) ** 0.5, s.mean(0)]),
        ),
        ({PROMPTS: QUERY}, "q, ", lambda s: s.mean(0)),
        ({PROMPTS: QUERY | {"default_prompt_name": "document"}}, "d, ", lambda s: s.mean(0)),
        ({PROMPTS: QUERY, POOLING: {"include_prompt": False}}, "q, ", lambda s: s[3:].mean(0)),
        ({PROMPTS: {"truncate_dim": 8}}, "", lambda s: s.mean(0)[:8]),
    ],
)
def test_vectors_follow_the_pooling_and_the_prompt(bert, saved, files, prompt, expected):
    wanted = functional.normalize(torch.stack([expected(states(bert, prompt + text)) for text in TEXTS]))
    assert torch.allclose(SentenceModel(saved(files)).embed(TEXTS, Run()), wanted, atol=1e-5)


def test_a_model_in_a_subfolder_that_asks_for_lower_case(bert, saved, tmp_path):
    folder = saved({"0_Transformer/sentence_bert_config.json": {"do_lower_case": True}}, "0_Transformer")
    file = tmp_path / "model/0_Transformer/tokenizer_config.json"
    file.write_text(json.dumps(json.loads(file.read_text()) | {"do_lower_case": False}))
    assert SentenceModel(str(file.parent)).read("BYE") == SentenceModel(folder).read("BYE")
    assert SentenceModel(folder).read("BYE") == SentenceModel(str(bert)).read("bye")
    (file.parent / "sentence_bert_config.json").unlink()
    assert SentenceModel(folder).read("BYE") != SentenceModel(folder).read("bye")


def test_the_served_model_pools_and_prompts_as_training_did(saved, labelled, shop_kinds, cli, tmp_path):
    pooling = {"pooling_mode": ["cls", "max", "lasttoken", "weightedmean"], "include_prompt": False}
    folder = saved({PROMPTS: QUERY, POOLING: pooling})
    assert cli("train", labelled, "--out", tmp_path / "bot", "--encoder", folder).status == 0
    featurizer = CategoryModel(tmp_path / "bot" / CATEGORY_MODEL).cascade.transformer.featurizer
    assert featurizer.ids("bye") == SentenceModel(folder).read("bye")
    bot = Bot.load(tmp_path / "bot")
    assert all({one.best for one in bot.classify(turns)} == {kind} for kind, (turns, _) in shop_kinds.items())


@pytest.mark.parametrize(
    ("files", "complaint"),
    [
        ({"modules.json": modules("Transformer", "Pooling", "Dense")}, "lists Transformer, Pooling, Dense, and only"),
        ({"modules.json": [{"type": "own.Transformer", "path": ""}]}, "lists own.Transformer"),
        ({POOLING: {"pooling_mode": "median"}}, "'median' pooling can't be served"),
        ({PROMPTS: ["query"]}, "no pretrained model can be loaded"),
    ],
)
def test_what_cannot_be_honoured_is_refused(saved, files, complaint):
    with pytest.raises(InputError, match=complaint):
        SentenceModel(saved(files))
