"""Running the flows on the stack, step by step, until the user or the driver is needed.

A driver calls `advance`, carries out the effect that it gives, and passes the result to `resume` or the error to
`fail`. It does so until `advance` gives None. Any of the three may raise `DialogError`, which goes to `fail` too.
"""

from dialog_runtime.dialogue import actions, controls, questions, tasks
from dialog_runtime.dialogue.dialogue import Dialogue
from dialog_runtime.dialogue.effects import Effect, Outcome, Perform
from dialog_runtime.dialogue.flows import (
    FALLBACK,
    OF_OWN_TASK,
    Act,
    Ask,
    Assign,
    Await,
    Branch,
    Call,
    Collect,
    Confirm,
    Expect,
    Say,
    Send,
    Steering,
    Step,
)
from dialog_runtime.dialogue.state import Frame
from dialog_runtime.dialogue.upkeep import forget_sensitive
from dialog_runtime.dialogue.values import assign, unset

fail = actions.take_failure


def advance(dialogue: Dialogue) -> Effect | None:
    state = dialogue.state
    while True:
        if dialogue.unchecked:
            if not questions.is_locked(dialogue, dialogue.unchecked[0].slot):
                return actions.validate(dialogue)
            dialogue.unchecked.pop(0)
        elif state.frames and not dialogue.is_waiting:
            if effect := _take_step(dialogue):
                return effect
        elif dialogue.speaker.count or state.handed_off or dialogue.sent_data:
            _end_turn(dialogue)
            return None
        elif dialogue.has_agreed or dialogue.got_value:
            dialogue.speaker.say_phrase("noted", "template")
        else:
            dialogue.is_waiting = False
            tasks.fall_back(dialogue, "silent")


def resume(dialogue: Dialogue, effect: Effect, outcome: Outcome) -> None:
    if isinstance(effect, Perform):
        actions.take_outcome(dialogue, effect, outcome)
    else:
        actions.take_verdict(dialogue, outcome)


def _take_step(dialogue: Dialogue) -> Effect | None:
    state = dialogue.state
    frame = state.frames[-1]
    flow, first = dialogue.flow_of(frame), state.first_frame if frame.is_called else frame
    while frame.step in frame.passed:
        frame.step = frame.passed[frame.step]
    if flow.name in first.done_already:
        tasks.leave(dialogue, clear=False)
    elif first.values is not None or first.is_suspended or first.set_aside:
        tasks.take_up(dialogue, first)
    elif flow.afresh and state.used.get(flow.name):
        unset(dialogue, state.used[flow.name])
    elif frame.waiting == "change":
        questions.ask_what_to_change(dialogue, frame)
    elif frame.step >= len(flow.steps):
        tasks.finish(dialogue)
    elif state.unclear and (slots := [slot for slot in state.unclear if slot in flow.uses or flow.sees_all_slots]):
        questions.ask_which(dialogue, frame, slots[0])
    else:
        dialogue.steps_taken.append((flow.name, step := flow.steps[frame.step]))
        if state.expected and step.place:  # A later step that the author wrote overrides an earlier `next`.
            state.expected, dialogue.holds_back = {}, False
        if flow.name == FALLBACK and isinstance(step, (Say, Act)) and not dialogue.speaker.count:
            dialogue.speaker.credit("fallback")
        if isinstance(step, Act):
            return actions.perform(dialogue, frame, step)
        _run(dialogue, frame, step)
    return None


def _run(dialogue: Dialogue, frame: Frame, step: Step) -> None:
    if isinstance(step, Collect):
        questions.collect(dialogue, frame, step)
    elif isinstance(step, Say):
        _say(dialogue, frame, step)
    elif isinstance(step, Branch):
        offset = next(offset for when, offset in step.cases if when is None or dialogue.speaker.holds(when))
        frame.passed[frame.step] = frame.step + offset
    elif isinstance(step, Confirm):
        questions.confirm(dialogue, frame, step)
    elif isinstance(step, Ask):
        questions.ask(dialogue, frame, step)
    elif isinstance(step, Call):
        tasks.call(dialogue, dialogue.flows.by_name[step.flow])
        actions.attach(dialogue, step)
    elif isinstance(step, Steering):
        _steer(dialogue, frame, step)
    elif isinstance(step, Await):
        questions.await_answer(dialogue, frame, step)
    else:
        frame.passed[frame.step] = frame.step + 1
        _run_silent(dialogue, step)


def _run_silent(dialogue: Dialogue, step: Step) -> None:
    if isinstance(step, Assign):
        assign(dialogue, step.values)
    elif isinstance(step, Expect):
        dialogue.state.expected, dialogue.holds_back = dict(step.flows), step.waits
    elif isinstance(step, Send):
        dialogue.sent_data = True
        actions.attach(dialogue, step)


def _say(dialogue: Dialogue, frame: Frame, step: Say) -> None:
    frame.passed[frame.step] = frame.step + 1
    if step.template and dialogue.speaker.say(step.template, "template"):
        actions.attach(dialogue, step)
    elif step.template and not step.is_learned:
        dialogue.speaker.say_phrase("missing", "template", step.place)
        actions.attach(dialogue, step)
    else:
        tasks.leave(dialogue, clear=False)
        tasks.fall_back(dialogue, "no reply", not_wired=frame.flow != FALLBACK)


def _steer(dialogue: Dialogue, frame: Frame, step: Steering) -> None:
    """Run a `control` step. It acts on its own task or, if the flow only talks, on the task that it interrupted."""
    state = dialogue.state
    first = dialogue.flow_of(state.first_frame)
    frame.passed[frame.step] = frame.step + 1
    if first.only_talks and step.control not in OF_OWN_TASK:
        tasks.drop(dialogue, None)
    while first.is_small_talk and step.control == "cancel" and step.template and state.frames:
        tasks.drop(dialogue, None if state.task[0].settled else "cancelled")  # A goodbye ends every task.
    is_announced = bool(step.template and dialogue.speaker.say(step.template, "template"))
    controls.steer(dialogue, step.control, is_announced=is_announced)
    if step.control != "repeat":
        actions.attach(dialogue, step)


def _end_turn(dialogue: Dialogue) -> None:
    state = dialogue.state
    if dialogue.owes_apology:
        dialogue.speaker.add_phrase("missed_request", before_last=dialogue.is_waiting)
    if len(state.frames) > 1:
        for frame in state.frames[:-1]:
            frame.waiting = None  # Only the question that was asked last can be answered.
        for frame in state.frames[: state.task_start()]:
            frame.is_suspended = not frame.is_called
    if state.unclear and not state.frames:
        state.unclear.clear()
    if dialogue.flows.sensitive:
        forget_sensitive(dialogue.flows, state)
