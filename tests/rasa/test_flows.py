"""The flows of Rasa 3.7 and later."""

from pathlib import Path

import pytest

from dialog_runtime import HookResult

BANK = Path(__file__).with_name("bank") / "data" / "all.yml"


@pytest.fixture
def say(imported):
    return imported(
        BANK.read_text(), check_funds=lambda call: HookResult(slots={"has_funds": call.slots["amount"] < 99})
    )


def test_a_flow_calls_rejects_loops_and_links(say):
    assert (say("/transfer"), say("My nest egg")) == (["From where?"], ["How much?"])
    assert say("0") == say("0") == ["More than nothing.", "How much?"]
    assert say("500") == say("400") == ["Not enough.", "How much?"]
    assert say("60") == ["There is a fee.", "Send 60 from savings?"]
    assert (say("yes"), say("no")) == (["send_money", "Another?"], ["Bye."])
    assert say.reply.slots == {"account": "savings", "has_funds": True}
    assert say("/transfer", "5", "no") == ["Stopped."]


def test_a_correction_is_checked_again_and_nothing_is_sent_twice(say):
    say("/transfer", "checking", "5")
    assert say("no, make it 500") == ["Not enough.", "How much?"]
    say("6", "yes")
    assert "send_money" not in say("make it 7") + say("no")


def test_a_yes_that_comes_with_a_change_sends_nothing(say):
    assert say("/transfer", "checking", "5", "yes, but make it 8") == ["Send 8 from checking?"]


def test_guards_keep_users_out(say):
    assert "Another?" not in say("/farewell") + say("/start_farewell")
    assert "From where?" not in say("/pick_account")


def test_a_condition_that_cannot_be_written_stops_the_flow_and_is_listed(say):
    say("/card_lost")
    assert say.reply.strategy == "fallback"
    assert 'slots.account matches "sav.*"' in say.report
    assert "pattern_completed" in say.report
