"""Templates, learned replies, acts, hooks and buttons."""

import asyncio
import logging

import pytest

from dialog_runtime import Bot, ConfigError, HookResult
from dialog_runtime.hooks import Button
from dialog_runtime.models.acts import ActClassifier

ERROR = "Sorry, something went wrong on my side. Please try again."
MISSING = "Sorry, I don't have that information."


def test_variants_take_turns(chat):
    say = chat("template: [One., Two.]")
    assert [say("run the trial").text for _ in range(3)] == ["One.", "Two.", "One."]
    assert say("run the trial").source.endswith("trial.yaml:2")


@pytest.mark.parametrize(
    "source",
    ["{{ time }}", "{{ [time] }}", "{{ time | upper }}", "{{ 'at ' ~ time }}", "{{ place.name }}", "{{ day | date }}"],
)
def test_an_unset_value_leaves_no_hole(chat, source):
    assert chat(f'template: "It is {source}."')("run the trial").text == MISSING


def test_a_null_cell_leaves_no_hole(booking):
    assert booking("thai food in the north", "another one", "what is their phone number?").text == MISSING


def test_a_plainer_variant_stands_in(chat):
    say = chat("template: [Hello., 'Hello, party of {{ people }}.']")
    assert [say(text).text for text in ("run the trial", "run the trial for 2 people")] == [
        "Hello.",
        "Hello, party of 2.",
    ]


def test_nothing_of_pythons_is_printed(chat):
    values = {"flag": True, "order": {"items": 3, "note": None}}
    say = chat("hook: look\ntemplate: '{{ flag }}; {{ order.items }}; {{ order }}'", hooks={"look": lambda _: values})
    assert say("run the trial").text == "yes; 3; 3"


@pytest.mark.parametrize("text", ["gate {B} {{ 7*7 }} row 0[2]", "x'); DROP TABLE restaurants; -- :area %s"])
def test_a_users_text_stays_text(chat, text):
    say = chat(
        "need: [note]\ndatabase: {query: 'SELECT :note AS echo', found: '{{ note }} | {{ row.echo }}'}",
        slots={"note": {"type": "text"}},
    )
    assert say("run the trial", text).text == f"{text} | {text}"


@pytest.mark.parametrize("source", ["turn.text.__class__.__mro__", "'x' * 10**9", "context.clear()"])
def test_templates_are_sandboxed(chat, source):
    context = {"user": "ann"}
    assert chat(f'template: "{{{{ {source} }}}}"')("run the trial", context=context).text in (ERROR, MISSING)
    assert context == {"user": "ann"}


def test_the_first_case_that_holds_answers(chat):
    say = chat(
        "cases: [{when: people > 8 or food, template: Special.}, {when: people, template: Few.}]\ntemplate: Plain."
    )
    assert say("run the trial").text == "Plain."
    assert say("run the trial for 2 people").text == "Few."
    assert say("thai food in the north", "run the trial", session="other").text == "Special."


def test_own_file_replaces_an_included_one(chat):
    assert chat(files={"strategies/hi.yaml": "{category: greet, template: Ahoy.}"})("hello").text == "Ahoy."


@pytest.mark.parametrize(
    ("trial", "problem"),
    [
        ("template: {{ food }} is good", "quotes"),
        ("template: '{{ fod }}'", "Did you mean 'food'"),
        ("template: It is {food}.", "{{ food }}"),
        ("database: {query: SELECT 1, found: x, remember: food}", "both a slot and a remembered row"),
        ("database: {query: SELECT 1, found: x, remember: act}", "reserved"),
        ("database: {query: 'SELECT :fod', found: x}", "Did you mean 'food'"),
        ("need: [one]\ndatabase: {query: SELECT 1, found: x, remember: one}", "only this strategy"),
        ("need: [day or tim]\ntemplate: x", "Did you mean 'time'"),
        ("hook: book_tabel", "Did you mean 'book_table'"),
        ("run: book_tabel", "Did you mean 'book_table'"),
    ],
)
def test_mistakes_show_at_load(bistro, trial, problem):
    with pytest.raises(ConfigError, match=r"trial\.yaml:2: ") as raised:
        Bot.load(bistro(trial))
    assert problem in str(raised.value)


def size_replies(shop, answer=None):
    """Four replies to one request, from a bot that learned from a shop's logs."""
    category = Bot.load(shop).classify(["I am looking for boots"])[0].category
    path = shop / "strategies" / f"{category}.yaml"
    path.write_text(f"category: {category}\n{answer}") if answer else path.unlink()
    bot = Bot.load(shop)
    return [bot.respond("I am looking for boots", session="a") for _ in range(4)]


@pytest.mark.parametrize("answer", ["retrieval:", None])
def test_retrieval_never_says_the_same_twice_running(shop, shop_kinds, answer):
    replies = size_replies(shop, answer)
    texts = [reply.text for reply in replies]
    assert {reply.strategy for reply in replies} == {"retrieval"}
    assert set(texts) <= set(shop_kinds["size"][1])
    assert texts[0] != texts[1] != texts[2] != texts[3]


def test_the_greedy_decoder_always_writes_the_same(shop):
    (reply,) = {(reply.strategy, reply.text) for reply in size_replies(shop, "decoder:")}
    assert reply[0] == "decoder"
    assert "size" in reply[1]


def test_the_sampling_decoder_follows_its_seed(shop):
    first, again, *others = (
        [reply.text for reply in size_replies(shop, f"decoder: {{temperature: 1, seed: {seed}}}")]
        for seed in (1, 1, 2, 3)
    )
    assert first == again
    assert any(other != first for other in others)


def test_the_act_is_classified_only_when_read(booking, monkeypatch):
    texts, classify = [], ActClassifier.classify
    monkeypatch.setattr(ActClassifier, "classify", lambda self, *rest: texts.append(rest[0]) or classify(self, *rest))
    reply = booking("thai food in the north", "what is their phone number?")
    assert texts == []
    assert (reply.act, reply.act, len(texts)) == ("request", "request", 1)


def test_retrieval_with_no_logged_replies_falls_back(booking):
    reply = booking("nothing else for now")
    assert (reply.category, reply.strategy) == ("closing", "fallback")


def test_a_case_can_turn_on_the_act(chat):
    strategy = "category: [greet, thanks]\ncases: [{when: act == 'thank_you', template: A.}]\ntemplate: B."
    say = chat(files={"strategies/hi.yaml": strategy})
    assert [say(text).text for text in ("thank you", "hello")] == ["A.", "B."]


def test_reading_the_act_needs_a_model_in_the_language(bistro):
    with pytest.raises(ConfigError, match=r"closing\.yaml:\d+: this reads 'act'.*train-acts"):
        Bot.load(bistro(settings={"language": "ja"}))


async def _greet_later(call):
    await asyncio.sleep(0)
    return f"Hello {call.context['user']}."


@pytest.mark.parametrize("hook", [_greet_later, lambda call: f"Hello {call.context['user']}."])
def test_hooks_are_plain_or_async_and_get_the_callers_context(chat, hook):
    say = chat("hook: greet", hooks={"greet": hook})
    assert say("run the trial", context={"user": "ann"}).text == "Hello ann."
    assert asyncio.run(say.bot.arespond("run the trial", context={"user": "bob"})).text == "Hello bob."


def test_a_hook_can_set_slots_and_give_data(chat):
    result = HookResult(values={"total": 3}, slots={"food": "chinese", "area": "north"}, data={"map": [1, 2]})
    say = chat(
        "hook: act\ntemplate: '{{ total }} {{ food }}'\ndata: {food: '{{ food }}'}", hooks={"act": lambda _: result}
    )
    reply = say("thai food in the north", "run the trial")
    assert (reply.text, reply.data) == ("3 chinese", {"map": [1, 2], "food": "chinese"})
    assert say("what is their phone number?").text.endswith("Call Heron on 01632 960003.")


def test_a_lookup_that_gives_nothing_is_not_reported_as_done(chat):
    assert (
        chat("hook: look\ntemplate: 'It costs {{ price }}.'", hooks={"look": lambda _: {}})("run the trial").text
        == MISSING
    )


def test_a_hook_can_hand_off(chat):
    reply = chat("hook: act", hooks={"act": lambda _: HookResult(text="Wait.", handoff=True)})("run the trial")
    assert (reply.text, reply.handed_off) == ("Wait.", True)


@pytest.mark.parametrize(
    ("hook", "cause"),
    [
        (lambda call: 1 / 0, "ZeroDivisionError"),
        (lambda call: 7, "returned a int"),
        (lambda call: HookResult(text=7), "as its text"),
        (lambda call: HookResult(slots={"colour": "red"}), "not a slot"),
        (lambda call: HookResult(slots={"food": object()}), "Give text"),
    ],
)
def test_a_failing_hook_gives_the_error_reply_and_a_logged_cause(chat, caplog, hook, cause):
    say = chat("hook: act", hooks={"act": hook})
    reply = say("run the trial")
    assert (reply.text, reply.strategy, reply.slots) == (ERROR, "error", {})
    (record,) = [record for record in caplog.records if record.levelno == logging.ERROR]
    assert "trial.yaml:2" in record.message
    assert cause in record.message
    assert say("thai food in the north").strategy == "database"


def test_a_button_skips_classification(chat):
    say = chat("template: Pick.\nbuttons: [{label: Goodbye, run: find_restaurant, set: {food: thai}}, Hello]")
    assert list(say("run the trial").buttons) == ["Goodbye", "Hello"]
    reply = say("Goodbye")
    assert (reply.category, reply.confidence, reply.slots, reply.asked) == (
        "find_restaurant",
        1,
        {"food": "thai"},
        "area",
    )


def test_a_button_is_good_for_one_turn(chat):
    say = chat("template: Pick.\nbuttons: [{label: Goodbye, run: find_restaurant}]")
    assert say("run the trial", "hello", "Goodbye").category == "goodbye"


def test_a_hooks_button_sets_a_slot_with_its_type(chat):
    say = chat(
        "hook: act", hooks={"act": lambda _: HookResult(text="Pick.", buttons=[Button("A pair", set={"people": 2})])}
    )
    reply = say("run the trial", "A pair")
    assert (reply.text, reply.slots) == ("All right.", {"people": 2})


def test_a_slots_values_as_buttons_win_over_control_words(chat):
    say = chat("need: [wish]\ntemplate: '{{ wish }}!'", slots={"wish": {"values": ["cancel", "move"], "buttons": True}})
    assert list(say("run the trial").buttons) == ["cancel", "move"]
    assert say("cancel").text == "cancel!"
