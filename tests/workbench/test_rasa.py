from pathlib import Path

import pytest

from dialog_runtime import Bot
from dialog_runtime.cli.main import main
from dialog_runtime.config.folder import BotFolder

PROJECT = Path(__file__).with_name("rasa_project")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("rasa") / "bikes"
    assert main(["import", "rasa", str(PROJECT), "--out", str(folder)]) == 0
    return folder


@pytest.fixture
def say(folder):
    bot = Bot.load(folder)
    return lambda text: bot.respond(text, session="one")


def test_the_imported_bot_has_no_mistakes(folder, cli):
    assert cli("check", folder).status == 0


def test_responses_in_a_row_are_said_as_typed(say):
    assert say("hello").text == "Hello! We rent bikes: 18:30 {sharp} #1."


def test_retrieval_intents_and_the_fallback(say):
    assert say("what is the price").text == "Ten a day."
    assert say("is there an age limit").text == "From twelve years on."
    assert say("sing me a song").text == "Pardon?"


@pytest.mark.parametrize(("answer", "ending"), [("yes", ", with a helmet."), ("no", ".")])
def test_a_form_with_a_synonym_a_lookup_and_a_conditional_response(say, answer, ending):
    replies = [say(text).text for text in ("I want to rent a bike", "tiny", "Hull", answer)]
    assert replies == ["Which size?", "Where to?", "With a helmet?", f"A small bike to Hull{ending}"]


def test_roles_become_cues_and_a_rule_can_depend_on_a_slot(say):
    assert say("when do you open").text == "We open at nine."
    assert say("a big bike from York to Leeds").slots == {"size": "large", "origin": "York", "destination": "Leeds"}
    say("no")
    assert say("when do you open").text == "In Leeds we open at ten."


def test_buttons_keep_their_payloads(say):
    say("hello")
    assert say("Who are you?").data == {"image": "https://example.com/shop.png"}
    say("hello")
    reply = say("A big bike")
    assert (reply.text, reply.slots) == ("Where to?", {"size": "large"})


def test_a_custom_action_fails_until_it_is_ported(say):
    reply = say("where is my order C456")
    assert (reply.strategy, reply.slots) == ("error", {"order_id": "C456"})


def test_what_was_left_out_is_listed(folder):
    report = (folder / "NOT_IMPORTED.md").read_text()
    for name in (
        "action_check_order",
        "validate_bike_form",
        "Two steps",
        "utter_spare",
        "channels",
        "'helmet'",
        "'deny'",
    ):
        assert name in report
    assert "utter_booked" not in report


def test_a_rasa_2_form_keeps_its_mappings(tmp_path, write_files, cli):
    files = {
        "domain/forms.yml": """
            slots: {act: {type: text}}
            forms: {f: {required_slots: {act: [{type: from_text}]}}}
            responses: {utter_ask_act: [{text: Which act?}]}
        """,
        "data/all.yml": """
            nlu: [{intent: go, examples: "- go"}]
            rules: [{rule: r, steps: [{intent: go}, {action: f}]}]
        """,
    }
    assert (
        cli("import", "rasa", write_files(tmp_path / "old", files), "--out", tmp_path / "bot", "--no-train").status == 0
    )
    bot = BotFolder.read(tmp_path / "bot")
    assert (bot.settings.slots["act_slot"].type, bot.settings.slots["act_slot"].ask) == ("text", "Which act?")
    assert (bot.problems, bot.strategies[0].need, bot.strategies[0].hook) == ([], ("act_slot",), "submit_f")


def test_nothing_is_written_over_or_made_of_nothing(folder, tmp_path, cli):
    assert "exists already" in cli("import", "rasa", PROJECT, "--out", folder).err
    assert "no 'nlu' examples" in cli("import", "rasa", tmp_path, "--out", tmp_path / "bot").err
    assert not (tmp_path / "bot").exists()
