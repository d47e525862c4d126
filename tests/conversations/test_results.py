"""Remembered rows, corrections, and searches with terms left open."""

import pytest

from dialog_runtime import Bot

LISTING = """
    database:
      query: SELECT name FROM restaurants WHERE 1 = 1 [[AND area = :area]] [[AND food = :food]] ORDER BY name
      remember: listed
      found: "{{ count }}: {{ rows | map(attribute='name') }}"
"""


def test_a_follow_up_uses_the_row_which_is_no_slot(booking):
    reply = booking("thai food in the north", "what is their phone number?")
    assert (reply.text, reply.slots) == ("Call Lotus on 01632 960001.", {"area": "north", "food": "thai"})


@pytest.mark.parametrize("words", ["another one", "the second", "the last one", "any others?", "option 2", "the 2nd"])
def test_picking_a_row(booking, words):
    reply = booking("thai food in the north", words)
    assert (reply.text, reply.slots) == ("Orchid serves thai food in the north.", {"area": "north", "food": "thai"})


def test_there_is_no_row_past_the_last(booking):
    assert booking("thai food in the north", "another one", "another one").text == "That's all I found."
    assert booking("the first one").text.startswith("Lotus")


def test_picking_and_booking_in_one_turn(booking):
    assert booking("thai food in the north", "book the second one").text == "For how many?"
    assert booking("2 people tomorrow at 7pm").text == "Book Orchid for 2 at 19:00?"


def test_an_ordinal_that_answers_which_day_picks_nothing(booking):
    assert booking("thai food in the north", "book it", "2", "the second", "7pm").text == "Book Lotus for 2 at 19:00?"


@pytest.mark.parametrize(
    "words", ["actually make it chinese", "chinese", "I changed my mind, chinese", "not thai, chinese"]
)
def test_a_correction_searches_again(trained_diner, words):
    bot = Bot.load(trained_diner)
    bot.respond("any thai places in the north", session="a")
    assert bot.respond(words, session="a").text.startswith("Heron serves chinese food in the north.")


def test_a_bookings_values_start_it_once_there_is_something_to_book(booking):
    assert booking("Sunday").asked is None
    assert booking("thai food in the north", "Saturday").asked == "people"


def test_a_greeting_gives_way_to_the_request_beside_it(booking):
    assert booking("hello there, thai, north").text == "Lotus serves thai food in the north."


def test_a_value_that_is_ruled_out_is_not_offered(booking):
    assert booking("italian food in the north", "not italian").asked == "food"
    offers = [booking(words).text for words in ("I don't mind", *["another one"] * 3)]
    assert offers == ["I found Lotus.", "I found Orchid.", "I found Heron.", "That's all I found."]


def test_ruling_out_answers_the_question(booking):
    assert booking("find me a restaurant", "north", "anything but thai").text == "I found Heron."


def test_unset_and_open_slots_are_left_out(chat):
    say = chat(LISTING)
    assert say("run the trial").text.startswith("6: ")
    assert say("run the trial, north").text == "4: Fiume, Heron, Lotus, Orchid"
    assert say("run the trial, not thai").text == "2: Fiume, Heron"
    assert say("run the trial, any area").text == "3: Baker's Yard, Fiume, Heron"


def test_the_row_limit_shows_in_the_count(chat):
    say = chat(LISTING, settings={"database": {"url": "restaurants.db", "max_rows": 2}})
    assert say("run the trial").text == "2+: Baker's Yard, Fiume"
    assert say("the third one").text.startswith("There are more")


@pytest.mark.parametrize(
    "slot",
    [
        {"pattern": r"ORD-\d+"},
        {"type": "text"},
        {"type": "number"},
        {"query": "SELECT phone FROM restaurants"},
        {"query": "SELECT DISTINCT name FROM restaurants"},
        {"values": ["ORD-1234", "ORD-1240"]},
        {"values": ["ann", "bob"], "identifier": True},
    ],
)
@pytest.mark.parametrize("words", ["I don't care", "any ticket", "dontcare"])
def test_dont_care_never_widens_a_search_on_an_identifier(chat, slot, words):
    say = chat(
        "need: [ticket]\ndatabase: {query: 'SELECT name FROM restaurants WHERE phone = :ticket', found: Leaked.}",
        slots={"ticket": slot},
    )
    assert say("run the trial").asked == "ticket"
    assert "Leaked" not in say(words).text


def test_a_slot_can_follow_the_chosen_row(chat):
    say = chat(
        """
        cases:
          - when: "'venue' in turn.mentioned"
            database:
              query: SELECT name FROM restaurants WHERE name = :venue
              remember: listed
              found: "{{ venue }}"
          - database:
              query: SELECT name FROM restaurants ORDER BY name
              remember: listed
              fills: {venue: name}
              found: "{{ venue }}"
        """,
        slots={"venue": {"query": "SELECT name FROM restaurants"}},
    )
    assert say("run the trial", "another one").slots == {"venue": "Fiume"}
    assert say("another one").text == "Heron"
    assert say("Tamarind").text == "Tamarind"
