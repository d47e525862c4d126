"""`train-acts` and `augment`, end to end."""

import re
from dataclasses import replace

import pytest

from dialog_runtime.chatlog import Message
from dialog_runtime.cli.main import main
from dialog_runtime.logs.reader import read_conversations
from dialog_runtime.models.acts import KIND, ActClassifier
from dialog_runtime.models.folder import ModelFolder, write_model
from dialog_training.acts import pipeline
from dialog_training.acts.corpus import prepare
from dialog_training.acts.recipe import PAPER
from dialog_training.loop import Run

PRIVATE = re.compile(r"(?i)zq\w|wick|07700|9001")


@pytest.fixture(scope="module")
def folder(source, recipe, tmp_path_factory):
    path = tmp_path_factory.mktemp("acts")
    pipeline.train_acts(source, path, recipe, Run())
    return path


def test_the_model_reads_the_turn_and_the_line_before_it(folder):
    model = ActClassifier.load(folder)
    assert model.acts == ("affirm", "inform", "negate", "request")
    assert [model.classify(text).name for text in ("yes please", "no thanks")] == ["affirm", "negate"]
    assert model.classify("right", [Message("assistant", "shall we go on?")]).name == "affirm"
    assert model.classify("right", [Message("assistant", "which side, left or right?")]).name == "inform"


def test_later_messages_and_labels_change_nothing(folder, source):
    model, messages = ActClassifier.load(folder), source.conversations[0]
    acts = model.classify_conversation(messages)
    assert acts == [model.classify(m.content, messages[:index], role=m.role) for index, m in enumerate(messages)]
    assert acts[:3] == model.classify_conversation([message._replace(act=None) for message in messages[:3]])


def test_the_share_of_generated_turns_is_the_best_on_the_held_out_slice(folder):
    training = ModelFolder.open(folder, kind=KIND).settings["training"]
    trials = training["held_out_f1_by_share"]
    assert list(trials) == ["0.0", "0.1", "0.3"]
    assert trials[str(training["generated_share"])] == max(trials.values())


def test_the_folder_holds_no_private_word_and_no_checkpoint(folder, source, recipe):
    assert len(list(folder.iterdir())) == 4
    vocabulary = ModelFolder.open(folder, kind=KIND).read("vocabulary.model").decode(errors="ignore")
    assert not PRIVATE.search(vocabulary)
    assert b"Zqbxawick" in prepare(replace(source, public=True), recipe).featurizer.vocabulary


def test_an_interrupted_run_resumes_to_the_same_model(folder, source, recipe, tmp_path, monkeypatch):
    def interrupt(*arguments):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(pipeline, "try_shares", interrupt)
        pipeline.train_acts(source, tmp_path, recipe, Run())
    assert list(tmp_path.glob(".act-checkpoints/*/generator.pt"))
    pipeline.train_acts(source, tmp_path, recipe, Run())
    assert (tmp_path / "manifest.json").read_text() == (folder / "manifest.json").read_text()


def test_two_japanese_turns_are_enough(write_log, tmp_path, capsys):
    log = write_log([[Message("user", "はい、お願いします", "affirm"), Message("user", "いいえ、結構です", "negate")]])
    assert main(["train-acts", log, "--out", str(tmp_path / "model"), "--language", "ja"]) == 0
    assert "too few turns" in capsys.readouterr().out
    model = ActClassifier.load(tmp_path / "model")
    assert (model.language, model.classify("はい、お願いします").name) == ("ja", "affirm")
    assert model.classify("いいえ、結構です").name == "negate"


def test_the_papers_design_trains_and_exports(source, recipe, tmp_path):
    paper = replace(recipe, window=PAPER.window, shares=(0.0,), generated_first=True)
    pipeline.train_acts(source, tmp_path, paper, Run())
    assert ActClassifier.load(tmp_path).classify("Where is it?").name == "request"


def test_augment_writes_labelled_turns_without_private_words(write_log, source, tmp_path):
    out = tmp_path / "more.jsonl.gz"
    named = [
        [m._replace(role="Zqawick") if m.role == "user" else m for m in messages] for messages in source.conversations
    ]
    assert main(["augment", write_log(named), "--out", str(out), "--count", "80", "--favour-rare"]) == 0
    written = list(read_conversations(out))
    assert len(written) == 80
    assert {messages[-1].act for messages in written} == {"affirm", "inform", "negate", "request"}
    assert not any(message.act for messages in written for message in messages[:-1])
    assert not PRIVATE.search(str(written))


@pytest.mark.parametrize(
    ("acts", "words", "complaint"),
    [
        ([None, ""], ["train-acts"], "log.jsonl: there is no message with an 'act'"),
        (["affirm", "affirm"], ["train-acts"], "only the act 'affirm'"),
        ([str(number) for number in range(501)], ["train-acts"], "the limit is 500"),
        (["a", "b"], ["train-acts", "--mix", "nan"], "--mix takes shares"),
        (["a", "b"], ["train-acts", "--device", "tpu"], "--device cpu"),
        (["a", "b"], ["augment", "--count", "0"], "Ask for 1 to"),
    ],
)
def test_bad_input_is_explained_and_nothing_is_written(acts, words, complaint, write_log, tmp_path, capsys):
    log = write_log([[Message("user", "hello", act) for act in acts]])
    assert main([words[0], log, *words[1:], "--out", str(tmp_path / "out")]) == 1
    assert complaint in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


def test_other_work_is_not_overwritten(write_log, source, tmp_path, capsys):
    log = write_log(source.conversations)
    write_model(tmp_path / "other", kind="categories", settings={}, files={})
    assert main(["train-acts", log, "--out", str(tmp_path / "other")]) == 1
    assert main(["train-acts", log, "--out", log]) == 1
    assert main(["augment", log, "--out", log]) == 1
    assert capsys.readouterr().err.count("another") == 3
    assert list(read_conversations(tmp_path / "log.jsonl")) == source.conversations
