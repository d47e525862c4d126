"""A whole project, imported and trained."""

from pathlib import Path

import pytest

from dialog_runtime import Bot
from dialog_runtime.config.folder import BotFolder

PROJECT = Path(__file__).with_name("bikes")


def test_the_imported_bot_has_no_mistakes_and_passes_the_projects_test_stories(bikes, cli):
    assert cli("check", bikes).status == cli("test", bikes).status == 0


@pytest.mark.parametrize(
    ("right", "wrong"),
    [("- Sure?", "- Really?"), ("- (action_delete)", "- Sure?"), ("asking: bike_form", "asking: none")],
)
def test_a_test_story_can_fail(bikes, cli, tmp_path, right, wrong):
    (tmp_path / "wrong.yaml").write_text((bikes / "tests" / "stories.yaml").read_text().replace(right, wrong))
    assert cli("test", bikes, tmp_path / "wrong.yaml").status == 1


def test_responses_in_a_row_are_said_as_typed(say):
    assert say("hello") == ["Hello!", "We rent bikes: 18:30 {sharp} #1."]


def test_retrieval_intents_and_the_fallback(say):
    assert say("what is the price") == ["Ten a day."]
    assert say("is there an age limit") == ["From twelve years on."]
    assert say("sing me a song") == ["Pardon?"]


@pytest.mark.parametrize(
    ("texts", "reply"),
    [
        (["hi", "ok"], "Pardon?"),
        (["/affirm"], "Pardon?"),
        (["delete my account", "ok"], "action_delete"),
        (["delete my account", "yep, go ahead"], "action_delete"),
        (["delete my account", "absolutely right"], "action_delete"),
        (["delete my account", "nah"], "It stays."),
        (["delete my account", "hi", "ok"], "Pardon?"),
        (["delete my account", "yes", "yes"], "Pardon?"),
    ],
)
def test_a_yes_counts_only_right_after_its_question(say, texts, reply):
    assert say(*texts) == [reply]


@pytest.mark.parametrize("answer", ["ok, but not today", "sure, if I get a refund", "ok wait"])
def test_what_only_looks_like_a_yes_runs_no_action(say, answer):
    assert "action_delete" not in say("delete my account", answer)


@pytest.mark.parametrize(("answer", "ending"), [("yes", ", with a helmet."), ("/deny", ".")])
def test_a_form_with_a_synonym_a_lookup_and_a_conditional_response(say, answer, ending):
    replies = [say(text) for text in ("I want to rent a bike with a helmet", "tiny", "Hull", answer)]
    assert replies == [["Which size?"], ["Where to?"], ["With a helmet?"], [f"A small bike to Hull{ending}"]]


def test_a_finished_form_asks_afresh_and_its_slots_last_until_then(say):
    assert say("when do you open") == ["We open at nine."]
    say("a big bike from York to Leeds")
    assert say.reply.slots == {"size": "large", "origin": "York", "destination": "Leeds"}
    assert say("no", "when do you open") == ["In Leeds we open at ten."]
    assert say("rent me a large bike") == ["Where to?"]


def test_a_form_takes_no_answer_that_the_project_would_not(say):
    assert say("I want to rent a bike", "I don't care")[-1] == "Which size?"
    assert say("small", "Hull", "skip")[-1] == "With a helmet?"


def test_annotations_become_marks(bikes):
    assert "a bike from [Leeds](origin) to [York](destination)" in (bikes / "strategies/order_bike.yaml").read_text()


def test_buttons_keep_their_payloads(say):
    say("hello", "Who are you?")
    assert say.reply.data == {"image": "https://example.com/shop.png"}
    assert (say("hello", "A big bike"), say.reply.slots) == (["Where to?"], {"size": "large"})


def test_a_custom_action_fails_until_it_is_ported(bikes):
    reply = Bot.load(bikes).respond("where is my order C456")
    assert (reply.strategy, reply.slots) == ("error", {"order_ref": "C456"})


def test_a_rasa_2_project_in_several_files(tmp_path, write_files, cli):
    files = {
        "domain/forms.yml": "forms: {f: {act: [{type: from_text, not_intent: go}]}}",
        "domain/more/slots.yaml": "slots: {act: {type: text}}\nresponses: {utter_ask_act: [{text: Which act?}]}",
        "data/all.yml": """
            nlu: [{intent: go, examples: "- go"}]
            rules: [{rule: r, steps: [{intent: go}, {action: f}]}]
        """,
    }
    project = write_files(tmp_path / "old", files)
    assert cli("import", "rasa", project, "--out", tmp_path / "bot", "--no-train").status == 0
    bot = BotFolder.read(tmp_path / "bot")
    slot = bot.settings.slots["act_slot"]
    assert (bot.problems, slot.type, slot.ask, slot.interruptions) == ([], "text", "Which act?", ("go",))


def test_nothing_is_written_over_or_made_of_nothing(bikes, tmp_path, cli):
    assert "exists already" in cli("import", "rasa", PROJECT, "--out", bikes).err
    assert "no 'nlu' examples" in cli("import", "rasa", tmp_path, "--out", tmp_path / "bot").err
    assert not (tmp_path / "bot").exists()
