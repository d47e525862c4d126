"""A write needs a clear yes to the very values that it uses, and happens once."""

import random
import re

import pytest

from dialog_runtime import Bot, ConfigError
from dialog_runtime.cli.main import main
from dialog_runtime.models.acts import ActClassifier
from dialog_runtime.models.consent import ConsentModel

YES = ["yes", "Yes", "yep", "ok", "go ahead", "sure, thanks", "sounds good", "no problem, book it", "that's right"]
YES += ["perfect, thank you", "that works for me", "yes please, book Lotus", "sure thing", "that would be great"]
DECLINED = "Sorry, there is a part of that which I can't help with."
NO = ["no", "No", "nah", "no thanks", "not really", "don't book it", "don't do that"]
UNCLEAR = [
    *("", "hmm", "maybe", "yes?", "let me ask my wife", "yes but wait", "ok, if they have a terrace", "hello"),
    *("can you confirm", "great, I'll get back to you", "great, I'll let you know", "good to know"),
    *("yes, with 2 high chairs", "yes and three dogs", "yes, or maybe not", "👀", "what is their phone number?"),
]


@pytest.mark.parametrize("answer", YES)
def test_a_yes_books(confirming, bookings, answer):
    assert confirming(answer).text == "Booked."
    assert [(call.rows["place"]["name"], call.slots["people"], call.slots["day"]) for call in bookings] == [
        ("Lotus", 4, "2026-03-03")
    ]


@pytest.mark.parametrize("answer", NO)
def test_a_no_cancels(confirming, bookings, answer):
    assert confirming(answer).slots == {"area": "north", "food": "thai"}
    confirming("yes")
    assert not bookings


@pytest.mark.parametrize("answer", UNCLEAR)
def test_anything_unclear_is_not_a_yes(confirming, bookings, answer):
    confirming(answer)
    assert not bookings


@pytest.mark.parametrize(
    ("answer", "question"),
    [
        ("yes, but make it 8", "Book Lotus for 8 at 19:00?"),
        ("no, 8pm", "Book Lotus for 4 at 20:00?"),
        ("yes, six people", "Book Lotus for 6 at 19:00?"),
        (
            "yes that all sounds quite marvellous, and with the twins we will be six people",
            "Book Lotus for 6 at 19:00?",
        ),
        ("actually make it chinese", "Heron serves chinese food in the north. Book Heron for 4 at 19:00?"),
        ("no, the second one", "Orchid serves thai food in the north. Book Orchid for 4 at 19:00?"),
        ("no, the day is wrong", "Which day?"),
        ("any time is fine", "Sorry, I need a definite answer for that. Book Lotus for 4 at 19:00?"),
    ],
)
def test_a_change_is_asked_about_again(confirming, bookings, answer, question):
    assert confirming(answer).text == question
    assert not bookings


def test_asking_for_a_person_is_neither_yes_nor_no(confirming, bookings):
    assert confirming("no, let me speak to a human").handed_off
    assert not bookings


def test_a_side_question_leaves_the_values_that_were_read_out(chat, bookings):
    say = chat("database: {query: 'SELECT :people FROM nowhere', found: Found.}", hooks={"book_table": bookings.append})
    say("thai food in the north", "book a table for 4 tomorrow at 7pm")
    reply = say("how do I run the trial for 2 people")
    assert (reply.strategy, reply.messages[-1], bookings) == ("error", "Book Lotus for 4 at 19:00?", [])
    say("yes")
    assert [call.slots["people"] for call in bookings] == [4]


def test_a_second_booking_asks_again_and_gets_its_own_key(confirming, bookings):
    assert confirming("yes", "book it").asked == "people"
    confirming("4", "tomorrow", "7pm", "yes")
    assert len({call.key for call in bookings}) == 2


def test_keep_spares_a_slot(chat):
    say = chat("need: [people, day]\nkeep: [people]\nconfirm: Sure?\ntemplate: Done.")
    assert say("run the trial", "4", "tomorrow", "yes").slots == {"people": 4}


@pytest.mark.parametrize("message_id", [None, "m1"])
def test_a_doubled_yes_books_once(confirming, bookings, message_id):
    confirming("yes", "yes", "yes", message_id=message_id)
    assert len(bookings) == 1


@pytest.mark.parametrize("failure", [TimeoutError, KeyboardInterrupt])
def test_a_retry_after_a_failure_has_the_same_key(chat, bookings, failure):
    def book(call):
        bookings.append(call.key)
        if len(bookings) == 1:
            raise failure
        return "Booked."

    say = chat(hooks={"book_table": book})
    say("thai food in the north", "book a table for 4 tomorrow at 7pm")
    if failure is KeyboardInterrupt:
        with pytest.raises(KeyboardInterrupt):
            say("yes")
    else:
        assert say("yes").text == "Sorry, something went wrong on my side. Please try again."
    assert say("book it", "yes").slots == {"area": "north", "food": "thai"}
    assert bookings == [bookings[0]] * 2


def test_a_doubled_request_without_confirmation_has_one_key(chat, bookings):
    say = chat("hook: act", hooks={"act": lambda call: bookings.append(call.key)})
    say("run the trial", "run the trial", "hello", "run the trial")
    assert bookings[0] == bookings[1] != bookings[2]


def test_dont_care_is_no_answer_for_a_booking(booking):
    reply = booking("thai food in the north", "book it", "I don't care")
    assert (reply.text, "people" in reply.slots) == ("Sorry, I need a definite answer for that. For how many?", False)


def test_a_broken_template_does_not_disown_what_was_done(chat, caplog):
    say = chat(
        "confirm: Sure?\nhook: act\ntemplate: '{{ 1 / zero }}'\ndata: {total: '{{ 1 / 0 }}'}",
        hooks={"act": lambda call: {"zero": 0}},
    )
    reply = say("run the trial", "yes")
    assert (reply.text, reply.error, list(reply.buttons)) == ("That is done.", None, [])
    assert "division by zero" in caplog.text


def test_however_a_conversation_goes_only_what_was_just_read_out_is_booked(booking, bookings):
    pool = [
        *("thai food in the north", "book a table for 4 tomorrow at 7pm", "book it", "yes", "yes", "yes", "no", "6"),
        *("Friday", "8pm", "actually make it chinese", "not thai", "another one", "the first", "I don't care", ""),
        *("what is their phone number?", "say that again", "cancel", "make it 30", "the south", "qzx", "thanks"),
    ]
    chance, made = random.Random(0), 0
    for session in map(str, range(60)):
        before = booking(*pool[:2], session=session)
        for text in chance.choices(pool, k=20):
            bookings.clear()
            reply = booking(text, session=session)
            assert reply.error is None
            for call in bookings:
                made += 1
                question = f"Book {call.rows['place']['name']} for {call.slots['people']} at {call.slots['time']}?"
                assert text in ("yes", "book it")
                assert before.text.endswith(question)
            before = reply
    assert made > 10


def test_a_change_that_the_question_does_not_print_is_said(confirming):
    assert re.fullmatch(
        r"I've changed day to [\d-]+\. Book Lotus for 4 at 19:00\?", confirming("make it on the 20th").text
    )


def test_a_hook_with_other_arguments_is_a_mistake_at_load(diner):
    with pytest.raises(ConfigError, match=r"book_table\.yaml:5: a hook takes one argument"):
        Bot.load(diner(), hooks={"book_table": lambda place, people: "Booked."})


@pytest.mark.parametrize(
    "text",
    ["don't book it", "don't book it, I'm ill", "Please do not book a table.", "no, I don't want to book, thanks"],
)
def test_forbidding_a_task_neither_starts_it_nor_goes_on_with_it(booking, bookings, text):
    reply = booking("thai food in the north", text)
    assert (reply.strategy, reply.asked) == ("cancel", None)
    assert booking("book it").asked == "people"
    assert (booking(text).asked, bookings) == (None, [])


@pytest.mark.parametrize("text", ["don't forget to book a table", "don't book it for 4, book it for 2"])
def test_not_every_negation_forbids_the_task(booking, text):
    assert booking("thai food in the north", text).asked in ("people", "day")


def test_a_strategy_whose_examples_forbid_something_still_gets_them(chat):
    conversation = chat("examples: [don't run the trial]\nhook: stop", hooks={"stop": lambda call: "Stopped."})
    assert conversation("do not run the trial").text == "Stopped."


@pytest.mark.parametrize(
    ("text", "people"), [("my son is 5", 4), ("she's 9", 4), ("our room is 12", 4), ("our party is 6", 6)]
)
def test_a_remark_with_a_number_changes_no_count(confirming, text, people):
    assert confirming(text).slots["people"] == people


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("no, 7 is too early", "What time?"),
        ("that's too italian for me", "Book Lotus for 4 at 19:00?"),
        ("sounds italian", "Book Lotus for 4 at 19:00?"),
        ("we live at 3 Mill Road", "Book Lotus for 4 at 19:00?"),
    ],
)
def test_a_comment_chooses_no_value(confirming, text, reply):
    said = confirming(text)
    assert (said.slots["people"], said.slots["food"], said.text.endswith(reply)) == (4, "thai", True)


@pytest.mark.parametrize(
    ("answer", "done"),
    [("yes, cancel it", True), ("yes cancel the trial", True), ("cancel it", False)],
)
def test_a_confirmation_may_be_of_a_cancellation(chat, answer, done):
    conversation = chat("confirm: Cancel the trial?\ntemplate: Cancelled.")
    reply = conversation("run the trial", answer)
    assert reply.text == ("Cancelled." if done else "Please answer yes or no. Cancel the trial?")


@pytest.mark.parametrize(("told", "books"), [("Do you want our newsletter?", 0), ("So: Book Lotus for 4 at 19:00?", 1)])
def test_a_yes_to_somebody_elses_question_books_nothing(confirming, bookings, told, books):
    confirming.bot.overhear("guest", told)
    confirming("Yes")
    assert len(bookings) == books
    confirming("yes")
    assert len(bookings) == 1


def test_a_yes_that_asks_for_the_opposite_confirms_nothing(chat):
    assert chat("confirm: Cancel the trial?\ntemplate: Done.")("run the trial", "yes keep it").text != "Done."


def test_forbidding_something_else_leaves_the_form_alone(confirming):
    reply = confirming("I don't want to talk to a human")
    assert not reply.handed_off
    assert reply.text == "All right, I'll leave things as they are. Book Lotus for 4 at 19:00?"


@pytest.mark.parametrize(
    ("question", "answer", "done"),
    [
        ("Run it? You can cancel it later.", "ok, cancel it", False),
        ("Run it to the bus stop?", "ok stop", False),
        ("Are you sure you want to cancel the trial?", "yes, cancel it", True),
    ],
)
def test_a_word_for_stopping_agrees_only_if_it_is_the_questions_deed(chat, question, answer, done):
    reply = chat(f"confirm: {question}\ntemplate: Done.")("run the trial", answer)
    assert (reply.text == "Done.") == done


# From here on, the answers under test are none that the consent model was trained on.


@pytest.mark.parametrize("answer", ["I want the order", "send it", "go ahead with the order", "oh it works now"])
def test_wanting_a_thing_does_not_agree_to_cancel_it(chat, answer):
    assert chat("confirm: Cancel order ORD-1234?\ntemplate: Done.")("run the trial", answer).text != "Done."


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Send £20 to Ana?", "send it"),
        ("Play Blue Train in the kitchen?", "Yes, please play it."),
        ("This will shred all your drafts. Continue?", "yes shred them"),
    ],
)
def test_asking_for_the_questions_own_deed_agrees(chat, question, answer):
    assert chat(f"confirm: {question}\ntemplate: Done.")("run the trial", answer).text == "Done."


@pytest.mark.parametrize(
    "answer",
    [
        *("that's a problem", "please correct that", "I would like the details", "ok I'll confirm"),
        *("I am fine thank you", "ok ❌", "yes assuming they do vegan", "yes " + "and so on " * 40 + "but not yet"),
    ],
)
def test_words_of_assent_are_not_enough(confirming, bookings, answer):
    confirming(answer)
    assert not bookings


@pytest.mark.parametrize("answer", ["Yes that's true.", "ok thats good.", "thats corect", "yeah go for it mate 👍🏽"])
def test_a_yes_in_other_words_books(confirming, answer):
    assert confirming(answer).text == "Booked."


@pytest.mark.parametrize("answer", ["That is right. What venue is it at?", "correct, what's the dress code"])
def test_a_question_after_a_yes_is_declined_if_nothing_answers_it(confirming, answer):
    assert sorted(confirming(answer).messages) == ["Booked.", DECLINED]


@pytest.mark.parametrize("yes", ["Sounds right to me.", "that is ideal for us,"])
def test_a_question_after_a_yes_is_answered(confirming, yes):
    reply = confirming(f"{yes} what is their phone number?")
    assert reply.messages == ["Booked.", "Call Lotus on 01632 960001."]


def test_a_bot_with_one_task_hears_a_yes_before_a_question(tmp_path, write_files, monkeypatch):
    monkeypatch.delattr(ActClassifier, "load")  # A confirmation has no use for it.
    strategy = "category: ticket\nexamples: [a ticket please, buy a ticket]\nconfirm: Buy one?\ntemplate: Bought."
    write_files(tmp_path, {"bot.yaml": "include: [greet]", "strategies/ticket.yaml": strategy})
    assert main(["train", "--out", str(tmp_path)]) == 0
    bot = Bot.load(tmp_path)
    replies = [bot.respond(text, session="a") for text in ("buy me a ticket", "That is right. What venue is it at?")]
    assert sorted(replies[-1].messages) == ["Bought.", DECLINED]


@pytest.mark.parametrize("answer", ["No, make it private", "no, make it a window seat", "it should be outdoors"])
def test_a_change_with_no_value_gets_a_question(confirming, bookings, answer):
    assert confirming(answer).text == "What would you like to change?"
    assert confirming("six people").text == "Book Lotus for 6 at 19:00?"
    assert not bookings


def test_a_yes_to_what_to_change_only_brings_the_confirmation_back(confirming, bookings):
    assert (confirming("No, make it private", "yes").text, bookings) == ("Book Lotus for 4 at 19:00?", [])


def test_a_correction_of_free_text_does_not_cancel(chat):
    say = chat(
        "need: [street]\nconfirm: Change it to {{ street }}?\ntemplate: Done.", slots={"street": {"type": "text"}}
    )
    assert say("run the trial", "12 Elm Street", "no, it's 14 Elm Street").asked == "street"
    assert say("14 Elm Street").text == "Change it to 14 Elm Street?"


def test_a_request_that_is_delivered_twice_is_no_answer_to_its_own_question(booking, bookings):
    request = "yes please book it for 4 tomorrow at 7pm"
    assert booking("thai food in the north", request, request).text.endswith("Book Lotus for 4 at 19:00?")
    assert not bookings


@pytest.mark.parametrize(("answer", "said"), [("I do indeed", "yes"), ("I'm afraid I don't", "no")])
def test_a_yes_no_slot_is_judged_the_same_way(chat, answer, said):
    slots = {"member": {"type": "yes/no", "ask": "Do you have a loyalty card?"}}
    assert chat("need: [member]\ntemplate: '{{ member }}'", slots=slots)("run the trial", answer).text == said


def test_a_bare_yes_calls_no_model(chat, monkeypatch):
    monkeypatch.delattr(ConsentModel, "probabilities")
    assert chat("confirm: Sure?\ntemplate: Done.")("run the trial", "yep").text == "Done."


def test_an_address_is_corrected_at_the_confirmation(chat):
    trial = "need: [home]\nconfirm: Change it to {{ home }}?\ntemplate: Moved to {{ home }}."
    say = chat(trial, slots={"home": {"type": "address", "ask": "Where to?"}})
    assert say("run the trial", "hang on a second").asked == "home"
    assert say("that would be 12 Elm Street").text == "Change it to 12 Elm Street?"
    assert say("no, it's 14 Elm Street").text == "Change it to 14 Elm Street?"
    assert say("yes").text == "Moved to 14 Elm Street."


def test_a_head_count_is_corrected_with_its_unit(confirming):
    assert confirming("I want it for 5 persons").text == "Book Lotus for 5 at 19:00?"
