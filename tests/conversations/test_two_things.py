"""Conversations with more than one thing in them, from the words to the reply. None is a training sentence."""

import asyncio
import json
import logging
import shutil
from datetime import UTC, datetime

import pytest

from dialog_runtime import Bot, HookResult, InputError
from dialog_runtime.cli.main import main
from dialog_runtime.tools.tracing import Tracer

SHOP = {
    "bot.yaml": """
        include: [greet, goodbye]
        slots:
          order: {pattern: 'ORD-\\d{4}', ask: Which order?}
          claim: {pattern: 'CL-\\d+', ask: Which claim?}
          pin: {pattern: '\\d{4}', sensitive: true, ask: PIN?}
          amount: {type: number, ask: How much?}
          day: {type: date, ask: Which day?}
          address: {type: text, ask: Where to?}
          crust: {values: [thin, deep, stuffed], ask: Which crust?}
          toppings: {values: [ham, olives, onions, basil], many: true, ask: Which toppings?}
          drinks: {values: [latte, mocha, tea], options: [size, milk], ask: What would you like?}
          size: {values: [small, large], ask: What size?}
          milk: {values: [oat, soy]}
    """,
    "strategies/cancel_order.yaml": """
        category: cancel_order
        examples: [cancel my order, please cancel order ORD-1111, I want to cancel an order, cancel ORD-3333]
        need: [order]
        confirm: Cancel {{ order }}?
        hook: act
        template: Cancelled {{ order }}.
    """,
    "strategies/block_card.yaml": """
        category: block_card
        examples: [my card is lost, block my card, my card was stolen, I have lost the card, please block a card]
        confirm: Block the card?
        hook: act
        template: Blocked.
    """,
    "strategies/change_address.yaml": """
        category: change_address
        examples: [I want to change my address, update my address, my address is wrong, change the address, new address]
        need: [address]
        confirm: Send post to {{ address }}?
        hook: act
        template: Changed.
    """,
    "strategies/fees.yaml": """
        category: fees
        examples: [what is the fee to withdraw, do you charge a fee, is there a fee for cash, fee to withdraw 20]
        template: No fees.
    """,
    "strategies/dispute.yaml": """
        category: dispute
        examples: [I want to dispute a payment, dispute this charge, open a dispute, I dispute a charge of 10]
        need: [amount]
        template: Disputed {{ amount }}.
    """,
    "strategies/collect.yaml": """
        category: collect
        examples: [book a collection, book a courier to collect on Monday, arrange a collection, collect a parcel]
        need: [day]
        confirm: Collect on {{ day | date }}?
        hook: act
        template: Arranged.
    """,
    "strategies/claim.yaml": """
        category: claim
        examples: [what is the status of my claim, check my claim, news about the claim, how is my claim going]
        ask: Do you know the claim ID?
        yes: [{need: [claim], template: "{{ claim }} is open."}]
        no: [{template: It is in your letter.}]
    """,
    "strategies/identify.yaml": """
        name: identify
        need: [pin]
        hook: find
        remember: member
        found: Hello, {{ member.name }} with {{ pin }}.
        empty: That doesn't match.
    """,
    "strategies/points.yaml": """
        category: points
        examples: [how many points do I have, show my points, my loyalty points, points balance]
        need: [member]
        hook: act
        template: Ten points.
    """,
    "strategies/pizza.yaml": """
        category: pizza
        examples: [I want a pizza, "a pizza with [ham](toppings)", order a thin pizza, get me a pizza with basil]
        need: [toppings, crust]
        confirm: "{{ crust }} with {{ toppings }}?"
        hook: act
    """,
    "strategies/coffee.yaml": """
        category: coffee
        examples: [I want a latte, two mochas please, get me a large tea, a coffee, one latte with oat milk and a tea]
        need: [drinks]
        confirm: "{{ drinks }}?"
        hook: act
    """,
    "strategies/notice.yaml": "{name: notice, template: '{{ order }} has been sent.'}",
}


@pytest.fixture(scope="module")
def trained(tmp_path_factory, write_files):
    folder = write_files(tmp_path_factory.mktemp("two-things"), SHOP)
    assert main(["train", "--out", str(folder)]) == 0
    return folder


class Shop:
    def __init__(self, folder, **options):
        self.calls = []
        hooks = {"act": self.calls.append, "find": self.find}
        self.bot = Bot.load(folder, hooks=hooks, clock=lambda: datetime(2026, 1, 5, 12, tzinfo=UTC), **options)

    def find(self, call):
        if call.slots["pin"] == "6613":
            raise LookupError(f"no member has {call.slots['pin']}")
        return [{"name": "Ann"}] if call.slots["pin"] == "7319" else []

    def __call__(self, *texts):
        self.reply = [self.bot.respond(text, session="a") for text in texts][-1]
        return self.reply.text


@pytest.fixture(scope="module")
def loaded(trained):
    return Shop(trained)


@pytest.fixture
def say(loaded):
    loaded.bot.forget("a")
    loaded.calls.clear()
    return loaded


@pytest.mark.parametrize(
    "answer",
    ["yes, and also change my address", "Yes please. I need to update the address too", "yep and update the address"],
)
def test_a_yes_may_bring_another_request(say, answer):
    say("someone has stolen my card", answer)
    assert (say.reply.messages, say.reply.asked, len(say.calls)) == (["Blocked.", "Where to?"], "address", 1)


@pytest.mark.parametrize(
    "answer", ["yes, but first change my address", "ok, is there a fee?", "yes if there is no fee"]
)
def test_a_yes_that_is_held_back_does_nothing_yet(say, answer):
    say("someone has stolen my card", answer)
    assert say.calls == []


@pytest.mark.parametrize(
    "text",
    ["I lost my card and need to change my address", "My card got stolen. Also, I have a new address."],
)
def test_two_requests_in_one_message_are_both_done(say, text):
    assert say(text) == "Block the card?"
    assert say("yes").endswith("Where to?")
    assert (say("4 Mill Walk", "yes"), len(say.calls)) == ("Changed.", 2)


def test_a_request_that_is_not_understood_is_not_dropped_in_silence(say):
    say("is there any fee? Also, zxqv the plorf wibble")
    assert sorted(say.reply.messages) == ["No fees.", "Sorry, there is a part of that which I can't help with."]


@pytest.mark.parametrize(
    "texts", [["cancel ORD-1234 and ORD-5678"], ["I'd like to cancel an order", "ORD-1234, ORD-5678"]]
)
def test_two_references_are_two_requests(say, texts):
    assert say(*texts) == "Cancel ORD-1234?"
    assert say("yes").endswith("Cancel ORD-5678?")
    say("yes")
    assert [call.slots["order"] for call in say.calls] == ["ORD-1234", "ORD-5678"]


@pytest.mark.parametrize("text", ["cancel ORD-1234, keep ORD-5678", "ORD-5678 is fine but cancel order ORD-1234"])
def test_two_references_in_different_roles_get_a_question(say, text):
    assert say(text).startswith("Which one: ORD-")
    assert say("ORD-1234") == "Cancel ORD-1234?"


@pytest.mark.parametrize("answer", ["yes, and also cancel ORD-5678", "yes, and ORD-5678 too"])
def test_a_yes_may_bring_the_same_task_for_another_thing(say, answer):
    assert say("cancel ORD-1234", answer) == "Cancelled ORD-1234. Cancel ORD-5678?"


def test_another_thing_waits_behind_the_question(say):
    assert say("cancel ORD-1234", "ORD-5678 as well") == "Cancel ORD-1234?"
    assert say("yes").endswith("Cancel ORD-5678?")


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("don't cancel ORD-5678", "ORD-1234"),
        ("not ORD-5678", "ORD-1234"),
        ("don't cancel ORD-1234", "ORD-5678"),
        ("actually ORD-5678", "ORD-5678"),
    ],
)
def test_one_of_two_things_is_taken_back(say, text, left):
    say("cancel ORD-1234 and ORD-5678", text, "yes", "yes")
    assert [call.slots["order"] for call in say.calls] == [left]


def test_a_finished_task_is_recognised_while_another_asks(say):
    say("please book a collection for Thursday", "yes, and also block my card")
    assert say("actually make it Friday").endswith("stands as it is. Block the card?")


def test_a_secret_is_asked_for_again_after_a_failure_and_never_becomes_text(say):
    assert say("how many points have I got", "6613").endswith("PIN?")
    assert say("cancel", "I need to update the address", "my pin is 7319").endswith("Where to?")
    assert "7319" not in repr(say.bot.store.load("a").history)


def test_a_reference_that_corrects_another_wins(say):
    assert say("cancel order ORD-1234, sorry, ORD-1243") == "Cancel ORD-1243?"


def test_a_task_that_confirms_interrupts_and_the_first_resumes(say):
    assert say("I'd like to cancel an order", "wait, block my card first") == "Block the card?"
    assert say("yes").endswith("Which order?")


def test_a_request_may_take_the_place_of_the_task_at_hand(say):
    assert say("I'd like to cancel an order", "block my card instead", "yes") == "Blocked."


def test_goodbye_says_that_a_task_was_not_done(say):
    assert say("someone has stolen my card", "bye") == "All right, I won't go ahead with that. Goodbye!"


@pytest.mark.parametrize(
    "text", ["make it Friday", "move it to saturday", "cancel the collection on Thursday", "cancel that"]
)
def test_a_finished_task_is_not_done_again(say, text):
    say("please book a collection for Thursday", "yes")
    assert "stands" in say(text)
    say("yes")
    assert len(say.calls) == 1


def test_a_new_request_after_a_finished_one_is_new(say):
    assert say("please book a collection for Thursday", "yes", "book another collection on Friday").startswith(
        "Collect on"
    )


def test_values_do_not_leak_between_tasks(say):
    assert say("is there a fee if I withdraw 300?", "dispute a charge") == "How much?"
    assert say("cancel", "will it rain tomorrow", "please arrange a collection") == "Which day?"


def test_the_year_is_said_when_it_is_not_this_one(say):
    assert say("book a collection for 4 january") == "Collect on Monday 4 January 2027?"
    assert say("no, 6 january") == "Collect on Tuesday 6 January?"


@pytest.mark.parametrize(
    ("answer", "reply"),
    [
        ("Yes", "Which claim?"),
        ("yeah I have it here", "Which claim?"),
        ("yes, it's CL-12", "CL-12 is open."),
        ("CL-12", "CL-12 is open."),
        ("nope", "It is in your letter."),
        ("no, I never got one", "It is in your letter."),
    ],
)
def test_a_follow_up_question_branches(say, answer, reply):
    assert say("any news on my claim?", answer) == reply


@pytest.mark.parametrize(
    ("texts", "toppings"),
    [
        (["ham and olives"], ["ham", "olives"]),
        (["onions, basil or ham"], ["onions", "basil", "ham"]),
        (["ham", "and olives too"], ["ham", "olives"]),
        (["ham and olives", "remove the ham"], ["olives"]),
        (["ham and olives", "basil instead of ham"], ["olives", "basil"]),
        (["ham and olives", "swap the olives for onions"], ["ham", "onions"]),
        (["ham and olives", "just basil"], ["basil"]),
    ],
)
def test_a_list_is_added_to_and_corrected(say, texts, toppings):
    say("I'd like a deep pizza", *texts)
    assert say.reply.slots["toppings"] == toppings


@pytest.mark.parametrize(("answer", "crust"), [("the second", "deep"), ("thin please", "thin")])
def test_two_values_where_one_fits_get_a_question(say, answer, crust):
    assert say("I'd like a pizza with olives", "thin and deep") == "Which one: thin or deep?"
    assert say(answer) == f"{crust} with olives?"


@pytest.mark.parametrize(
    ("texts", "lines"),
    [
        ([], "2 × latte (large, oat), 1 × mocha (soy)"),
        (["add three small teas"], "2 × latte (large, oat), 1 × mocha (soy), 3 × tea (small)"),
        (["another mocha"], "2 × latte (large, oat), 2 × mocha (soy)"),
        (["make the mocha large"], "2 × latte (large, oat), 1 × mocha (soy, large)"),
        (["actually three lattes"], "3 × latte (large, oat), 1 × mocha (soy)"),
        (["make it 4"], "2 × latte (large, oat), 4 × mocha (soy)"),
        (["remove one latte"], "1 × latte (large, oat), 1 × mocha (soy)"),
        (["no mocha"], "2 × latte (large, oat)"),
        (["change the mocha to a tea"], "2 × latte (large, oat), 1 × tea (soy)"),
        (["a tea instead of the lattes"], "2 × tea (large, oat), 1 × mocha (soy)"),
    ],
)
def test_an_order_is_added_to_and_corrected(say, texts, lines):
    assert say("could I have two large oat lattes and a mocha with soy milk", *texts) == f"{lines}?"


def test_an_order_reaches_its_hook_and_its_write_line_by_line(trained, tmp_path, write_files):
    strategy = """
        category: coffee
        need: [drinks, size]
        database:
          query:
            - INSERT INTO lines VALUES (:drinks_item, :drinks_count, :drinks_size)
            - SELECT * FROM lines
          done: "{{ rows }}"
    """
    files = {"strategies/coffee.yaml": strategy, "shop.sql": "CREATE TABLE lines (item, count, size)"}
    folder = write_files(shutil.copytree(trained, tmp_path / "bot"), files)
    (folder / "bot.yaml").write_text(f"database: shop.sql\n{(folder / 'bot.yaml').read_text()}")
    say = Shop(folder)
    assert say("could I have a small tea and 2 lattes") == "For the latte: What size?"
    assert say("large") == "tea, 1, small, latte, 2, large"


@pytest.mark.parametrize("store", ["memory://", "sqlite:///{}/sessions.db"])
def test_a_secret_is_in_no_transcript_log_or_trace(trained, tmp_path, caplog, store):
    caplog.set_level(logging.DEBUG, "dialog_runtime")
    say = Shop(trained, turn_log=tmp_path / "turns.jsonl", sessions=store.format(tmp_path))
    tracer, ask = Tracer(say.bot), "how many points have I got"
    texts = [ask, "it's 9284", "92 84", "6613", f"{ask}? my pin is 7319"]
    turns = [tracer.respond(text, "a") for text in texts]
    assert [turn.reply.text for turn in turns[1::3]] == [
        "That doesn't match. PIN?",
        "Hello, Ann with 7319. Ten points.",
    ]
    session = say.bot.store.load("a")
    shown = [session, say.calls, caplog.text, (tmp_path / "turns.jsonl").read_text()]
    shown += [(turn.text, turn.explain().split("time:")[0], turn.reply.mentions, turn.reply.slots) for turn in turns]
    harmless = (session.nonce, say.calls[0].key, json.loads(shown[3])["user"], str(trained))
    everything = repr(shown)
    for chance_digits in harmless:
        everything = everything.replace(chance_digits, "")
    assert [secret for secret in ("9284", "92 84", "6613", "7319") if secret in everything] == []


def test_a_secret_stays_in_no_row_and_in_no_reply_kept_for_a_retry(trained):
    def find(call):
        pin = call.slots["pin"]
        row = {"name": "Ann", "id": int(pin), "code": pin, "card_pin": int(pin)}
        return HookResult(rows=[row], data={"form": [{"pin": int(pin)}, f"PIN {pin}"]})

    bot = Bot.load(trained, hooks={"find": find, "act": lambda call: None})
    bot.respond("how many points have I got", session="a")
    assert bot.respond("7319", session="a", message_id="1").data == {"form": [{"pin": 7319}, "PIN 7319"]}
    again = bot.respond("7319", session="a", message_id="1")
    assert [again.data, again.attachments[0].data] == [{"form": [{"pin": "****"}, "PIN ****"]}] * 2
    assert bot.store.load("a").results["member"].row == {"name": "Ann", "id": 7319}


def test_a_secret_that_is_given_a_question_early_is_hidden(trained, tmp_path):
    folder = shutil.copytree(trained, tmp_path / "bot")
    identify = folder / "strategies" / "identify.yaml"
    card = "need: [card, pin]\nslots: {card: {type: digits, length: 6, ask: Card?}}"
    identify.write_text(identify.read_text().replace("need: [pin]", card))
    say = Shop(folder)
    say("how many points have I got", "sorry 7319", "204060 7319")
    assert "7319" not in repr(say.bot.transcript("a"))


def test_four_digits_are_a_secret_only_when_asked_for(say):
    assert say("I want to dispute a charge of 1500") == "Disputed 1500."
    assert say("how many points have I got", "73190").endswith("PIN?")
    assert say.reply.slots == {"amount": 1500}


def test_a_backend_starts_a_flow_and_the_task_at_hand_resumes(say):
    say("someone has stolen my card")
    reply = asyncio.run(say.bot.astart("notice", session="a", slots={"order": "ORD-1234"}))
    assert reply.messages == ["ORD-1234 has been sent.", "Block the card?"]
    assert [message.role for message in say.bot.transcript("a")] == ["user", "assistant", "assistant"]
    assert say("yes") == "Blocked."
    for wrong in ({"strategy": "notise"}, {"strategy": "notice", "slots": {"toppings": "ham"}}):
        with pytest.raises(InputError, match=r"Did you mean 'notice'|Give a list"):
            say.bot.start(**wrong)


def test_two_close_categories_get_a_question(tmp_path, write_files):
    files = dict(SHOP)
    for name in ("red", "blue"):
        shared = ["I need a kite", "get me a kite on Monday", "a kite please", "I want a kite today"]
        examples = [f"order the {name} kite", f"I want a {name} kite", *shared]
        files[f"strategies/{name}.yaml"] = json.dumps(
            {"category": name, "label": f"a {name} kite", "examples": examples, "template": f"{name} {{{{ day }}}}"}
        )
    assert main(["train", "--out", str(write_files(tmp_path, files))]) == 0
    say = Shop(tmp_path)
    assert say("I want a kite on Monday") in (
        'Did you mean "a red kite" or "a blue kite"?',
        'Did you mean "a blue kite" or "a red kite"?',
    )
    assert say("a blue kite") == "blue 2026-01-05"


@pytest.mark.parametrize(
    ("steps", "problem"),
    [
        ("[{control: handoff}, {template: Bye.}]", "never reached"),
        ("[{template: Again.}, {run: notice}]", "no question between"),
    ],
)
def test_check_follows_the_steps(trained, tmp_path, write_files, cli, steps, problem):
    folder = write_files(
        shutil.copytree(trained, tmp_path / "bot"), {"strategies/notice.yaml": f"name: notice\nsteps: {steps}"}
    )
    finished = cli("check", folder, "--hook", "act", "--hook", "find")
    assert (finished.status, problem in finished.err) == (1, True)
