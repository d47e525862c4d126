"""A bot whose examples hold words that are also values or verbs. No message is a training sentence."""

from datetime import UTC, datetime

import pytest

from dialog_runtime import Bot
from dialog_runtime.cli.main import main

FILES = {
    "bot.yaml": """
include: [greet, thanks]
slots:
  job: {values: [full service, small service, oil change], ask: "What job?"}
  day: {type: date, ask: "Which day?"}
  courtesy_car: {type: yes/no, ask: "A courtesy car?"}
  parts: {values: {brake pad: [pad], headlight bulb: [bulb], battery: []}, counted: true, ask: "Which parts?"}
""",
    "strategies/book.yaml": """
category: book_service
examples: [book a service, can I book my car in, I need an oil change, make an appointment, my car is due a service]
need: [job, day, courtesy_car]
confirm: "Book {{ job }} {{ day }} {{ courtesy_car }}?"
hook: done
change: change
cancel: cancel_booking
""",
    "strategies/change.yaml": """
name: change
need: [job, day, courtesy_car]
confirm: "Change to {{ job }} {{ day }} {{ courtesy_car }}?"
hook: done
""",
    "strategies/cancel.yaml": """
category: cancel_booking
examples: [cancel my booking, call off the appointment, please drop my reservation, I won't make it]
confirm: "Cancel the {{ previous.job }}?"
hook: done
""",
    "strategies/order.yaml": """
category: order_parts
examples: [order some parts, I want to buy a battery, can I get brake pads, I need spare parts]
need: [parts]
confirm: "Order {{ parts }}?"
hook: done
""",
    "hooks.py": "def done(call): ...",
}
BOOKED = ("book a full service on friday", "no", "yes")


def _make_garage(folder):
    (folder / "strategies").mkdir()
    for name, content in FILES.items():
        (folder / name).write_text(content)
    assert main(["train", "--out", str(folder)]) == 0


@pytest.fixture(scope="module")
def components(made_once):
    return Bot.load(made_once("garage", _make_garage)).components


@pytest.fixture
def say(components):
    bot = Bot(components, clock=lambda: datetime(2026, 3, 4, 12, tzinfo=UTC))
    return lambda *texts: [bot.respond(text, session="kim") for text in texts][-1]


def test_a_word_that_the_examples_use_otherwise_sets_no_yes(say):
    assert say("need to book the car in for a small service on friday").asked == "courtesy_car"
    assert say("start over", "book a service with a courtesy car").slots == {"courtesy_car": True}


@pytest.mark.parametrize(
    ("answer", "job"),
    [("the full one", "full service"), ("oil", "oil change"), ("a service", None), ("not full", None)],
)
def test_an_answer_may_name_a_value_in_short(say, answer, job):
    assert say("I want to book a service", answer).slots.get("job") == job


@pytest.mark.parametrize(
    ("answer", "order"),
    [
        ("2 bulbs and 3 batteries", "2 × headlight bulb, 3 × battery"),
        ("pads x4, battery X2", "4 × brake pad, 2 × battery"),
    ],
)
def test_an_order_may_have_plurals_and_counts_behind(say, answer, order):
    assert say("I would like to order parts", answer).text == f"Order {order}?"


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("i need to reschedule", "What would you like to change?"),
        ("oh and add a courtesy car", "Change to full service 2026-03-06 yes?"),
        ("my dog is ill, I have to cancel", "Cancel the full service?"),
    ],
)
def test_a_booking_is_changed_or_cancelled_in_other_words(say, text, reply):
    assert say(*BOOKED, text).text == reply


def test_a_value_with_a_verb_in_it_changes_no_booking(say):
    assert say(*BOOKED, "can I also book an oil change").asked == "day"


def test_a_cancellation_with_nothing_to_cancel_is_no_error(say):
    reply = say("I want to cancel my booking")
    assert (reply.strategy, reply.error) == ("refusal", None)


def test_a_task_is_dropped_after_a_polite_word(say):
    assert say("I want to book a service", "actually forget it, I need a battery").trace.waiting == ["order_parts"]


@pytest.mark.parametrize("text", ["small service, not the full service", "sorry, meant a small service"])
def test_a_swapped_value_changes_the_booking(say, text):
    assert say(*BOOKED, text).text == "Change to small service 2026-03-06 no?"


@pytest.mark.parametrize("text", ["make it saturday", "change it to saturday"])
def test_a_new_value_is_no_cancellation_though_it_reads_like_one(say, text):
    assert say(*BOOKED, text).text == "Change to full service 2026-03-07 no?"


@pytest.mark.parametrize("text", ["I can't make it on saturday", "cant make it saturday"])
def test_a_day_that_does_not_suit_is_no_new_day(say, text):
    assert "Change to" not in say(*BOOKED, text).text


@pytest.mark.parametrize("text", ["nvm", "nah, forget it"])
def test_a_task_is_dropped_in_short_words(say, text):
    assert say("I want to book a service", text).strategy == "cancel"
