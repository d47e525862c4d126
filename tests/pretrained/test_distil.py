"""`distil`, and `train --table`."""

import numpy as np
import pytest

from dialog_runtime import Bot
from dialog_runtime.cli.main import main
from dialog_training.loop import Run
from dialog_training.pretrained.sentences import SentenceModel
from dialog_training.sentence_table.table import read_table


@pytest.fixture(scope="module")
def table(bert, labelled, write_files, tmp_path_factory):
    folder = tmp_path_factory.mktemp("table")
    talk = write_files(folder / "talk", {"openings.txt": "well, it is {name},\n", "off-topic.txt": "zebras yawn\n"})
    words = ["distil", labelled, "--teacher", bert, "--out", folder / "table", "--sentences", 1500, "--talk", talk]
    assert main(list(map(str, words))) == 0
    return folder / "table"


def test_sums_of_rows_tell_which_sentences_the_teacher_finds_alike(table, bert, shop_kinds):
    texts, student = [turn for turns, _ in shop_kinds.values() for turn in turns], read_table(table)
    ours = np.array([student.vectors[ids].sum(axis=0) for ids in student.processor.encode(texts)])
    theirs = SentenceModel(str(bert)).embed(texts, Run()).numpy()
    pairs = np.triu_indices(len(texts), 1)
    assert np.corrcoef(np.corrcoef(ours)[pairs], np.corrcoef(theirs - theirs.mean(axis=0))[pairs])[0, 1] > 0.7


def test_a_bot_knows_the_words_of_its_table_that_no_example_has(table, cli, write_files, tmp_path):
    files = {
        "bot.yaml": "language: und",
        "strategies/parcel.yaml": "{category: parcel, examples: [where is my parcel, late parcel], template: Soon.}",
        "strategies/refund.yaml": "{category: refund, examples: [I want a refund, refund it], template: Done.}",
    }
    assert cli("train", "--out", write_files(tmp_path, files), "--table", table).status == 0
    assert Bot.load(tmp_path).respond("my parcel is late").text == "Soon."
    assert "▁goodbye".encode() in next(tmp_path.rglob("vocabulary.*")).read_bytes()


@pytest.mark.parametrize(
    ("options", "message"), [(["--sentences", 5], "--sentences takes"), (["--talk", "nowhere"], "no such folder")]
)
def test_bad_options_are_explained(cli, bert, labelled, tmp_path, options, message):
    finished = cli("distil", labelled, "--teacher", bert, "--out", tmp_path / "table", *options)
    assert finished.status == 1
    assert message in finished.err
    assert not (tmp_path / "table").exists()


def test_a_folder_without_a_table_is_refused(cli, labelled, tmp_path):
    finished = cli("train", labelled, "--out", tmp_path / "bot", "--table", tmp_path)
    assert finished.status == 1
    assert "sentence table" in finished.err
