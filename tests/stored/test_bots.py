"""Bot folders and turn logs that earlier releases wrote."""

import json
from pathlib import Path

import pytest

BOTS = sorted((path.parents[1].name, path.name) for path in Path(__file__).parent.glob("format-*/bots/*"))
each_bot = pytest.mark.parametrize(("stored", "name"), BOTS, indirect=["stored"])
second_format = pytest.mark.parametrize("stored", ["format-2"], indirect=True)

# The first release took a value from small talk, for a later booking to use. That fault is not kept.
STRAY_VALUES = {"lovely weather today": {"day"}}


def recorded(stored, name):
    return json.loads((stored / "recorded" / f"{name}.json").read_text(encoding="utf-8"))


def assert_as_recorded(result, fields):
    for name, expected in fields.items():
        found = getattr(result, name)
        if isinstance(expected, float):  # Processors round differently.
            expected = pytest.approx(expected, abs=1e-3)
        assert (list(found) if name == "buttons" else found) == expected, f"{name} of {fields}"


@each_bot
def test_it_classifies_as_recorded_alone_and_in_a_batch(stored, load, name):
    bot, classified = load(stored / "bots" / name), recorded(stored, name)["classified"]
    for (text, fields), in_batch in zip(classified.items(), bot.classify(list(classified)), strict=True):
        assert_as_recorded(bot.classify([text])[0], fields)
        assert_as_recorded(in_batch, fields)


@each_bot
def test_it_answers_as_recorded(stored, load, name):
    for conversation in recorded(stored, name)["conversations"]:
        bot = load(stored / "bots" / name)
        strays = set()
        for turn in conversation:
            reply = bot.respond(text := turn.pop("user"), session="s", context={"user": "robin"})
            strays |= STRAY_VALUES.get(text, set())
            turn["slots"] = {slot: value for slot, value in turn["slots"].items() if slot not in strays}
            if not reply.top_categories:  # A plain answer is not classified.
                del turn["confidence"]
            assert_as_recorded(reply, turn)


def test_its_written_conversations_pass(bikes, cli):
    finished = cli("test", bikes)
    assert finished.status == 0, finished
    assert "2 passed" in finished.out


@pytest.mark.parametrize("logs", [[], ["logs.jsonl", "turns.jsonl"]], ids=["from the model alone", "with the turn log"])
def test_it_is_trained_again_and_keeps_its_categories(stored, bikes, load, cli, logs):
    (bikes / "strategies" / "seat.yaml").write_text(
        "category: seat\nexamples: [do you have a child seat, I need a seat for a toddler]\ntemplate: We have seats."
    )
    finished = cli("train", *[stored / name for name in logs], "--out", bikes)
    assert finished.status == 0, finished
    assert not logs or "Read 64 conversations with 189 pairs" in finished.out + finished.err
    answers = {
        "do you have a child seat": "We have seats.",
        "I want to hire a bike": "What sort of bike?",
        "when do you open?": "We open at eight.",
        "I want my deposit back": "The till deals with that (deposit_refund_return).",
        "my tyre is flat": "Which street are you on?",
    }
    bot = load(bikes)
    assert {text: bot.respond(text).text for text in answers} == answers


@second_format
def test_a_draft_can_be_taken_up_after_training_again(stored, load, cli):
    folder = stored / "bots" / "reasons"
    finished = cli("train", "--out", folder)
    assert finished.status == 0, finished
    draft = folder / "strategies" / "book_table.yaml"
    draft.write_text(draft.read_text().replace("draft: true", ""))
    assert load(folder).respond("I want to book a table").asked
