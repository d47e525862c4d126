"""Steps that set slots, ask their own questions, and look ahead to the next message."""

import json

import pytest
import yaml
from dialogue.library import given, start

from dialog_runtime import ConfigError, HookResult
from dialog_runtime.dialogue.commands import Steer

SETTINGS = """
    slots:
      size:  {values: [small, large], ask: "Size?"}
      count: {type: number, ask: "Count?"}
      sure:  {type: yes/no, only_if_asked: true, ask: "Sure?"}
      stock: {type: yes/no, only_if_asked: true}
"""
ORDER = "{afresh: true, need: [size, count], template: '{{ count }} {{ size }}.'}"


@pytest.fixture
def bot(script):
    def make(results=None, **strategies):
        blocks = {name: "".join(f"{line}\n" for line in _lines(text)) for name, text in strategies.items()}
        return script(results, SETTINGS, **blocks)

    return make


def _lines(text):
    return [f"{key}: {json.dumps(value)}" for key, value in yaml.safe_load(text).items()]


def test_set_gives_each_value_its_slots_type_and_forget_unsets(bot):
    say = bot(a="{set: {count: '2.5', sure: 'no', size: large}, template: Set.}", b="{forget: [size], template: Gone.}")
    say(start("a"))
    assert say.state.slots == {"count": 2.5, "sure": False, "size": "large"}
    say(start("b"))
    assert say.state.slots == {"count": 2.5, "sure": False}


@pytest.mark.parametrize(
    ("strategy", "complaint"),
    [
        ("{set: {count: many}, template: A}", "'count' takes a number, not 'many'"),
        ("{forget: [sise], template: A}", "'sise' is not a slot"),
        ("{clear: [sise], template: A}", "'sise' is not a slot"),
        ("{need: [size], questions: {count: B}, template: A}", "does not ask for"),
        ("{need: [size], questions: {size: {need: [count]}}, template: A}", "can't ask or run"),
        ("{template: A, next: {b: {template: B}}}", "there is no strategy 'b'"),
        ("{template: A, next: {a: {}}}", "has no answer"),
        ("{template: A, once: true}", "goes beside a 'hook'"),
    ],
)
def test_mistakes(bot, strategy, complaint):
    with pytest.raises(ConfigError, match=complaint):
        bot(a=strategy)


def test_a_steps_own_question_is_asked_each_time_and_only_while_needed(bot):
    say = bot(
        {"ask_count": lambda call: f"How many {call.slots['size']}?"},
        a="""{need: [size, count, sure], template: A,
              questions: {size: 'Big?', count: {hook: ask_count}, sure: {hook: mute}}}""",
        b="{template: B}",
    )
    assert say(start("a")) == ["Big?"]
    assert say(start("b")) == ["B", "Big?"]
    assert say(*given(size="small")) == ["How many small?"]
    assert say(*given(size="large")) == ["How many large?"]
    assert say(*given(count=1)) == ["Sure?"]
    assert say(*given(sure=True)) == ["A"]


def test_afresh_asks_again_for_all_that_was_not_given_since(bot):
    say = bot(order=ORDER, other="{template: 'Still {{ size }}.'}")
    assert say(start("order", size="small", count=1)) == ["1 small."]
    assert say(start("other")) == ["Still small."]
    assert say(start("order", size="small")) == ["Count?"]
    assert say(*given(count=2)) == ["2 small."]
    assert say(start("order")) == ["Size?"]


def test_afresh_does_not_take_a_value_that_was_given_for_another_strategy(bot):
    say = bot(order=ORDER, lend="{afresh: true, need: [count], template: Lent.}")
    say(start("lend", count=1))
    say(start("order", size="small", count=2))
    assert say(start("lend")) == ["Count?"]


def test_a_definite_strategy_leaves_no_slot_open(bot):
    say = bot(a="{definite: true, need: [size], hook: act}")
    assert say(start("a", size="dontcare")) == ["Size?"]
    assert (say(Steer("skip"))[-1], say.called) == ("Size?", [])


def test_one_strategys_yes_is_not_taken_for_anothers(bot):
    say = bot(**dict.fromkeys("ab", "{afresh: true, need: [size, sure], hook: act}"))
    say(start("a", size="small"))
    say(*given(sure=True))
    assert (say(start("b")), say.called) == (["Sure?"], ["act"])


def test_clear_unsets_at_the_end_of_the_outermost_strategy_or_on_cancel(bot):
    say = bot(
        a="{clear: [size], steps: [{run: b}, {need: [count]}, {template: 'A {{ size }}'}]}",
        b="{clear: [size], need: [size], template: B}",
    )
    say(start("a", size="small"))
    assert (say(*given(count=1)), say.state.slots) == (["A small"], {"count": 1})
    say(*given(count=None), start("a", size="large"))
    say(Steer("cancel"))
    assert say.state.slots == {}


def test_a_correction_calls_a_hook_again_and_its_branch_unless_once(bot):
    steps = "[{need: [count], hook: check%s}, {when: not stock, template: None left., control: cancel}, {need: [size]}]"
    results = {"check": lambda call: HookResult(slots={"stock": call.slots["count"] < 5})}
    say = bot(results, a=f"{{steps: {steps % ''}}}", b=f"{{steps: {steps % ', once: true'}}}")
    assert say(start("a", count=1)) == ["Size?"]
    assert say(*given(count=9)) == ["None left."]
    say(start("b", count=1))
    assert (say(*given(count=9)), say.called) == (["Size?"], ["check"] * 3)


def test_next_lasts_only_while_nothing_else_is_said(bot):
    say = bot(order=ORDER, a="{template: 'More?', next: {b: {template: More.}}}", b="{template: B}")
    say(start("a"))
    assert list(say.state.expected) == ["b"]
    assert say(Steer("repeat")) == ["More?"]
    assert say(start(say.state.expected["b"])) == ["More."]
    assert say.state.expected == {}
    say(start("order"))
    assert (say(start("a")), say.state.expected) == (["More?", "Size?"], {})


@pytest.mark.parametrize(("answer", "reply"), [("go", ["Count?"]), ("leave", ["All right."])])
def test_an_interruption_can_wait_and_then_resume_or_abandon_the_task(bot, answer, reply):
    say = bot(
        order=ORDER,
        stop="""{when: 'turn.interrupted == "order" and turn.asked == "count"', template: 'Go on?', wait: true,
                 next: {go: {control: resume}, leave: {control: abandon}}}""",
        go="{control: fallback}",
        leave="{control: fallback}",
    )
    assert "Go on?" not in say(start("stop"))
    assert "didn't understand" in say(start("go"))[0]
    say(start("order", size="small"))
    assert say(start("stop")) == ["Go on?"]
    assert (say(start(say.state.expected[answer])), say.state.slots) == (reply, {"size": "small"})
