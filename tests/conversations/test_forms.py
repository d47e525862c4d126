"""Asking for what is missing, and everything that people say in place of an answer."""

import pytest

from dialog_runtime import Bot

NONSENSE = ("qzx vbnm", "wkkj ptt", "zzgh xqq")


def test_the_smallest_bot_searches_and_books(trained_diner):
    bot = Bot.load(trained_diner)
    said = ["somewhere cheap to eat", "north", "thai", "book it", "4", "tomorrow", "7pm", "yes"]
    replies = [bot.respond(text, session="alice") for text in said]
    assert [reply.text for reply in replies] == [
        "Which part of town?",
        "What kind of food?",
        "Lotus serves thai food in the north.",
        "For how many?",
        "Which day?",
        "What time?",
        "Book Lotus for 4 at 19:00?",
        "Booked Lotus for 4.",
    ]
    assert replies[-1].slots == {"area": "north", "food": "thai"}


def test_an_answer_belongs_to_the_category_that_asked(booking):
    reply = booking("thai food in the north", "book it", "4")
    assert (reply.category, reply.strategy, reply.asked, reply.slots["people"]) == ("book_table", "ask", "day", 4)


def test_a_missing_row_is_looked_up_first(booking):
    assert booking("book a table for 4 tomorrow at 7pm").asked == "area"
    assert booking("thai in the south").text == "Tamarind serves thai food in the south. Book Tamarind for 4 at 19:00?"


def test_a_booking_waits_while_the_user_looks_further(booking):
    assert booking("book it", "chinese in the south").text == "I know no chinese place in the south."
    assert booking("thai then").text == "Tamarind serves thai food in the south. For how many?"


def test_a_booking_with_nothing_to_book_does_not_hold_the_user(booking):
    assert booking("book it", "chinese in the south", "hello").text == "Hello! How can I help you?"


def test_a_side_question_is_answered_and_the_form_resumes(booking):
    reply = booking("thai food in the north", "book it", "what is their phone number?")
    assert (reply.category, reply.text) == ("ask_phone", "Call Lotus on 01632 960001. For how many?")
    assert booking("4").asked == "day"


def test_an_answer_and_a_question_in_one_turn(booking):
    reply = booking("thai food in the north", "book it", "4 people. what is their phone number?")
    assert reply.text == "Call Lotus on 01632 960001. Which day?"


def test_the_form_survives_a_side_question_that_fails(chat):
    say = chat("database: {query: SELECT * FROM nowhere, found: Found.}")
    assert say("thai food in the north", "book it", "run the trial").strategy == "error"
    assert say("4").asked == "day"


@pytest.mark.parametrize("words", ["cancel", "never mind", "oh, forget it", "I changed my mind"])
def test_cancelling_clears_what_the_form_asked_for(booking, words):
    reply = booking("thai food in the north", "book it", "4", words)
    assert (reply.strategy, reply.asked, reply.slots) == ("cancel", None, {"area": "north", "food": "thai"})


def test_cancelling_after_a_booking_does_not_claim_to_undo_it(confirming):
    assert confirming("yes", "cancel that").text.endswith("so it stands as it is.")
    assert confirming("never mind").text == "There is nothing under way for me to stop."


@pytest.mark.parametrize("words", ["say that again", "pardon?", "sorry, I missed that"])
def test_repeating_keeps_the_place(confirming, bookings, words):
    reply = confirming(words)
    assert (reply.text, list(reply.buttons)) == ("Book Lotus for 4 at 19:00?", ["Yes", "No"])
    confirming("yes")
    assert len(bookings) == 1


def test_starting_over_forgets_everything(booking):
    assert booking("thai food in the north", "book it", "4", "start over").slots == {}
    assert booking("what is their phone number?").asked == "area"


def test_controls_need_no_categories(trained_diner):
    bot = Bot.load(trained_diner)
    replies = [bot.respond(text, session="a") for text in ("somewhere cheap to eat", "north", "repeat", "start over")]
    assert [reply.text for reply in replies[2:]] == ["What kind of food?", "All right, let's start again."]


def test_misunderstanding_ends_in_a_handoff_where_there_is_one(booking):
    assert booking("find me a restaurant", NONSENSE[0]).text == "Sorry, I didn't catch that. Which part of town?"
    assert booking(*NONSENSE[1:]).handed_off


def test_a_handoff_with_steps_calls_the_staff_when_the_bot_gives_up(chat):
    strategy, tickets = "{category: handoff, steps: [{hook: call_staff, template: Wait.}, {control: handoff}]}", []
    say = chat(files={"strategies/handoff.yaml": strategy}, hooks={"call_staff": tickets.append})
    assert say("find me a restaurant", *NONSENSE).handed_off
    assert [call.session for call in tickets] == ["guest"]


def test_misunderstanding_only_leaves_the_form_where_there_is_none(chat):
    say = chat(settings={"include": ["greet"]})
    reply = say("find me a restaurant", *NONSENSE)
    assert (reply.handed_off, reply.asked) == (False, None)
    assert say("hello").text == "Hello! How can I help you?"


def test_a_form_lapses_once_the_user_has_moved_on(booking):
    assert booking("find me a restaurant", *["run the trial"] * 5).text == "Tried. Which part of town?"
    assert booking("run the trial").text == "I haven't gone ahead with your earlier request. Tried."


def test_either_of_two_slots_meets_a_need(chat):
    say = chat("need: [day or time]\ntemplate: ['At {{ time }}.', 'On {{ day }}.']")
    assert say("run the trial").asked == "day"
    assert say("at 7pm").text == "At 19:00."


def test_free_text_takes_the_answer_but_not_a_way_out(chat):
    say = chat("need: [name]\ntemplate: Hi {{ name }}.", slots={"name": {"type": "text"}})
    assert say("run the trial", "never mind").slots == {}
    assert say("run the trial", "Tom North").text == "Hi Tom North."
    reply = say("run the trial", "let me speak to a human", session="other")
    assert (reply.handed_off, reply.slots) == (True, {})


def test_grouped_slots_go_by_their_full_names(chat):
    say = chat(
        """
        need: [cafe.side]
        database: {query: "SELECT :cafe_side AS side", found: "{{ cafe.side }}, {{ row.side }}"}
        """,
        slots={"cafe.side": {"values": ["left", "right"]}},
    )
    assert say("run the trial").text == "What should I put down for cafe side?"
    reply = say("left")
    assert (reply.text, reply.slots) == ("left, left", {"cafe.side": "left"})


def test_strategies_that_hand_on_in_a_circle_fail_and_stop(chat):
    say = chat("run: other", files={"strategies/other.yaml": "{name: other, run: trial}"})
    assert "circle" in str(say("run the trial").error)
    assert say("hello").text == "Hello! How can I help you?"


def test_after_a_handoff_the_bot_is_silent_until_resumed(booking):
    assert booking("find me a restaurant", "let me speak to a human").strategy == "handoff"
    reply = booking("thai food in the north")
    assert (reply.text, reply.slots, reply.handed_off) == ("", {}, True)
    assert [message.content for message in booking.bot.transcript("guest")][-1] == "thai food in the north"
    booking.bot.resume("guest")
    assert booking("hello").text == "Hello! How can I help you?"


def test_a_turn_that_the_caller_has_classified_still_gives_its_values(chat):
    assert chat()("thai, north", category="find_restaurant").text.startswith("Lotus")


def test_an_identifier_takes_its_patterns_case_and_is_asked_for_again_if_unknown(chat):
    search = "need: [order]\ndatabase: {query: \"SELECT 1 WHERE :order = 'PX-1'\", found: Found., empty: Unknown.}"
    conversation = chat(search, slots={"order": {"pattern": r"PX-\d+", "ask": "Which order?"}})
    assert conversation("run the trial", "px-9").text == "Unknown. Which order?"
    assert conversation("px-1").text == "Found."


@pytest.mark.parametrize(
    ("answer", "address"),
    [("I don't know", None), ("thanks", None), ("don't do that", None), ("9 Elm Row, North", "9 Elm Row, North")],
)
def test_free_text_takes_a_whole_answer_and_nothing_else(chat, answer, address):
    conversation = chat("need: [address]\ntemplate: Noted.", slots={"address": {"type": "text"}})
    assert conversation("run the trial", answer).slots.get("address") == address


def test_a_persons_messages_after_a_handoff_are_all_kept(chat):
    conversation = chat()
    passing_on = conversation("let me speak to a human").text
    for told in ("Sam here.", "How can I help?"):
        conversation.bot.overhear("guest", told)
    said = [message.content for message in conversation.bot.transcript("guest")]
    assert said[1:] == [passing_on, "Sam here.", "How can I help?"]


def test_a_greeting_names_no_time_of_day(chat):
    conversation = chat(slots={"window": {"values": ["morning", "evening"]}})
    assert conversation("good evening").slots == {}
