"""A bot that nobody tuned, and people who type as they please. No message is a training sentence."""

from datetime import UTC, datetime

import pytest
import yaml

from dialog_runtime import Bot
from dialog_runtime.cli.main import main

SLOTS = {
    "animal": {"values": ["horse", "pony", "donkey"], "ask": "What animal?"},
    "horse_name": {"type": "name", "ask": "What is the horse called?"},
    "rider": {"type": "name", "ask": "What is your name?"},
    "day": {"type": "date", "ask": "Which day?"},
    "first_day": {"type": "date", "ask": "From when?"},
    "last_day": {"type": "date", "ask": "Until when?"},
    "feed": {"values": ["Oatrix", "Haylo"], "ask": "Which feed?"},
    "sacks": {"type": "number", "after": ["sack", "sacks"], "ask": "How many sacks?"},
    "address": {"type": "address", "ask": "Where to?"},
    "express": {"type": "yes/no"},
    "visit": {"pattern": r"FV-\d{3}", "ask": "Which visit?"},
}
TASKS = {
    "book_farrier": (
        ["book the farrier", "my horse needs new shoes", "I need a farrier visit", "can the farrier come on Monday"],
        ["animal", "horse_name", "rider", "day"],
    ),
    "stable_horse": (
        ["stable my horse", "I need a stable for a week", "can my pony stay with you", "book stabling"],
        ["horse_name", "first_day", "last_day"],
    ),
    "order_feed": (
        ["order feed", "I need more Oatrix", "send 2 sacks of Haylo", "we are out of feed"],
        ["feed", "sacks", "address"],
    ),
    "cancel_visit": (["cancel my visit", "call off the farrier", "I can't make FV-100"], ["visit"]),
}
ANSWERS = {
    "thanks": ["thanks", "thank you", "cheers", "many thanks"],
    "opening_hours": ["when are you open", "what are your hours", "are you open on Sunday"],
    "ask_prices": ["what does it cost", "how much is stabling", "what are your prices"],
}


def _make_stables(folder):
    (folder / "strategies").mkdir()
    (folder / "bot.yaml").write_text(yaml.safe_dump({"include": ["greet", "cancel"], "slots": SLOTS}))
    strategies = [{"category": name, "examples": texts, "template": f"<{name}>"} for name, texts in ANSWERS.items()]
    for name, (examples, need) in TASKS.items():
        wish = "{% if express %} express{% endif %}" if name == "order_feed" else ""
        confirm = " ".join([name, *(f"{{{{ {slot} }}}}" for slot in need)]) + f"{wish}?"
        strategies.append(
            {"category": name, "examples": examples, "need": need, "confirm": confirm, "template": "Done."}
        )
    for strategy in strategies:
        (folder / "strategies" / f"{strategy['category']}.yaml").write_text(yaml.safe_dump(strategy))
    assert main(["train", "--out", str(folder)]) == 0


@pytest.fixture(scope="module")
def components(made_once):
    return Bot.load(made_once("stables", _make_stables)).components


@pytest.fixture
def say(components):
    bot = Bot(components, clock=lambda: datetime(2026, 3, 4, 12, tzinfo=UTC))
    return lambda *texts: [bot.respond(text, session="kim") for text in texts][-1]


@pytest.mark.parametrize(
    ("answer", "name"), [("biscuit", "biscuit"), ("shes called bramble", "bramble"), ("his name is ember, ta", "ember")]
)
def test_a_name_may_be_an_ordinary_word(say, answer, name):
    assert say("stabling please", answer).slots == {"horse_name": name}


def test_each_of_two_names_goes_to_its_own_slot(say):
    slots = say("need the farrier", "a pony called dusty, im kim novak").slots
    assert slots == {"animal": "pony", "horse_name": "dusty", "rider": "kim novak"}


def test_a_value_that_is_taken_back_goes_to_no_other_slot(say):
    reply = say("need the farrier", "pony", "Dusty", "Kim Novak", "friday, no wait saturday")
    assert reply.text == "book_farrier pony Dusty Kim Novak 2026-03-07?"
    assert "first_day" not in reply.slots


@pytest.mark.parametrize(
    ("turns", "stay"),
    [
        (["stabling from saturday til thursday", "Dusty"], "2026-03-07 2026-03-12"),
        (["stabling please", "Dusty", "28 april", "the 6th"], "2026-04-28 2026-05-06"),
        (["stabling please", "Dusty", "thursday", "friday"], "2026-03-05 2026-03-06"),
    ],
)
def test_a_stay_ends_after_it_begins(say, turns, stay):
    assert say(*turns).text == f"stable_horse Dusty {stay}?"


@pytest.mark.parametrize(("answer", "day"), [("friday 9.30", "2026-03-06"), ("thats the one", None)])
def test_the_day_is_read_beside_a_time_and_not_from_a_pronoun(say, answer, day):
    assert say("need the farrier", "pony", "Dusty", "Kim Novak", answer).slots.get("day") == day


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("farrier for tuesday the 10th same place", "2026-03-10"),
        ("farrier sat 1pm", "2026-03-07"),
        ("can the farrier come mon morning", "2026-03-09"),
        ("my pony sat down, need the farrier", None),
    ],
)
def test_a_weekday_is_read_with_what_follows_it(say, text, day):
    assert say(text).slots.get("day") == day


def test_an_address_ends_before_a_wish(say):
    reply = say("one large sack of oatrix please", "4 orchard lane, express pls")
    assert reply.text == "order_feed Oatrix 1 4 orchard lane express?"


@pytest.mark.parametrize(
    "text",
    ["no not the farrier, stabling", "i dont want a farrier i want a stable", "never mind, i need a stable instead"],
)
def test_a_user_may_turn_from_one_task_to_another(say, text):
    reply = say("need the farrier", text)
    assert reply.trace.waiting == ["stable_horse"]
    assert reply.text.startswith("All right, I won't go ahead")


@pytest.mark.parametrize(
    ("text", "category"),
    [
        ("nearly finished the haylo, could u drop some round", "order_feed"),
        ("cancel fv-204 pls", "cancel_visit"),
        ("are you open on friday?", "opening_hours"),
        ("why do zebras look like a horse with stripes?", None),
    ],
)
def test_values_tell_which_task_is_meant(say, text, category):
    assert say(text).category == category


def test_the_slot_to_change_may_be_named_loosely(say):
    reply = say("need the farrier", "horse", "Dusty", "Kim Novak", "friday", "thats wrong", "the horses name")
    assert reply.asked == "horse_name"


def test_what_was_done_comes_before_the_apology_for_the_rest(say):
    reply = say("cancel my visit FV-204", "sounds good. do i need to wear boots?")
    assert reply.messages == ["Done.", "Sorry, there is a part of that which I can't help with."]


@pytest.mark.parametrize("joint", [" Also, ", " One more thing: ", ", and "])
def test_a_request_may_run_over_several_sentences(say, joint):
    reply = say(f"Hi, this is Kim. Quick question. What time do you open{joint}hello again. How much does it cost?")
    assert reply.messages == ["<opening_hours>", "<ask_prices>"]


def test_an_authors_own_thanks_is_no_request_either(say):
    assert say("Thanks a lot. What time do you open?").messages == ["<opening_hours>"]


def test_a_plain_answer_has_no_other_category(say):
    reply = say("need the farrier", "a donkey")
    assert (reply.category, reply.confidence, reply.top_categories) == ("book_farrier", 1, [])


def test_no_example_is_rejected(components):
    examples = {text: name for name, (texts, _) in TASKS.items() for text in texts}
    assert [one.category for one in Bot(components).classify(examples)] == list(examples.values())


@pytest.mark.parametrize(("category", "example"), [("order_pizza", "I want food"), ("order", "one pizza please")])
def test_what_a_task_is_about_chooses_no_value(tmp_path, category, example):
    (tmp_path / "strategies").mkdir()
    (tmp_path / "bot.yaml").write_text("include: [greet]\nslots: {topping: {values: [ham, cheese], ask: With what}}")
    examples = ["order a pizza", example, "I am hungry"]
    strategy = {"category": category, "examples": examples, "need": ["topping"], "template": "Done."}
    (tmp_path / "strategies" / "order.yaml").write_text(yaml.safe_dump(strategy))
    assert main(["train", "--out", str(tmp_path)]) == 0
    assert Bot.load(tmp_path).respond("i want a pizza").text == "With what"
