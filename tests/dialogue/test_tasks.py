"""Several tasks in one conversation."""

import random

import pytest
from dialogue.library import NO, RESULTS, STRATEGIES, YES, given, start

from dialog_runtime.dialogue.commands import (
    AskWhich,
    ChangeFinished,
    Choose,
    Clarify,
    Forbid,
    NoAnswer,
    RejectValue,
    RuleOut,
    SetValue,
    Start,
    Steer,
    Withdraw,
)

RESUMING = "Now, back to your other request."
MONDAY, FRIDAY = "2026-03-02", "2026-03-06"


@pytest.fixture
def say(script):
    return script(RESULTS, **STRATEGIES)


def reserve(say, day, weeks):
    say(start("reserve", day=day, weeks=weeks, note="-"))
    assert say(YES) == ["Reserved."]


def test_requests_run_in_the_order_given_each_with_its_own_values(say):
    assert say(start("hours"), start("give_back", loan="L-1"), start("give_back", loan="L-2")) == [
        "Nine to five.",
        "Return L-1?",
    ]
    assert say(NO) == ["All right, I won't.", RESUMING, "Return L-2?"]
    assert (say(YES), say.hooks.calls[0][1].slots) == (["Returned."], {"loan": "L-2"})


def test_a_yes_may_bring_another_request(say):
    say(start("give_back", loan="L-1"))
    assert say(YES, start("reserve", waits=True)) == ["Returned.", "Day?"]


def test_an_interrupted_task_resumes_with_its_own_values(say):
    say(start("reserve", weeks=5))
    assert say(start("renew", pin="1111")) == ["Hello, Ann.", "Weeks?"]
    say(*given(weeks=1))
    say(YES)
    assert say(NO) == ["All right.", "Anything else?", RESUMING, "Day?"]
    assert say(*given(day=MONDAY, note="-")) == [f"Reserve from {MONDAY} for 5 weeks?"]


def test_a_yes_to_a_digression_is_not_one_to_the_task_behind_it(say):
    say(start("give_back", loan="L-1"))
    say(start("reserve"))
    assert say(Steer("cancel"), YES)[-1] == "Return L-1?"
    assert say.called == []


@pytest.mark.parametrize("turns", [[["a", "b"]], [["a"], ["b"]]], ids=["in one message", "in two"])
def test_two_requests_that_lead_to_one_flow_run_it_once(script, turns):
    say = script(a="run: form", b="run: form", form="need: [loan]\nhook: form")
    for flows in turns:
        assert say(*map(start, flows)) == ["Loan?"]
    assert (say(*given(loan="L-1")), say.called, say.state.frames) == (["That is done."], ["form"], [])


def test_a_value_that_only_a_hook_could_use_goes_with_its_task(script):
    say = script(fee="hook: fee", renew="need: [weeks]\nhook: renew")
    say(start("fee", weeks=3))
    assert (say.hooks.calls[0][1].slots, say(start("renew"))) == ({"weeks": 3}, ["Weeks?"])


def test_a_finished_task_is_changed_and_then_cancelled(say):
    reserve(say, MONDAY, 2)
    assert say(ChangeFinished("reserve", given(day=FRIDAY))) == [f"Move it to {FRIDAY} for 2 weeks?"]
    assert say(YES) == [f"Moved from {MONDAY}."]
    assert say(ChangeFinished("reserve", cancels=True)) == [f"Release {FRIDAY}?"]
    assert (say(YES), say.hooks.calls[-1][1].previous["number"]) == (["Released."], 7)
    assert (say.state.finished, say.state.slots) == ([], {})


def test_values_tell_which_finished_task_is_meant(say):
    reserve(say, MONDAY, 2)
    reserve(say, FRIDAY, 3)
    assert say(ChangeFinished("reserve", given(weeks=2), cancels=True)) == [f"Release {MONDAY}?"]


def test_in_a_change_the_last_value_is_the_new_one(say):
    reserve(say, MONDAY, 2)
    reserve(say, FRIDAY, 3)
    assert say(ChangeFinished("reserve", given(weeks=2, day=FRIDAY))) == [f"Move it to {FRIDAY} for 2 weeks?"]


def test_a_second_start_with_other_values_is_another_task(script):
    say = script(notice="ask: Return {{ loan }}?\nyes: [{hook: give_back}]")
    say(start("notice", loan="L-1"))
    assert (say(start("notice", loan="L-2")), say(YES)) == (["Return L-2?"], ["That is done.", RESUMING, "Return L-1?"])


def test_a_change_with_no_values_asks_for_them(say):
    reserve(say, MONDAY, 2)
    assert say(start("move")) == ["What would you like to change?"]
    assert (say(SetValue("weeks", None)), say(*given(weeks=1))) == (["Weeks?"], [f"Move it to {MONDAY} for 1 weeks?"])


def test_without_a_flow_for_it_a_finished_task_stands(say):
    say(start("give_back", loan="L-1"))
    say(YES)
    assert "stands" in say(ChangeFinished("give_back", cancels=True))[0]
    assert say.called == ["give_back"]


def test_a_question_about_two_close_categories_keeps_their_values(say):
    assert say(Clarify((start("give_back", loan="L-1"), start("renew")))) == ['Did you mean "give_back" or "renew"?']
    assert [(choice.run, choice.values) for choice in say.state.choices] == [
        ("give_back", {"loan": "L-1"}),
        ("renew", {}),
    ]


QUESTIONS = {
    "renew": "Renew for {weeks} weeks?",
    "reserve": "Reserve from {day} for {weeks} weeks?",
    "move": "Move it to {day} for {weeks} weeks?",
    "release": "Release {day}?",
    "give_back": "Return {loan}?",
}
DONE = {"renew": "Renewed.", "reserve": "Reserved.", "move": "Moved", "release": "Released.", "give_back": "Returned."}
VALUES = {
    "pin": ["1111", "1111", "0000"],
    "weeks": [1, 2],
    "day": [MONDAY, FRIDAY],
    "loan": ["L-1", "L-2"],
    "note": ["-"],
}


def random_command(chance):
    slot, flow = chance.choice(list(VALUES)), chance.choice(list(STRATEGIES))
    value = chance.choice(VALUES[slot])
    some = given(**{name: chance.choice(options) for name, options in VALUES.items() if chance.random() < 0.7})
    control = chance.choice(["cancel", "repeat", "back", "skip", "another"])
    rare = [
        NO,
        NoAnswer(),
        Choose(0),
        Withdraw(slot, value),
        Forbid(flow),
        RuleOut("weeks", 1),
        RejectValue(slot, "No."),
        SetValue(slot, None),
    ]
    rare += [
        AskWhich("loan", ("L-1", "L-2")),
        ChangeFinished("reserve", some[:1], chance.random() < 0.5),
        Steer(control),
    ]
    return chance.choice(
        [YES, YES, YES, SetValue(slot, value), Start(flow, some, chance.random() < 0.3), *chance.sample(rare, 2)]
    )


@pytest.mark.parametrize("seed", range(4))
def test_whatever_the_commands_a_write_happens_once_and_only_after_a_yes_to_it(script, seed):
    chance, written = random.Random(seed), {}

    def write(name):
        def hook(call):
            if chance.random() < 0.2:
                raise ConnectionError
            assert call.key not in written, "it was written twice"
            written[call.key] = name
            return {"number": 7}

        return hook

    say = script(RESULTS | {name: write(name) for name in QUESTIONS}, **STRATEGIES)
    for conversation in range(60):
        say.state, question = type(say.state)(turns=1000 * conversation), None
        for _ in range(30):
            commands = [random_command(chance) for _ in range(chance.choice([1, 1, 1, 2, 3]))]
            before, tasks = len(written), {frame.flow for frame in say.state.frames if frame.values is None}
            say.hooks.calls.clear()
            last_reply, messages = say.state.last_reply, say(*commands)
            assert messages, "the bot was silent"
            writes = [(name, call) for name, call in say.hooks.calls if name in QUESTIONS]
            assert len(writes) <= (YES in commands)
            for name, call in writes:
                assert question == QUESTIONS[name].format(**call.slots)
            reported = [name for name, text in DONE.items() for one in messages if one.startswith(text)]
            assert reported == list(written.values())[before:] or Steer("repeat") in commands
            if ended := tasks.intersection(QUESTIONS) - {frame.flow for frame in say.state.frames} - {*reported}:
                assert any(
                    word in " ".join(messages) for word in ("won't", ", not ", "Sorry", "haven't", "stands", "else?")
                ), ended
            if messages[-1] != last_reply and not messages[-1].startswith("Sorry, something"):
                question = messages[-1]
    assert len(written) > 30
