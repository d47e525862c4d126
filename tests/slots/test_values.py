import threading

import pytest

from dialog_runtime.config.slot_spec import DONT_CARE, SlotSpec
from dialog_runtime.understanding.slots.mentions import Context
from dialog_runtime.understanding.slots.reader import SlotReader


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("cheap thai in the north?", {"food": "thai", "area": "north"}),
        ("THAI, NORTH!", {"food": "thai", "area": "north"}),
        ("something modern-european", {"food": "modern european"}),
        ("thai or chinese", {"food": "thai"}),
        ("no, italian", {"food": "italian"}),
        ("why not greek", {"food": "greek"}),
        ("not thai, greek", {"food": "greek"}),
        ("greek instead of thai", {"food": "greek"}),
        ("switch to greek from thai", {"food": "greek"}),
        ("itallian in the nroth", {"food": "italian", "area": "north"}),
        ("chineese near the center", {"food": "chinese", "area": "centre"}),
        ("modrn european", {"food": "modern european"}),
        ("is it in the north?", {}),
        ("no", {}),
        ("the best one worth a visit, with a green door and a big mouth", {}),
    ],
)
def test_listed_and_queried_values(restaurant, text, expected):
    assert restaurant.slots(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "not thai",
        "anything but Thai",
        "I don't want thai",
        "I don’t really feel like Thai",
        "no thai please",
        "anything other than thai",
        "not greek or thai",
        "neither greek nor thai",
        "thai won't work",
    ],
)
def test_a_negated_value_is_never_chosen_and_is_unset(restaurant, text):
    assert restaurant.slots(text) == {}
    assert restaurant.slots(text, {"food": "thai"}) == {}
    assert restaurant.slots(text, {"food": "chinese"}) == {"food": "chinese"}


@pytest.mark.parametrize(
    ("text", "asked", "expected"),
    [
        ("I don't care", "area", {"area": DONT_CARE}),
        ("anywhere", "area", {"area": DONT_CARE}),
        ("doesn't matter, but it must be thai", "area", {"area": DONT_CARE, "food": "thai"}),
        ("any cuisine in the south", None, {"food": DONT_CARE, "area": "south"}),
        ("the area isn't important", "food", {"area": DONT_CARE}),
        ("I don't mind thai", "food", {"food": "thai"}),
        ("any thai places?", "area", {"food": "thai"}),
        ("I don't care", None, {}),
    ],
)
def test_indifference(restaurant, text, asked, expected):
    assert restaurant.slots(text, asked=asked) == expected


def test_indifference_answers_the_question_in_the_previous_reply(restaurant):
    assert restaurant.slots("no preference", previous_reply="I know a few. What kind of food?") == {"food": DONT_CARE}


def test_a_short_word_is_corrected_only_as_an_answer(restaurant):
    assert restaurant.slots("thia") == {}
    assert restaurant.slots("thia", asked="food") == {"food": "thai"}


@pytest.mark.parametrize(
    ("value", "typed"),
    [
        ("australia", "austria"),
        ("expensive", "extensive"),
        ("ORD-1234", "ORD-1235"),
        ("sports", "sorts"),
        ("Togo", "to go"),
        ("1.10", "110"),
    ],
)
def test_near_misses_do_not_match(listener, value, typed):
    bot = listener({"item": {"values": (value,)}})
    assert bot.slots(typed) == {}
    assert bot.slots(value) == {"item": value}


def test_typos_can_be_turned_off(listener):
    assert listener({"code": {"values": ("ALPHABET",), "typos": False}}).slots("alphabte", asked="code") == {}


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("bakers yard", "Baker's Yard"),
        ("Baker’s Yard", "Baker's Yard"),
        ("cafe olé", "Café Ole"),
        ("blue lantern", "The Blue Lantern"),
        ("night club", "nightclub"),
        ("nightclubs", "nightclub"),
        ("Harbour View", "Harbour View Hotel"),
        ("salt and vine", "Salt & Vine"),
        ("salt & vine", "Salt & Vine"),
        ("C++", "C++"),
        ("C", "C"),
    ],
)
def test_a_value_is_given_as_stored_and_its_span_as_typed(listener, typed, value):
    rows = [
        "Baker's Yard",
        "Café Ole",
        "The Blue Lantern",
        "nightclub",
        "Harbour View Hotel",
        "Salt & Vine",
        "C",
        "C++",
    ]
    bot = listener({"name": {"query": "q", "droppable": ("hotel",)}}, rows=rows)
    text = f"🚕 İ think {typed} then"
    (mention,) = bot.read(text, asked="name").mentions
    assert (mention.value, text[mention.start : mention.end]) == (value, typed)


def test_everyday_words_count_only_as_answers(listener):
    bot = listener({"mode": {"values": ("yes", "no", "on", "NO")}})
    assert bot.slots("yes, on Friday") == {}
    assert [bot.slots(text, asked="mode")["mode"] for text in ("yeah", "no", "On", "NO")] == ["yes", "no", "on", "NO"]
    assert bot.reader.mask("yes, on Friday") == "yes, on Friday"


def test_mask_replaces_exact_values_by_the_short_name(listener):
    bot = listener({"inn.area": {"values": {"north": ("uptown",)}}, "cafe.district": {"values": ("north",)}})
    text = "Uptown, not nroth or North."
    assert bot.reader.mask(text) == "{area}, not nroth or {area}."


def test_a_message_may_repeat_give_and_rule_out_at_once(restaurant):
    slots = restaurant.slots("thai for 4, not in the north", {"food": "thai", "area": "north"})
    assert slots == {"food": "thai", "people": 4}


def test_a_hundred_thousand_values(listener):
    letters = "bcdfghklmn"
    names = ["".join(letters[int(digit)] + "a" for digit in f"{number:05}") + " hall" for number in range(100_000)]
    bot = listener({"venue": {"query": "q"}}, rows=names)
    assert bot.slots(f"tickets for {names[54_321]} please") == {"venue": names[54_321]}
    assert bot.slots("hagafadacca hall") == {"venue": names[54_321]}


class Menu:
    def __init__(self):
        self.seconds, self.rows = 0, {"foods": ["thai"], "areas": ["north"]}
        specs = {"food": SlotSpec(query="foods", refresh_s=60), "area": SlotSpec(query="areas", refresh_s=60)}
        self.reader = SlotReader(specs, language="en", fetch=lambda query: self.rows[query], clock=lambda: self.seconds)

    def values(self, text):
        return [mention.value for mention in self.reader.read(text, Context(now=None)).mentions]


def test_queried_values_are_refreshed_when_due():
    menu = Menu()
    menu.rows["foods"] = ["greek"]
    menu.reader.refresh()
    assert (menu.reader.stale(), menu.values("greek")) == (False, [])
    menu.seconds = 60
    assert menu.reader.stale()
    menu.reader.refresh()
    assert (menu.reader.stale(), menu.values("thai greek")) == (False, ["greek"])


def test_a_failed_refresh_keeps_the_old_values_and_waits():
    menu = Menu()
    menu.seconds, menu.rows = 60, {"areas": ["south"]}
    with pytest.raises(KeyError):
        menu.reader.refresh()
    assert (menu.reader.stale(), menu.values("thai south")) == (False, ["thai", "south"])


def test_reading_goes_on_while_values_are_swapped():
    menu, answers = Menu(), []
    readers = [
        threading.Thread(target=lambda: answers.extend(menu.values("some thai") for _ in range(300))) for _ in range(8)
    ]
    for thread in readers:
        thread.start()
    for number in range(50):
        menu.seconds, menu.rows["foods"] = menu.seconds + 60, ["thai", f"dish {number}"]
        menu.reader.refresh()
    for thread in readers:
        thread.join()
    assert answers == [["thai"]] * 2400
