"""Which slot a value is for, and whether it is wanted. None of these sentences is in the model's data."""

import pytest

from dialog_runtime.bundled_files import SHIPPED_MODELS
from dialog_runtime.config.specs import FallbackSpec

PORTS = {"values": ("Calais", "Hull")}
DATE = {"type": "date"}


@pytest.mark.parametrize(
    "text",
    [
        "non-thai food",
        "I'm allergic to thai",
        "I'm sick of thai",
        "a non thai restaurant would be best",
        "honestly we are all tired of thai",
        "my husband can't eat thai",
        "we'd rather avoid thai food",
    ],
)
def test_a_value_is_ruled_out_in_many_words(restaurant, text):
    assert restaurant.slots(text, {"food": "thai"}) == {}


@pytest.mark.parametrize(
    "text", ["no worries, thai is fine", "they want thai", "I can't decide, maybe thai", "is there any thai food?"]
)
def test_a_negative_word_elsewhere_rules_nothing_out(restaurant, text):
    assert restaurant.slots(text) == {"food": "thai"}


@pytest.mark.parametrize(
    ("language", "text"), [("es", "no quiero thai"), ("de", "bitte kein Thai"), ("fr", "je ne veux pas de thaï")]
)
def test_languages_without_a_model_rule_values_out_by_phrase(listener, language, text):
    assert listener({"food": {"values": ("thai",)}}, language=language).slots(text, {"food": "thai"}) == {}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a crossing from Hull", {"from_port": "Hull"}),
        ("we sail to Calais out of Hull", {"from_port": "Hull", "to_port": "Calais"}),
        ("coming back on Friday", {"return_day": "2026-03-06"}),
        ("we return on Friday and leave tomorrow", {"departure_day": "2026-03-03", "return_day": "2026-03-06"}),
    ],
)
def test_a_slot_is_known_by_the_words_of_its_name(listener, text, expected):
    slots = {"from_port": PORTS, "to_port": PORTS, "departure_day": DATE, "return_day": DATE}
    assert listener(slots).slots(text, wanted=list(slots)) == expected


@pytest.mark.parametrize("text", ["Yes please, go on", "Yes. What does it cost?", "No I sail later"])
def test_a_listed_yes_or_no_answers_only_its_own_question(listener, text):
    bot = listener({"cabin": {"values": {"yes": ("berth",), "no": ()}}, "port": PORTS})
    assert bot.slots(text, asked="port", wanted=["port", "cabin"]) == {}
    assert bot.slots(text, asked="cabin") == {"cabin": text[:3].strip().lower()}


@pytest.mark.parametrize("language", ["en", "nl"])
def test_marked_examples_teach_a_bot_its_own_cues(listener, language):
    bot, wanted = listener({"loading": PORTS, "transit": PORTS}, language=language), ["loading", "transit"]
    assert bot.slots("one crate via Hull", wanted=wanted) == {"loading": "Hull"}
    bot.reader.learn(FallbackSpec(examples=("ship it via [Calais](transit)", "go via [Hull](transit)")).marked_examples)
    assert bot.slots("one crate via Hull", wanted=wanted) == {"transit": "Hull"}


def test_a_mark_gives_a_yes_no_slot_another_word(listener):
    bot = listener({"express": {"type": "yes/no"}})
    bot.reader.learn(FallbackSpec(examples=("send it [overnight](express)", "a [box](no_such_slot)")).marked_examples)
    assert bot.slots("I need this one overnight", useful={"express"}) == {"express": True}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("somewhere child friendly", {"good_for_kids": True}),
        ("it has to take a pet", {"pets_allowed": True}),
        ("we're coming without pets", {"pets_allowed": False}),
        ("do they allow pets?", {}),
        ("some football would be fun", {"kind": "Sports"}),
        ("a good one", {}),
    ],
)
def test_values_are_heard_by_their_meaning_if_the_task_uses_them(listener, text, expected):
    yes_no = {"type": "yes/no"}
    slots = {"good_for_kids": yes_no, "pets_allowed": yes_no, "kind": {"values": ("Music", "Sports")}}
    bot = listener(slots)
    assert bot.slots(text, useful=set(slots)) == expected
    assert bot.slots(text) == {}


def test_a_neighbour_is_not_the_listed_value(listener):
    bot = listener({"area": {"values": ("north",)}, "size": {"values": ("small",)}})
    assert [bot.slots("east", asked="area"), bot.slots("larger", asked="size")] == [{}, {}]


def test_a_plain_no_outweighs_a_word_of_the_slots_name(listener):
    bot = listener({"pets_allowed": {"type": "yes/no"}})
    assert bot.slots("no, the pets stay at home", asked="pets_allowed") == {"pets_allowed": False}


@pytest.mark.parametrize(("value", "word", "typo"), [("Paris", "parish", "Parris"), ("Reading", "heading", "Readng")])
def test_a_real_word_is_no_typo(listener, value, word, typo):
    bot = listener({"city": {"values": (value, "Leeds")}})
    assert [bot.slots(text, asked="city") for text in (word, "leads", typo)] == [{}, {}, {"city": value}]


def test_a_typo_in_capitals_beside_a_count(listener):
    bot = listener({"colour": {"values": ("green",)}, "quantity": {"type": "number"}})
    assert bot.slots("order 2 GREEEN mugs", wanted=["colour", "quantity"]) == {"colour": "green", "quantity": 2}


def test_a_short_synonym_in_capitals_needs_no_question(listener):
    bot = listener({"city": {"values": {"San Francisco": ("SF",), "Los Angeles": ("LA",), "Indiana": ("IN",)}}})
    assert bot.slots("in SF") == {"city": "San Francisco"}
    assert bot.slots("LA would suit me") == {"city": "Los Angeles"}
    assert bot.slots("I AM IN A HURRY") == {}


@pytest.mark.parametrize(
    ("name", "ask"), [("headcount", None), ("number_of_riders", None), ("covers", "How many people will be dining?")]
)
def test_any_slot_that_counts_people_is_a_head_count(listener, name, ask):
    bot = listener({name: {"type": "number", "ask": ask}, "rooms": {"type": "number"}})
    heard = [bot.slots(text) for text in ("my wife and I", "me and two friends", "I want it for 4 persons")]
    assert heard == [{name: 2}, {name: 3}, {name: 4}]


@pytest.mark.parametrize(
    ("text", "is_taken"),
    [
        ("I need to update my address", False),
        ("my phone was stolen", False),
        ("what's the weather like", False),
        ("sounds good to me, I'll take it", True),
        ("yes, go for it", True),
    ],
)
def test_an_offer_is_taken_only_if_the_user_goes_along(listener, text, is_taken):
    bot = listener({"card": {"values": ("gold", "silver"), "take_offers": True}})
    assert bot.conversation(("We offer the gold card.", text)) == ({"card": "gold"} if is_taken else {})


def test_the_shipped_model_is_small():
    assert sum(file.stat().st_size for file in (SHIPPED_MODELS / "slots-en").glob("*.json")) < 1_500_000


@pytest.mark.parametrize(
    ("text", "slot"),
    [
        ("we leave Sunday and must arrive by 11:30", "arrive"),
        ("arrive Sunday and then leave by 11:30", "leave"),
        ("we leave the harbour by 11:30", "leave"),
        ("leave from Hull and arrive in Calais by 11:30", "arrive"),
    ],
)
def test_the_nearer_of_two_cues_counts(listener, text, slot):
    slots = {
        "leave": {"type": "time", "before": ("leave", "leave ... by")},
        "arrive": {"type": "time", "before": ("arrive", "by", "arrive ... by")},
    }
    assert list(listener(slots).slots(text, useful=set(slots))) == [slot]


def test_an_everyday_value_needs_a_cue_or_a_question(listener):
    bot = listener({"kind": {"values": ("hotel", "hostel"), "everyday": ("hotel",), "before": ("must be a",)}})
    assert bot.slots("I am looking for a hotel in the north", useful={"kind"}) == {}
    assert bot.slots("it must be a hotel", useful={"kind"}) == {"kind": "hotel"}
    assert bot.slots("hotel", asked="kind") == {"kind": "hotel"}


@pytest.mark.parametrize(("text", "expected"), [("a table for me", {}), ("a table for myself", {"people": 1})])
def test_a_booking_for_me_tells_no_head_count(restaurant, text, expected):
    assert restaurant.slots(text) == expected


def test_a_plural_is_its_own_singular_before_it_is_a_typo(listener):
    bot = listener({"venue": {"values": {"theatre": ("theater", "theaters"), "museum": ()}}})
    assert bot.slots("show me theatres") == {"venue": "theatre"}
