"""Steps, branches, follow-up questions and calls."""

import pytest
from dialogue.library import NO, RESULTS, SETTINGS, STRATEGIES, YES, given, start

from dialog_runtime import ConfigError
from dialog_runtime.dialogue.commands import AskWhich, Choose, NoAnswer, PickRow, Steer

ERROR = "Sorry, something went wrong on my side. Please try again."


@pytest.fixture
def say(script):
    return script(RESULTS, **STRATEGIES)


def test_a_flow_runs_its_steps_and_comes_back_from_a_call(say):
    assert say(start("renew", weeks=3)) == ["PIN?"]
    assert say(*given(pin="1111")) == ["Hello, Ann.", "Renew for 3 weeks?"]
    assert say(YES) == ["Renewed.", "Would you like some suggestions?"]
    assert say(YES) == ["Genres?"]
    assert say(*given(genres=["poetry", "crime"])) == ["Try some poetry, crime.", "Anything else?"]
    assert (say.called, say.state.frames, "weeks" in say.state.slots) == (["find_reader", "renew"], [], False)


def test_the_other_case_and_the_other_answer(say):
    assert say(start("renew", weeks=3, pin="2222"))[1:] == [
        "Please pay your fines first.",
        "Would you like some suggestions?",
    ]
    assert say(NO) == ["All right.", "Anything else?"]
    assert say.called == ["find_reader"]


def test_a_wrong_identifier_is_asked_for_again_until_its_tries_are_used_up(say):
    say(start("renew"))
    assert say(*given(pin="0001")) == ["That doesn't match.", "PIN?"]
    say(Steer("start_over"))
    say(start("renew", pin="0002"))
    assert "too many tries" in say(*given(pin="0003"))[-1]
    assert "too many tries" in say(start("renew", pin="1111"))[-1]
    assert (say.called, say.state.slots.get("pin")) == (["find_reader"] * 3, None)


def test_a_secret_reaches_only_its_own_hook_and_leaves_with_its_task(say):
    say(start("renew", weeks=1, pin="1111"))
    assert "pin" not in say.state.slots
    say(YES)
    assert [call.slots.get("pin") for _, call in say.hooks.calls] == ["1111", None]


def test_a_change_reopens_the_branch_that_rested_on_it(script):
    say = script(
        trip="""
        need: [weeks]
        cases: [{when: weeks > 4, run: long}]
        confirm: "{{ weeks }}?"
        hook: short
        """,
        long="need: [day]\nhook: long",
    )
    assert (say(start("trip", weeks=6)), say(YES)) == (["6?"], ["Day?"])
    assert say(*given(weeks=2)) == ["2?"]
    assert (say(YES), say.called) == (["That is done."], ["short"])


def test_a_change_after_the_write_does_not_redo_it(say):
    say(start("renew", weeks=3, pin="1111"))
    say(YES)
    assert say(*given(weeks=4)) == ["Would you like some suggestions?"]
    assert "stands" in say(Steer("cancel"))[0]
    assert say.called.count("renew") == 1


def test_buttons_choose_the_way_on(script):
    say = script(
        receipt="""
        steps:
          - ask: How?
            buttons: [{label: Email, steps: [{template: Emailed.}]}, {label: Post, run: post}]
          - template: Bye.
        """,
        post="template: Posted.",
    )
    say(start("receipt"))
    assert [choice.label for choice in say.state.choices] == ["Email", "Post"]
    assert (say(YES), say(Choose(9)), say(Choose(1))) == (["How?"], ["How?"], ["Posted.", "Bye."])


def test_going_back_and_skipping(say):
    say(start("reserve"))
    assert say(Steer("back")) == ["There is no earlier question to go back to.", "Day?"]
    assert say(Steer("skip"))[-1] == "Day?"
    assert say(*given(day="2026-03-03", weeks=1)) == ["Note?"]
    assert say(Steer("skip")) == ["Reserve from 2026-03-03 for 1 weeks?"]
    assert [say(Steer("back")) for _ in range(2)] == [["Note?"], ["Weeks?"]]
    assert (say(*given(weeks=2)), say(NO)) == (["Note?"], ["Reserve from 2026-03-03 for 2 weeks?"])


def test_a_hook_validates_a_value(script):
    settings = SETTINGS.replace("max: 8,", "validate: check,")
    say = script({"check": lambda call: "Too long." if call.slots["weeks"] > 4 else None}, settings, **STRATEGIES)
    assert say(start("reserve", day="2026-03-03", weeks=5)) == ["Too long.", "Weeks?"]
    say(*given(weeks=2, note="-"))
    assert say(*given(weeks=6), YES) == ["Too long.", "Reserve from 2026-03-03 for 2 weeks?"]
    assert "reserve" not in say.called


def test_a_hooks_rows_can_be_chosen_from(script):
    say = script(
        {"find": lambda _: [{"title": "A"}, {"title": "B"}]},
        find="hook: find\nremember: book\nfound: '{{ book.title }} of {{ count }}'",
    )
    assert (say(start("find")), say(PickRow("book", 1))) == (["A of 2"], ["B of 2"])


@pytest.mark.parametrize(("rows", "said"), [([{"a": 1}], ["Yes."]), ([], ["No."])])
def test_a_flow_may_branch_on_whether_a_row_was_found(script, rows, said):
    steps = "steps: [{hook: find, remember: book}, {cases: [{when: book, template: Yes.}], template: No.}]"
    assert script({"find": lambda _: rows}, find=steps)(start("find")) == said


def test_nothing_follows_a_lookup_that_found_nothing(script):
    say = script({"find": lambda _: []}, pay="steps: [{hook: find, remember: book}, {hook: pay}]")
    assert (say(start("pay")), say.called) == (["Sorry, I found nothing that matches."], ["find"])


def test_of_two_writes_under_one_yes_only_the_failed_one_is_tried_again(script):
    outcomes = iter([0, 1])
    say = script(
        {"second": lambda _: f"{1 // next(outcomes)}"}, pay="steps: [{confirm: Sure?}, {hook: first}, {hook: second}]"
    )
    say(start("pay"))
    assert (say(YES), say(YES), say.called) == ([ERROR], ["1"], ["first", "second", "second"])
    assert len({call.key for _, call in say.hooks.calls}) == 2


def test_a_flow_that_runs_itself_again_asks_afresh(script):
    say = script(look="steps: [{need: [loan], template: '{{ loan }}.'}, {ask: More?, yes: [{run: look}]}]")
    assert (say(start("look", loan="L-1")), say(YES)) == (["L-1.", "More?"], ["Loan?"])
    assert (say(*given(loan="L-2")), say(NO), say.state.frames) == (["L-2.", "More?"], ["All right."], [])


def test_several_values_for_one_get_a_question(say):
    assert say(AskWhich("loan", ("L-1", "L-2", "L-3")), start("give_back")) == ["Which one: L-1, L-2 or L-3?"]
    assert say(*given(loan="L-2")) == ["Return L-2?"]


def test_the_bot_gives_up_in_the_end(say):
    say(start("reserve"))
    assert [say(NoAnswer())[-1] for _ in range(3)] == [
        "Day?",
        "Day?",
        "Sorry, I'm not following, so let's leave that for now.",
    ]


@pytest.mark.parametrize(
    ("strategy", "problem"),
    [
        ("ask: Sure?", "'ask' needs either"),
        ("steps: [{yes: [{template: a}]}]", "Add 'ask'"),
        ("template: a\nremember: book", "beside a 'hook'"),
        ("steps: [{template: a, run: trial}]", "can't both answer"),
        ("steps: [{when: weeks}]", "the step has no answer"),
        ("steps: [{need: [week], template: a}]", "Did you mean 'weeks'"),
        ("template: a\ncancel: trail", "Did you mean 'trial'"),
    ],
)
def test_mistakes_in_steps_show_at_load(script, strategy, problem):
    with pytest.raises(ConfigError, match=rf"trial\.yaml:\d: .*{problem}"):
        script(trial=strategy)


def test_an_edit_to_a_running_flow_keeps_its_values_but_not_its_yes(say):
    say(start("give_back", loan="L-1"))
    file = say.path / "strategies" / "give_back.yaml"
    file.write_text(file.read_text().replace("[loan]", "[loan, day]"))
    say.reload()
    assert (say(YES), say(*given(day="2026-03-03")), say(YES)) == (
        ["Day?"],
        ["I've changed day to 2026-03-03.", "Return L-1?"],
        ["Returned."],
    )


def test_an_edit_to_the_wording_alone_keeps_the_place(say):
    say(start("give_back", loan="L-1"))
    file = say.path / "strategies" / "give_back.yaml"
    file.write_text(file.read_text().replace("Returned.", "Thanks."))
    assert (say.reload(), say(YES)) == (False, ["Thanks."])


def test_an_edit_never_makes_a_flow_write_again(say):
    say(start("renew", weeks=3, pin="1111"))
    say(YES)
    file = say.path / "strategies" / "renew.yaml"
    file.write_text(file.read_text().replace("steps:\n  - need", "steps:\n  - template: Hi.\n  - need", 1))
    say.reload()
    say(YES)
    assert (say.called.count("renew"), say.state.frames) == (1, [])


def test_an_edit_keeps_the_key_of_a_write_that_is_in_doubt(script):
    say = script({"pay": lambda _: 1 / 0}, pay="steps: [{confirm: Sure?}, {hook: pay}]")
    say(start("pay"))
    say(YES)
    (say.path / "strategies" / "pay.yaml").write_text(
        "name: pay\nsteps: [{template: Hi.}, {confirm: Sure?}, {hook: pay}]"
    )
    say.reload()
    assert (say(YES), say(YES)) == (["Hi.", "Sure?"], [ERROR])
    assert (len(say.called), len({call.key for _, call in say.hooks.calls})) == (2, 1)
