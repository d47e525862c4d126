"""Names, addresses and free text."""

import pytest

from dialog_runtime.text.words import MAX_MESSAGE_CHARS

WANTED = ["who", "home", "people"]


@pytest.fixture(scope="module")
def clerk(listener):
    return listener(
        {
            "who": {"type": "name", "before": ("addressed to",)},
            "home": {"type": "address"},
            "people": {"type": "number"},
            "city": {"values": ("Florence",)},
            "fault": {"type": "text"},
            "nickname": {"type": "text"},
        }
    )


@pytest.mark.parametrize(
    ("asked", "text", "value"),
    [
        ("who", "Pat Example here", "Pat Example"),
        ("who", "it's José García, thanks", "José García"),
        ("who", "my name is ngozi okafor", "ngozi okafor"),
        ("who", "Mary-Jane O'Hara", "Mary-Jane O'Hara"),
        ("who", "Florence", "Florence"),
        ("who", "李明", "李明"),
        ("home", "sure, it's 221b Baker Street. Thanks", "221b Baker Street"),
        ("home", "we live at 9 Rose Lane, Leeds LS1 4AB", "9 Rose Lane, Leeds LS1 4AB"),
        ("fault", "my laptop is broken", "my laptop is broken"),
        ("fault", "I'm locked out", "I'm locked out"),
        ("nickname", "my nickname is Bo", "Bo"),
    ],
)
def test_the_value_in_an_answer(clerk, asked, text, value):
    assert clerk.slots(text, asked=asked, wanted=WANTED) == {asked: value}


@pytest.mark.parametrize("asked", ["who", "home"])
@pytest.mark.parametrize("text", ["hang on a second", "can you repeat that", "what time do you close", "why?"])
def test_a_remark_is_no_answer(clerk, asked, text):
    assert clerk.slots(text, asked=asked, wanted=WANTED) == {}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a table for 4 under Jo Baker", {"people": 4, "who": "Jo Baker"}),
        ("I'm Sam and I live at 3 Hill Road", {"who": "Sam", "home": "3 Hill Road"}),
        ("a parcel addressed to imani", {"who": "imani"}),
        ("a table in Florence", {"city": "Florence"}),
        ("I want to chnage my address", {}),
    ],
)
def test_values_in_a_request(clerk, text, expected):
    assert clerk.slots(text, wanted=WANTED) == expected


def test_a_name_is_not_looked_for_unless_the_task_uses_it(clerk):
    assert clerk.slots("I'm Sam and I live at 3 Hill Road") == {}


@pytest.mark.parametrize(
    ("text", "changed"),
    [
        ("no, it's 14 Elm Street", {"home": "14 Elm Street"}),
        ("sorry, the name is Kim Rowe", {"who": "Kim Rowe"}),
        ("no its wrong", {}),
        ("Absolutely", {}),
    ],
)
def test_corrections(clerk, text, changed):
    slots = {"who": "Kim Roe", "home": "12 Elm Street"}
    assert clerk.slots(text, slots, wanted=WANTED) == slots | changed


def test_an_address_never_holds_a_secret(listener):
    bot = listener({"home": {"type": "address"}, "pin": {"pattern": r"\d{4}", "sensitive": True}})
    assert bot.slots("12 Elm Street, Ely 4821", asked="home") == {"home": "12 Elm Street, Ely 4821"}
    slots = bot.slots("12 Elm Street, Ely, pin 4821", asked="home")
    assert (slots["pin"], "4821" in slots.get("home", "")) == ("4821", False)


def test_without_a_model_a_name_is_the_whole_answer(listener):
    bot = listener({"who": {"type": "name"}}, language="ja")
    assert bot.slots("山田太郎です", asked="who") == {"who": "山田太郎"}


def test_the_longest_message_is_read_to_its_end(clerk):
    text = ("thank you " * MAX_MESSAGE_CHARS)[: MAX_MESSAGE_CHARS - 30] + ". My name is Ada Quill"
    assert clerk.slots(text, asked="who") == {"who": "Ada Quill"}
