"""The English model that bots confirm with."""

import shutil

import pytest

from dialog_runtime.bundled_files import SHIPPED_MODELS
from dialog_runtime.chatlog import Message
from dialog_runtime.errors import ModelError
from dialog_runtime.models.acts import ActClassifier

FOLDER = SHIPPED_MODELS / "acts-en"
HISTORIES = [
    [],
    [Message("assistant", "Book The Copper Kettle for 4 at 19:30?")],
    [Message("user", "close my account"), Message("assistant", "This removes all of your data. Go ahead?")],
]
SAYINGS = {
    "affirm": [
        "yes",
        "yep",
        "YEAH!",
        "go ahead",
        "no problem, book it",
        "yes, and what's the phone number?",
        "why not",
    ],
    "negate": ["no", "nah", "not really", "no thanks, that's all", "don't book it", "that’s not right", "cancel"],
    "unclear": ["hmm", "maybe", "wait", "not sure", "xkcdqq", "ok wait", "I don't know"],
    "request": ["what's the address?", "how much is it", "is that ok?"],
    "request_alts": ["anything else?", "show me another one"],
    "inform": ["cheap thai in the north", "4", "yes but make it 8"],
    "thank_you": ["thanks", "that is all I need, thank you"],
    "goodbye": ["bye", "see you later"],
    "greet": ["hi", "good morning"],
}


@pytest.fixture(scope="module")
def model():
    return ActClassifier.load(FOLDER)


def test_it_knows_its_acts_and_its_language(model):
    assert (set(model.acts), model.language) == (set(SAYINGS), "en")


@pytest.mark.parametrize(("act", "text"), [(act, text) for act, texts in SAYINGS.items() for text in texts])
def test_casual_turns_with_and_without_a_question_before(model, act, text):
    assert [model.classify(text, history).name for history in HISTORIES] == [act] * len(HISTORIES)


@pytest.mark.parametrize(
    "text", ["", "   ", "\u200b", "\x00", "\ud800", "🚕🚕", "𠮷田駅まで", "{{ 7*7 }}", "x" * 1_000_000], ids=range(9)
)
def test_text_that_says_nothing_is_no_yes(model, text):
    for history in [*HISTORIES, [Message("assistant", text)]]:
        act = model.classify(text, history)
        assert act.name != "affirm"
        assert 0 < act.confidence <= 1


def test_a_missing_or_damaged_folder_is_a_model_error(tmp_path):
    with pytest.raises(ModelError, match="no trained model of acts"):
        ActClassifier.load(tmp_path)
    copy = shutil.copytree(FOLDER, tmp_path / "copy")
    next(copy.glob("*.onnx")).write_bytes(b"cut short")
    with pytest.raises(ModelError, match="damaged"):
        ActClassifier.load(copy)
