"""A draft does nothing until it is taken up, and a dropped category gets the fallback."""

import pytest

from dialog_runtime import Bot, ConfigError
from dialog_runtime.tools.reasons import dropped, taken_up, undropped

DRAFT = """
    category: ask_phone
    draft: true  # Delete this line.
    slots:
      branch: {values: [harbour, airport], ask: "Which branch?"}
    steps:
      - need: [branch]
      - todo: Look the number up.
"""
ASKING = "what is their phone number"


def edit(file, change):
    file.write_text(change(file.read_text(), file))


def test_a_draft_asks_nothing_until_it_is_taken_up_and_then_claims_nothing(diner, cli):
    folder = diner({"strategies/ask_phone.yaml": DRAFT})
    reply = Bot.load(folder).respond(f"{ASKING} at the harbour")
    assert (reply.category, reply.strategy, reply.slots) == ("ask_phone", "fallback", {})

    edit(folder / "strategies/ask_phone.yaml", taken_up)

    bot = Bot.load(folder)
    assert bot.respond(ASKING, session="a").text == "Which branch?"
    reply = bot.respond("airport", session="a")
    assert (reply.text, reply.slots) == ("Sorry, I didn't follow that.", {"branch": "airport"})
    assert "ask_phone.yaml:6: the bot gives up at this 'todo'" in cli("check", folder).err


def test_files_that_share_a_slot_must_agree_on_it(diner):
    strategy = "category: ask_phone\nslots:\n  day: {type: date, ask: '%s'}\nneed: [day]\ntemplate: Noted."
    assert Bot.load(diner({"strategies/ask_phone.yaml": strategy % "Which day?"})).respond(ASKING).asked == "day"
    with pytest.raises(ConfigError, match=r"ask_phone.yaml:3: the slot 'day' is set differently at .*bot.yaml:9"):
        Bot.load(diner({"strategies/ask_phone.yaml": strategy % "When?"}))


def test_a_dropped_category_is_rejected_until_that_is_undone(diner):
    file = diner() / "strategies/ask_phone.yaml"
    before = file.read_text()
    edit(file, dropped)
    bot = Bot.load(file.parent.parent)
    assert [one.category for one in bot.classify([ASKING, "book it"])] == [None, "book_table"]
    assert bot.respond(ASKING).strategy == "fallback"
    edit(file, undropped)
    assert file.read_text() == before
