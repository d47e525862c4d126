"""Telling slots apart by cues, questions and groups."""

import pytest

from dialog_runtime.config.slot_spec import DONT_CARE

CITIES = {"values": ("York", "Leeds")}
AREAS = {"values": ("north", "south")}


@pytest.fixture(scope="module")
def coach(listener):
    return listener(
        {
            "origin": CITIES,
            "destination": CITIES,
            "leave": {"type": "time", "before": ("leave", "after", "leave ... by")},
            "arrive": {"type": "time", "before": ("arrive", "by", "arrive ... by")},
        }
    )


@pytest.mark.parametrize(
    ("text", "context", "expected"),
    [
        ("a coach to York", {"wanted": ["origin", "destination"]}, {"destination": "York"}),
        ("to York from Leeds", {}, {"origin": "Leeds", "destination": "York"}),
        ("Leeds to York", {}, {"origin": "Leeds", "destination": "York"}),
        ("I want to leave Leeds", {}, {"origin": "Leeds"}),
        ("Leeds", {"asked": "origin"}, {"origin": "Leeds"}),
        ("to Leeds", {"asked": "origin"}, {"destination": "Leeds"}),
        ("Leeds", {"previous_reply": "Sure. Where are you going?"}, {"destination": "Leeds"}),
        ("Leeds", {}, {}),
        ("leave the office by 5pm", {}, {"leave": "17:00"}),
        (
            "leave after 9am and arrive in York by 11am",
            {},
            {"leave": "09:00", "arrive": "11:00", "destination": "York"},
        ),
    ],
)
def test_slots_with_the_same_values(coach, text, context, expected):
    assert coach.slots(text, **context) == expected


def test_spans_survive_emoji(coach):
    text = "🚕🚕 to Leeds"
    assert [text[mention.start : mention.end] for mention in coach.read(text).mentions] == ["Leeds"]


@pytest.fixture(scope="module")
def town(listener):
    places = ("hotel.name", "cafe.name")
    return listener(
        {
            "hotel.name": {"values": ("Harbour Hotel", "Mill Lodge"), "take_offers": True, "group_words": ("room",)},
            "hotel.area": AREAS,
            "hotel.people": {"type": "number"},
            "cafe.name": {"values": ("Blue Kettle",)},
            "cafe.area": AREAS,
            "cafe.people": {"type": "number"},
            "cafe.time": {"type": "time"},
            "taxi.from": {"same_as": places},
            "taxi.to": {"same_as": places},
            "taxi.time": {"type": "time", "same_as": {"cafe.time": ("in time",)}},
        }
    )


@pytest.mark.parametrize(
    ("messages", "expected"),
    [
        (["I need a room", "in the north", "for 2"], {"hotel.area": "north", "hotel.people": 2}),
        (["a hotel in the north and a cafe in the south"], {"hotel.area": "north", "cafe.area": "south"}),
        (["a hotel please", "a cafe near the hotel, south"], {"cafe.area": "south"}),
        (["a hotel", "Blue Kettle for 3"], {"cafe.name": "Blue Kettle", "cafe.people": 3}),
        (["a hotel up north", "a cafe in the same area"], {"hotel.area": "north", "cafe.area": "north"}),
        (["a hotel up north", "a cafe, any area"], {"hotel.area": "north", "cafe.area": DONT_CARE}),
        (["a taxi to the Harbour Hotel"], {"taxi.to": "Harbour Hotel"}),
        (["a hotel", ("Mill Lodge is nice.", "great, book it")], {"hotel.name": "Mill Lodge"}),
        (["a hotel", ("Mill Lodge is nice.", "ok, is there another?")], {}),
        (["a hotel", ("Mill Lodge is nice.", "no, don't book it")], {}),
        (["a hotel", ("Mill Lodge or Harbour Hotel?", "yes")], {}),
        (["north"], {}),
    ],
)
def test_groups(town, messages, expected):
    assert town.conversation(*messages) == expected


@pytest.mark.parametrize("journey", ["from the hotel to the cafe", "between the two places"])
def test_references_to_other_groups(town, journey):
    slots = town.conversation("Mill Lodge", "Blue Kettle at 3pm", f"a taxi {journey}, to get there in time")
    assert (slots["taxi.from"], slots["taxi.to"], slots["taxi.time"]) == ("Mill Lodge", "Blue Kettle", "15:00")


def test_the_form_decides_the_group(town):
    assert town.slots("north", asked="cafe.area", group="hotel") == {"cafe.area": "north"}
    assert town.slots("north", wanted=["cafe.area"], group="hotel") == {"cafe.area": "north"}
    assert town.slots("a hotel up north", wanted=["cafe.area"], group="cafe") == {"hotel.area": "north"}


@pytest.fixture(scope="module")
def desk(listener):
    return listener(
        {
            "name": {"type": "text", "before": ("my name is", "under the name")},
            "order": {"pattern": r"ORD-\d{4}"},
            "parking": {"type": "yes/no"},
            "people": {"type": "number"},
            "area": AREAS,
        }
    )


@pytest.mark.parametrize(
    ("text", "asked", "expected"),
    [
        ("yes please", "parking", {"parking": True}),
        ("nope", "parking", {"parking": False}),
        ("no idea", "parking", {}),
        ("yes", None, {}),
        ("with parking", None, {"parking": True}),
        ("I don't need parking", None, {"parking": False}),
        ("do they have parking?", None, {}),
        ("it's ord-1234.", "people", {"order": "ORD-1234"}),
        ("ＯＲＤ－１２３４", None, {"order": "ORD-1234"}),
        ("ORD-12345", None, {}),
        ("gate {B} {{ 7*7 }} row 0[2]", "name", {"name": "gate {B} {{ 7*7 }} row 0[2]"}),
        ("It's Ana O'Neil, thanks", "name", {"name": "Ana O'Neil"}),
        ("Tom North", "name", {"name": "Tom North"}),
        ("Lee, and make it 8", "name", {"name": "Lee", "people": 8}),
        ("actually make it 8", "name", {"people": 8}),
        ("  ", "name", {}),
        ("Hi. Book under the name Kim Roe for 3. Thanks", None, {"name": "Kim Roe", "people": 3}),
    ],
)
def test_yes_no_patterns_and_free_text(desk, text, asked, expected):
    assert desk.slots(text, asked=asked) == expected


def test_another_language_gets_values_digits_patterns_and_text(listener):
    bot = listener(
        {
            "город": {"values": ("Москва", "दिल्ली", "กรุงเทพ")},
            "места": {"type": "number", "max": "9"},
            "время": {"type": "time"},
            "код": {"pattern": r"[A-Z]\d\d"},
            "имя": {"type": "text"},
        },
        language="ru",
    )
    expected = {"город": "Москва", "время": "18:30", "код": "B12", "места": 4}
    assert bot.slots("МОСКВА, 18:30, B12, 4 билета", asked="места") == expected
    assert [bot.slots(text)["город"] for text in ("मुझे दिल्ली जाना", "ไปกรุงเทพครับ")] == ["दिल्ली", "กรุงเทพ"]
    assert bot.slots("Анна", asked="имя") == {"имя": "Анна"}
    assert bot.read("12", asked="места").mentions[0].reason == "≤ 9"
