"""From logs to reasons for contact with drafts, and from a turn log to proposals."""

import io
import random
import shutil
from contextlib import redirect_stdout
from pathlib import Path
from typing import NamedTuple

import pytest

from dialog_runtime import Bot
from dialog_runtime.cli.main import main
from dialog_runtime.config.folder import BotFolder
from dialog_runtime.tools.proposals import read_proposals
from dialog_runtime.tools.reasons import dropped, reasons_by_volume, taken_up
from dialog_training.proposals import propose

LOGS = Path(__file__).parents[2] / "examples" / "logs" / "restaurant.jsonl"
REASONS = ["book_table", "find_restaurant", "cancel_booking", "check_opening_hours", "buy_voucher"]
WRITTEN = """
    category: call_off
    examples: [cancel my booking, I want to cancel, cancel our table, drop my reservation, we need to cancel dinner]
    template: Ring us to cancel.
"""
PARKING = ["is there parking nearby", "where is the parking", "do you have parking", "how much is the parking"]
SECRET = "my warfarin is at mill lane"


class Trained(NamedTuple):
    folder: Path
    said: str


def train(folder, *files):
    with redirect_stdout(io.StringIO()) as said:
        assert main(["train", *map(str, files), "--out", str(folder)]) == 0
    return Trained(folder, said.getvalue())


def edit(folder, name, change):
    file = folder / "strategies" / f"{name}.yaml"
    file.write_text(change(file.read_text(), file))


@pytest.fixture(scope="module")
def fresh(tmp_path_factory):
    return train(tmp_path_factory.mktemp("reasons") / "bot", LOGS)


@pytest.fixture(scope="module")
def retrained(fresh, tmp_path_factory, write_files):
    """After it has been in use, a category has been dropped, and another has been written."""
    folder = shutil.copytree(fresh.folder, tmp_path_factory.mktemp("retrained") / "bot")
    edit(folder, "buy_voucher", dropped)
    bot = Bot.load(folder, turn_log=folder.parent / "turns.jsonl")
    for number in range(40):
        bot.respond(PARKING[number % len(PARKING)], session=f"visitor {number}")
        bot.respond("can I book a table", session=f"guest {number}")
    for _ in range(6):
        bot.respond(SECRET, session="regular")
    write_files(folder, {"strategies/call_off.yaml": WRITTEN})
    return train(folder, LOGS, folder.parent / "turns.jsonl")


def test_each_reason_is_one_category_named_by_verb_and_object(fresh):
    assert [one.name for one in reasons_by_volume(Bot.load(fresh.folder).components.classifier)] == REASONS
    assert "The top 5 cover 100% of the 300 conversations." in fresh.said


def test_answers_and_small_talk_are_no_reasons_and_answers_get_no_file(fresh):
    found = [one.category for one in Bot.load(fresh.folder).classify(["half past seven", "thanks a lot"])]
    assert found == ["answer", "closing"]
    assert {file.stem for file in (fresh.folder / "strategies").iterdir()} == {*REASONS, "closing"}


@pytest.mark.parametrize(("text", "category"), [("ok thanks, that's it", "closing"), ("cancel", "cancel_booking")])
def test_a_user_may_move_on_after_a_logged_question(fresh, text, category):
    bot = Bot.load(fresh.folder)
    bot.respond("I would like to book a table", session="a")
    bot.overhear("a", "For how many people?")
    assert bot.respond(text, session="a").category == category


def test_a_draft_has_the_usual_questions_in_order_with_a_slot_for_each(fresh):
    drafts = {draft.title: draft for draft in BotFolder.read(fresh.folder).drafts}
    booking = drafts["book_table"]
    assert [booking.slots[name].type for step in booking.steps for name in step.need] == ["number", "date", "time"]
    assert [*booking.steps[-2].confirm, *booking.steps[-1].kinds] == ["Shall I book it?", "todo"]
    assert drafts["find_restaurant"].slots["part"].values == ("centre", "east", "north", "south", "west")
    assert drafts["cancel_booking"].slots["booking_number"].sensitive
    assert "check_opening_hours" not in drafts


def test_a_draft_has_one_slot_for_two_wordings_and_tells_a_choice_from_a_yes(tmp_path, write_logs):
    choose = random.Random(0).choice

    def conversation(number):
        if number % 2:
            return [choose(["when do you open", "what are your opening hours"]), "We open at nine.", "thanks", "Bye."]
        return [
            choose(["I lost my card", "I need a new card", "can I get a new card", "my card is broken"]),
            choose(["When should it start?", "From which date?"]),
            choose(["tomorrow", "next monday", "1 March", "today"]),
            "Would you like to collect it or have it posted?",
            choose(["collect", "post it", "posted please", "I'll collect it", "collect please"]),
            "Have you got a photo or a passport?",
            choose(["yes", "no", "yes I have", "nope"]),
            "Shall I order it?",
            choose(["yes", "yes please", "ok"]),
            "Your card is ordered.",
        ]

    logs = write_logs(tmp_path / "logs.jsonl", list(map(conversation, range(200))))
    (draft,) = BotFolder.read(train(tmp_path / "bot", logs).folder).drafts
    assert [slot.kind for slot in draft.slots.values()] == ["date", "listed", "yes/no"]


def test_all_drafts_can_be_taken_up_together_and_claim_nothing(fresh, tmp_path):
    folder = shutil.copytree(fresh.folder, tmp_path / "bot")
    for name in REASONS:
        edit(folder, name, taken_up)
    bot = Bot.load(folder)
    replies = [bot.respond(text, session="a").text for text in ("please cancel our booking", "48213", "yes")]
    assert replies == ["What is the booking number?", "Shall I cancel it?", "Sorry, I can't help with that yet."]


def test_drafts_and_volumes_outlive_a_training_without_logs(fresh, tmp_path):
    again = train(shutil.copytree(fresh.folder, tmp_path / "bot"))
    assert [one.slots for one in BotFolder.read(again.folder).drafts] == [
        one.slots for one in BotFolder.read(fresh.folder).drafts
    ]
    assert "The top 5 cover 100% of the 300 conversations." in again.said
    assert not (again.folder / "strategies" / "answer.yaml").exists()


def test_a_written_category_takes_the_logged_requests_that_mean_the_same(retrained):
    bot = Bot.load(retrained.folder)
    texts = ["can you help me cancel my booking?", "Hello, we can't come, I want to cancel the booking"]
    assert {bot.respond(text).text for text in texts} == {"Ring us to cancel."}
    assert "cancel_booking" not in bot.components.classifier.names


def test_kept_categories_take_no_more_answers_with_each_training(fresh, tmp_path, write_files):
    folder = shutil.copytree(fresh.folder, tmp_path / "bot")
    for name in REASONS[:3]:
        edit(folder, name, taken_up)
    examples = "[move my table to another day, can we come at a later time, we will be two more people]"
    write_files(folder, {"strategies/move.yaml": f"category: move\nexamples: {examples}\ntemplate: Ring us."})
    shares = []
    for _ in range(2):
        train(folder, LOGS)
        shares.append(Bot.load(folder).components.classifier.learned["answer"][0].share)
    assert shares[-1] > 0.9 * shares[0]


def test_a_dropped_category_stays_dropped(retrained):
    bot = Bot.load(retrained.folder)
    assert bot.respond("I would like to buy a gift voucher").category is None
    assert "voucher" not in retrained.said.partition("reasons for contact")[2]
    assert [file.name for file in (retrained.folder / "strategies").glob("*voucher*")] == ["buy_voucher.yaml"]


def test_what_was_rejected_is_proposed_and_not_learned_and_nobody_is_quoted(retrained):
    proposals = read_proposals(retrained.folder)
    (group,) = proposals.groups
    assert (proposals.missed, group.category, group.new, group.turns) == (46, "parking", True, 40)
    assert set(group.examples) == set(PARKING)
    assert propose(retrained.folder, [retrained.folder.parent / "turns.jsonl"]) == proposals
    assert Bot.load(retrained.folder).respond(PARKING[0]).category is None
    stored = b"".join(file.read_bytes() for file in retrained.folder.rglob("*") if file.is_file())
    assert b"warfarin" not in stored and b"mill lane" not in stored


def test_rejected_wordings_of_a_category_are_proposed_as_its_examples(fresh, tmp_path):
    line = '{"user": "%d", "messages": [{"role": "user", "content": "reserve us a table", "rejected": true}]}\n'
    (tmp_path / "turns.jsonl").write_text("".join(line % number for number in range(8)))
    (group,) = propose(fresh.folder, [tmp_path / "turns.jsonl"]).groups
    assert (group.category, group.new, group.examples) == ("book_table", False, ("reserve us a table",))
