"""Awkward messages, from the text to the reply."""

from datetime import UTC, datetime

import pytest

from dialog_runtime import InputError

FALLBACK = "Sorry, I didn't follow that."
TOWNS = {"values": ["Leeds", "York", "𠮷田駅"]}
JOURNEY = {"origin": TOWNS | {"ask": "From where?"}, "destination": dict(TOWNS)}


@pytest.mark.parametrize("text", ["", "  \n", "\u200b", "\0", "\ud83d"], ids=ascii)
def test_an_empty_message_changes_nothing(booking, text):
    assert booking(text).text == FALLBACK
    before = booking("thai food in the north", "book it", "4")
    after = booking(*[text] * 4)
    assert (after.slots, after.asked) == (before.slots, "day")


def test_a_huge_message_is_refused_and_a_long_one_answered(confirming):
    with pytest.raises(InputError, match="10,000"):
        confirming("please " * 5000)
    assert confirming("please " * 1400).slots["people"] == 4


@pytest.mark.parametrize(("text", "value"), [("🚕🚕 to Leeds", "Leeds"), ("𠮷田駅まで", "𠮷田駅")])
def test_spans_point_into_the_text_as_typed(chat, text, value):
    reply = chat("need: [destination]\ntemplate: Off we go.", slots=JOURNEY)("run the trial", text)
    assert [(one.slot, text[one.start : one.end]) for one in reply.mentions] == [("destination", value)]


@pytest.mark.parametrize(
    "text", ["who painted the ceiling of the Sistine Chapel?", "why do swallows migrate south before winter begins?"]
)
def test_an_unknown_subject_gets_the_fallback(booking, text):
    reply = booking(text)
    assert (reply.text, reply.category, reply.strategy, reply.slots) == (FALLBACK, None, "fallback", {})


def test_tomorrow_is_where_the_user_is(chat):
    say = chat(now=datetime(2026, 3, 1, 20, tzinfo=UTC))
    assert say("tomorrow at 9am", timezone="Asia/Kolkata").slots == {"day": "2026-03-03", "time": "09:00"}
    assert say("tomorrow at 9am", session="london").slots["day"] == "2026-03-02"


@pytest.mark.parametrize("text", ["in 900000 years", "may I have a second pizza"])
def test_what_is_no_date(booking, text):
    assert "day" not in booking("thai food in the north", "book it", "4", text).slots


def test_negation(booking):
    assert booking("not Monday, make it Thursday").slots == {"day": "2026-03-05"}
    assert booking("thai food in the north", "anything but Thai").slots.get("food") != "thai"


def test_a_destination_is_not_the_origin(chat):
    say = chat("need: [destination, origin]\ntemplate: Off we go.", slots=JOURNEY)
    reply = say("run the trial", "a coach to York")
    assert (reply.slots, reply.text) == ({"destination": "York"}, "From where?")


@pytest.mark.parametrize("opening", [["thai food in the north", "book it", "4"], ["4 people"]])
def test_a_value_past_the_limit_is_refused_with_the_reason(chat, opening):
    reply = chat(slots={"people": {"type": "number", "max": 8}})(*opening, "make it 30")
    assert (reply.strategy, reply.slots["people"]) == ("refusal", 4)
    assert "8" in reply.text


def test_zero_is_an_answer(chat):
    say = chat("need: [children]\ntemplate: '{{ children }} children.'", slots={"children": {"type": "number"}})
    assert say("run the trial", "zero").text == "0 children."


def test_near_misses_are_no_match(chat):
    say = chat("need: [order]\ntemplate: Found.", slots={"order": {"values": ["ORD-1234"]}})
    assert say("find me a restaurant", "no").slots == {}
    assert say("run the trial", "ORD-1235", session="other").slots == {}


def test_a_typo_is_forgiven(booking):
    assert booking("find me a restaurant", "centre", "itallian").text.startswith("Baker's Yard")


@pytest.mark.parametrize(("language", "day"), [("en", "2026-05-04"), ("en-US", "2026-04-05")])
def test_the_region_in_bot_yaml_decides_how_dates_are_read(chat, language, day):
    assert chat(settings={"language": language})("book a table on 4/5").slots["day"] == day
