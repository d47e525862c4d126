"""A tiny random BERT in a folder, so that no test downloads anything."""

import csv
import string

import pytest
import torch
from transformers import BertConfig, BertModel, BertTokenizer

from dialog_runtime.text.words import words


@pytest.fixture(scope="session")
def save_bert(shop_kinds):
    known = sorted({word for turns, _ in shop_kinds.values() for turn in turns for word in words(turn.lower())})
    letters = [prefix + letter for prefix in ("", "##") for letter in string.ascii_lowercase]
    tokens = list(dict.fromkeys(["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *known, *letters, *",!{}"]))

    def save(folder, **changes):
        torch.manual_seed(0)
        sizes = {"hidden_size": 48, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 32}
        model = BertModel(BertConfig(vocab_size=len(tokens), **sizes, **changes))
        with torch.no_grad():
            model.get_input_embeddings().weight.mul_(10)  # Words outweigh their places, as after pretraining.
        model.save_pretrained(folder)
        BertTokenizer(vocab={token: number for number, token in enumerate(tokens)}).save_pretrained(folder)
        return folder

    return save


@pytest.fixture(scope="session")
def bert(save_bert, tmp_path_factory):
    return save_bert(tmp_path_factory.mktemp("bert"))


@pytest.fixture(scope="session")
def labelled(shop_kinds, tmp_path_factory):
    path = tmp_path_factory.mktemp("labelled") / "examples.csv"
    with path.open("w", newline="") as file:
        rows = [(turn, kind) for kind, (turns, _) in shop_kinds.items() for turn in turns]
        csv.writer(file).writerows([("text", "label"), *rows])
    return path
