"""Today is Monday 2 March 2026, at 10:00."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest


def test_several_values_in_one_turn(restaurant):
    assert restaurant.slots("book it for 4 tomorrow at 7pm") == {"people": 4, "day": "2026-03-03", "time": "19:00"}


@pytest.mark.parametrize(
    ("text", "people"),
    [
        ("a table for two", 2),
        ("for one please", 1),
        ("we are eleven", 11),
        ("there'll be 6 of us", 6),
        ("party of 5 arriving soon", 5),
        ("half a dozen guests", 6),
        ("4ppl", 4),
        ("yes, but make it 8", 8),
        ("change it from 4 to 6", 6),
        ("not 9 people, 8", 8),
        ("two people, no wait, three", 3),
        ("just me", 1),
        ("my wife and I", 2),
        ("me and three friends", 4),
        ("me, my husband and our 2 kids", 4),
        ("2 adults and a child", 3),
        ("3 couples", 6),
    ],
)
def test_head_counts(restaurant, text, people):
    assert restaurant.slots(text) == {"people": people}


@pytest.mark.parametrize(
    "text",
    [
        "that one",
        "another one",
        "the second",
        "the 3rd one",
        "number 2",
        "which one is best?",
        "I'm looking for one with a garden",
        "one of us is vegan",
        "one moment",
        "how about one that serves fish",
        "it is all the same to me, I think",
        "I have 2 questions",
        "a table for 2 hours",
        "add 2 people",
        "under £10",
        "call 01223 456",
        "order A-12",
        "may I have a second pizza",
        "in 900000 years",
        "in 999999999 hours",
        "on February 30",
        "at 25:61",
        "we sat in the sun",
        "are you open 24/7",
        "thanks for your help today",
    ],
)
def test_what_only_looks_like_a_value(restaurant, text):
    assert not restaurant.read(text, wanted=("people", "day", "time")).mentions


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("today", "2026-03-02"),
        ("the day after tomorrow", "2026-03-04"),
        ("on Monday", "2026-03-02"),
        ("next Monday", "2026-03-09"),
        ("this fri", "2026-03-06"),
        ("on sat", "2026-03-07"),
        ("Friday next week", "2026-03-13"),
        ("a week on Friday", "2026-03-13"),
        ("not Monday, make it Thursday", "2026-03-05"),
        ("no tomorrow", "2026-03-03"),
        ("in 3 days", "2026-03-05"),
        ("two weeks from tomorrow", "2026-03-17"),
        ("in a month and two days", "2026-04-04"),
        ("the second of May", "2026-05-02"),
        ("May 2nd", "2026-05-02"),
        ("twenty-first of June", "2026-06-21"),
        ("1 March", "2027-03-01"),
        ("29 Feb", "2028-02-29"),
        ("Sat, Aug 15, 2026", "2026-08-15"),
        ("Friday the 13th", "2026-03-13"),
        ("on the 1st", "2026-04-01"),
        ("2026-12-24", "2026-12-24"),
        ("4/5", "2026-05-04"),
        ("12/25/2026", "2026-12-25"),
    ],
)
def test_dates(restaurant, text, day):
    assert restaurant.slots(text) == {"day": day}


def test_american_dates_put_the_month_first(listener):
    assert listener({"day": {"type": "date"}}, language="en-US").slots("4/5") == {"day": "2026-04-05"}


@pytest.mark.parametrize(
    ("text", "time"),
    [
        ("7pm", "19:00"),
        ("7.30 P.M.", "19:30"),
        ("930pm", "21:30"),
        ("12am", "00:00"),
        ("12:15", "12:15"),
        ("07:15", "07:15"),
        ("at 7", "19:00"),
        ("at 10", "10:00"),
        ("dinner at 9", "21:00"),
        ("7 in the morning", "07:00"),
        ("around eight", "20:00"),
        ("6ish", "18:00"),
        ("seven thirty", "19:30"),
        ("half past six", "18:30"),
        ("quarter to one", "12:45"),
        ("ten past 9 pm", "21:10"),
        ("between 7 and 8pm", "19:00"),
        ("noon", "12:00"),
    ],
)
def test_times(restaurant, text, time):
    assert restaurant.slots(text) == {"time": time}


def test_am_or_pm_follows_the_limits_the_earlier_time_or_the_clock(listener, restaurant):
    assert listener({"time": {"type": "time", "min": "17:00", "max": "01:00"}}).slots("at 10") == {"time": "22:00"}
    assert restaurant.slots("make it 9:15", {"time": "20:00"}) == {"time": "21:15"}
    assert listener({"time": {"type": "time", "clock": "24h"}}).slots("5:30") == {"time": "05:30"}


def test_tomorrow_is_the_users_own(restaurant):
    now = datetime(2026, 3, 1, 20, 0, tzinfo=UTC).astimezone(ZoneInfo("Asia/Kolkata"))
    assert restaurant.slots("tomorrow at 9am", now=now) == {"day": "2026-03-03", "time": "09:00"}


def test_hours_from_now_cross_midnight_and_the_change_of_clocks(restaurant):
    now = datetime(2026, 3, 28, 23, 30, tzinfo=ZoneInfo("Europe/London"))
    assert restaurant.slots("in 2 hours", now=now) == {"day": "2026-03-29", "time": "02:30"}


@pytest.mark.parametrize(
    ("text", "asked", "expected"),
    [
        ("4", "people", {"people": 4}),
        ("one", "people", {"people": 1}),
        ("around 6", "people", {"people": 6}),
        ("at 6", "people", {"time": "18:00"}),
        ("4", "time", {"time": "16:00"}),
        ("1930", "time", {"time": "19:30"}),
        ("4 people", "time", {"people": 4}),
        ("4", "day", {"day": "2026-03-04"}),
        ("the third", "day", {"day": "2026-03-03"}),
        ("4", None, {}),
    ],
)
def test_a_bare_number_answers_the_question(restaurant, text, asked, expected):
    assert restaurant.slots(text, asked=asked) == expected


@pytest.mark.parametrize(
    ("text", "asked", "expected"),
    [
        ("make it 6", "day", {"people": 6}),
        ("actually make it 6", "time", {"people": 6}),
        ("make it 6", "time", {"people": 4, "time": "18:00"}),
    ],
)
def test_a_count_is_corrected_in_the_middle_of_a_form(restaurant, text, asked, expected):
    assert restaurant.slots(text, {"people": 4}, asked=asked) == expected


def test_a_value_past_the_limit_is_refused_and_the_old_one_kept(listener):
    bot = listener({"people": {"type": "number", "max": "8"}})
    (mention,) = bot.read("make it 30").mentions
    assert (mention.kind, mention.reason) == ("refused", "Sorry, that can be at most 8.")
    assert bot.slots("make it 30", {"people": 4}) == {"people": 4}


@pytest.mark.parametrize(
    ("settings", "text", "reason"),
    [
        ({"type": "number", "min": "1", "max": "12"}, "a hundred and five", "between 1 and 12"),
        ({"type": "number", "min": "0"}, "-3", "at least 0"),
        ({"type": "number"}, "2.5", "whole number"),
        ({"type": "date", "min": "0"}, "yesterday", "before 2 March."),
        ({"type": "date", "max": "2026-03-31"}, "1 April 2026", "after 31 March."),
        ({"type": "time", "min": "17:00", "max": "01:00"}, "3pm", "between 17:00 and 01:00"),
    ],
)
def test_refusals_say_the_limit(listener, settings, text, reason):
    (mention,) = listener({"wish": settings}).read(text, asked="wish").mentions
    assert mention.kind == "refused"
    assert reason in mention.reason


@pytest.mark.parametrize("text", ["zero", "0", "none", "no children"])
def test_zero_is_an_answer(listener, text):
    bot = listener({"adults": {"type": "number"}, "children": {"type": "number"}})
    assert bot.slots(text, asked="children") == {"children": 0}


def test_units_tell_numbers_apart(listener):
    bot = listener({name: {"type": "number"} for name in ("adults", "children", "rooms", "nights")})
    expected = {"adults": 2, "children": 1, "rooms": 1, "nights": 21}
    assert bot.slots("2 adults and one child, 1 room for twenty-one nights") == expected


def test_a_wanted_quantity_counts_anything(listener):
    bot = listener({"quantity": {"type": "number", "decimals": True}})
    assert bot.slots("1,200.5 bricks", wanted=["quantity"]) == {"quantity": 1200.5}
    assert bot.slots("1,200.5 bricks") == {}


@pytest.mark.parametrize(
    ("text", "miles"),
    [("12", 12), ("about 4 miles", 4), ("3mi", 3), ("10 km", None), ("500 metres", None), ("20 minutes", None)],
)
def test_a_number_in_another_unit_is_not_taken(answer, text, miles):
    assert answer(text, type="number", ask="How many miles away are you?") == miles


@pytest.mark.parametrize(
    ("text", "changed"),
    [("make it 3", {"time": "15:00"}), ("no, 11 instead", {"time": "11:00"}), ("there are 3 of us", {"people": 3})],
)
def test_a_bare_hour_corrects_the_time_of_a_task_that_counts_nothing(restaurant, text, changed):
    held = {"time": "14:30"}
    assert restaurant.slots(text, held, wanted=["day", "time"]) == held | changed


@pytest.mark.parametrize(
    ("text", "day"), [("ok sat then", "2026-03-07"), ("asap", "2026-03-04"), ("somewhere in the sun", None)]
)
def test_short_answers_to_which_day(answer, text, day):
    assert answer(text, type="date") == day


def test_a_length_from_a_calendar_date_is_two_values(listener):
    bot = listener({"months": {"type": "number"}, "start": {"type": "date"}})
    wanted = ["months", "start"]
    assert bot.slots("pause it 3 months from apr 1", wanted=wanted) == {"months": 3, "start": "2026-04-01"}
    assert bot.slots("3 months from today", wanted=wanted) == {"start": "2026-06-02"}
    assert bot.slots("3 months from April 1", wanted=wanted, asked="start") == {"start": "2026-07-01"}


@pytest.mark.parametrize(
    ("question", "text", "length"),
    [("For how many months?", "2", "P2M"), ("How many hours?", "three please", "PT3H"), ("How long?", "2", None)],
)
def test_a_bare_number_is_a_duration_in_the_unit_of_its_question(answer, question, text, length):
    assert answer(text, type="duration", ask=question) == length
