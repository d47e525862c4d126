"""The steps that run a query or a hook: what to ask of the driver, and what to do with its result."""

import logging
from collections.abc import Mapping
from typing import Any

from dialog_runtime.config.slot_spec import SlotValue
from dialog_runtime.dialogue import controls, finished, questions, rows, tasks
from dialog_runtime.dialogue.dialogue import Dialogue
from dialog_runtime.dialogue.effects import Outcome, Perform, Validate
from dialog_runtime.dialogue.flows import Act, Answer, Confirm, Step
from dialog_runtime.dialogue.state import Frame, Result
from dialog_runtime.dialogue.values import assign, reject_value, reopen, reopen_later, take_value, unset
from dialog_runtime.errors import DialogError, OutcomeUnknownError

MAX_FAILED_LOOKUPS = 3
"""How many failed lookups end a task, where the slot sets no `tries`."""


def perform(dialogue: Dialogue, frame: Frame, step: Act) -> Perform:
    state, flow, first = dialogue.state, dialogue.flow_of(frame), dialogue.state.first_frame
    is_agreed_hook = step.kind == "hook" and (frame.consent == "confirm" or (frame.consent and not step.gives_rows))
    request = state.unsettled.get(flow.name) or (frame.consent and frame.request) or dialogue.request()
    # Slots that other tasks have set since must not make a retry look like another write.
    values = [(slot, state.slots.get(slot)) for slot in sorted({*dialogue.flow_of(first).slots, *first.borrowed})]
    values += [(slot, state.slots.get(slot)) for slot in sorted(step.reads) if slot in state.slots]
    chosen = [(name, state.results[name].row) for name in sorted(flow.rows) if name in state.results]
    # The key leaves out the step's position, so that a write of unknown outcome keeps it when the flow is edited.
    same_before = sum(_is_alike(step, one) for one in flow.steps[: frame.step])
    terms = flow.name, step.outline if step.kind == "hook" else "", same_before, values, chosen
    return Perform(
        step, step.writes or bool(is_agreed_hook), _visible_slots(dialogue), request, terms, frame.stored_key
    )


def validate(dialogue: Dialogue) -> Validate:
    command = dialogue.unchecked[0]
    assert command.value is not None
    return Validate(command.slot, {**_visible_slots(dialogue), command.slot: command.value})


def take_verdict(dialogue: Dialogue, outcome: Outcome) -> None:
    command = dialogue.unchecked.pop(0)
    if outcome.text is None:
        take_value(dialogue, command)
    else:
        _count_try(dialogue, command.slot)
        reject_value(dialogue, command.slot, outcome.text)


def take_outcome(dialogue: Dialogue, effect: Perform, outcome: Outcome) -> None:
    state, step, frame = dialogue.state, effect.step, dialogue.state.frames[-1]
    if effect.commits:
        state.unsettled.pop(frame.flow, None)
    changed = assign(dialogue, outcome.slots) if outcome.slots else set()
    result = _remember(dialogue, effect, outcome)
    if step.gives_rows and result is None:
        _report_empty(dialogue, frame, effect, outcome)
        return
    frame.passed[frame.step] = frame.step + 1
    if effect.commits and (step.writes or frame.consent == "confirm"):
        finished.record(dialogue, result.row if result else outcome.values)
    if effect.commits or step.once:
        for one in state.task:
            one.settled, one.stored_key = one.step + (one is frame), None
    _report(dialogue, effect, outcome, result)
    dialogue.speaker.add_data(outcome.data if step.template else {**outcome.values, **outcome.data})
    state.choices += outcome.choices
    attach(dialogue, step)
    if changed:
        reopen_later(dialogue, frame, changed)
    if outcome.hands_off:
        controls.hand_off(state)


def take_failure(dialogue: Dialogue, effect: Perform | Validate | None, error: DialogError) -> None:
    """Say the error phrase, and leave the conversation fit to go on. A yes may be given again."""
    state, is_unknown = dialogue.state, isinstance(error, OutcomeUnknownError)
    dialogue.speaker.say_phrase("unknown" if is_unknown else "error", "error")
    if isinstance(effect, Validate):
        dialogue.rejected.add(dialogue.unchecked.pop(0).slot)
        reopen(dialogue, {effect.slot})
        return
    if effect and is_unknown:
        state.unsettled[state.frames[-1].flow] = effect.request
    agreed = [frame for frame in state.task if frame.agreed_at is not None]
    if not (effect and agreed and state.frames[-1].consent):
        if state.frames and not (effect and _ask_again(dialogue)):
            tasks.drop(dialogue, None, clear=False)
        return
    frame = agreed[-1]
    while state.frames[-1] is not frame:
        state.frames.pop()
    assert frame.agreed_at is not None
    frame.step, frame.consent, frame.agreed_at = frame.agreed_at, None, None
    del frame.passed[frame.step]
    frame.settled = min(frame.settled, frame.step)
    is_confirmation = isinstance(dialogue.flow_of(frame).steps[frame.step], Confirm)
    questions.await_yes(dialogue, frame, "confirmation" if is_confirmation else "option")
    # If a value changed in this turn, the user has not heard the question with it, so a yes must not count yet.
    frame.was_heard = not dialogue.changed


def attach(dialogue: Dialogue, step: Answer) -> None:
    """Add a step's buttons and data. A failure is only logged, since the answer itself has been given."""
    if step.extras:
        try:
            dialogue.state.choices += dialogue.speaker.attach(step.extras)
        except DialogError as error:
            logging.getLogger("dialog_runtime").error("%s", error)


def _is_alike(step: Act, other: Step) -> bool:
    if not isinstance(other, Act) or other.kind != step.kind:
        return False
    return other.outline == step.outline if step.kind == "hook" else other.writes == step.writes


def _ask_again(dialogue: Dialogue) -> bool:
    """After a failure, reopen the question that the message answered, so that the user can retry. False if it can't."""
    if dialogue.question is None:
        return False
    (frame, index), dialogue.question = dialogue.question, None
    if index < frame.settled or index not in frame.passed or not any(one is frame for one in dialogue.state.task):
        return False
    frame.failed_lookups += 1
    if frame.failed_lookups >= MAX_FAILED_LOOKUPS:
        return False
    controls.reopen_question(dialogue, frame, index)
    return True


def _visible_slots(dialogue: Dialogue) -> Mapping[str, SlotValue]:
    """A sensitive value reaches only the task that collected it."""
    state, hidden = dialogue.state, dialogue.flows.sensitive
    if hidden and state.frames:
        hidden = hidden.difference(*(dialogue.flow_of(frame).need for frame in state.task))
    return {slot: value for slot, value in state.slots.items() if slot not in hidden} if hidden else state.slots


def _remember(dialogue: Dialogue, effect: Perform, outcome: Outcome) -> Result | None:
    step, result = effect.step, None
    if outcome.rows and outcome.rows.rows:
        # What a write returns is no list to choose from, and must last when the write's slots are cleared.
        result = Result(outcome.rows, None, []) if effect.commits else Result(outcome.rows, step.name, step.depends_on)
    if step.remember:
        if result is None:
            dialogue.not_found.add(step.remember)
        reopen(dialogue, dialogue.state.remember(step.remember, result), spare_task=True)
        assign(dialogue, rows.filled(step, result.row if result else {}), sparing=step.remember)
    return result


def _report(dialogue: Dialogue, effect: Perform, outcome: Outcome, result: Result | None) -> None:
    step, speaker = effect.step, dialogue.speaker
    if outcome.text is not None:
        speaker.say_text(outcome.text, step.kind, step.place)
    elif step.template is None:
        dialogue.done_at = (speaker.count, step.place) if effect.commits or not result else dialogue.done_at
    elif effect.commits:
        _report_done(dialogue, step, rows.variables(dialogue.state, result) if result else outcome.values)
    elif result:
        rows.present(dialogue, step, result)
    elif not speaker.say(step.template, step.kind, outcome.values):
        speaker.say_phrase("missing", step.kind, step.place)


def _report_done(dialogue: Dialogue, step: Act, variables: Mapping[str, Any]) -> None:
    """Once something has been done, a broken template must not make the user think that it was not."""
    try:
        if step.template and dialogue.speaker.say(step.template, step.kind, variables):
            return
    except DialogError as error:
        logging.getLogger("dialog_runtime").error("An action succeeded, but %s", error)
    dialogue.speaker.say_phrase("done", step.kind, step.place)


def _report_empty(dialogue: Dialogue, frame: Frame, effect: Perform, outcome: Outcome) -> None:
    step, state, flow, speaker = effect.step, dialogue.state, dialogue.flow_of(frame), dialogue.speaker
    if outcome.text is not None:
        speaker.say_text(outcome.text, step.kind, step.place)
    elif not (step.empty and speaker.say(step.empty, step.kind)) and step.ends_if_empty:
        speaker.say_phrase("empty", step.kind, step.place)
    limited = [slot for slot in step.identifiers if dialogue.flows.slots[slot].max_tries]
    for slot in limited:
        _count_try(dialogue, slot)
    if not step.ends_if_empty:
        frame.passed[frame.step] = frame.step + 1
    elif limited or (step.identifiers and not effect.commits):
        frame.failed_lookups += 1
        unset(dialogue, step.identifiers)
        if any(questions.is_locked(dialogue, slot) for slot in limited):
            tasks.give_up(dialogue, "too_many_tries")
        elif not limited and frame.failed_lookups >= MAX_FAILED_LOOKUPS:
            tasks.give_up(dialogue, "dropped")
    else:
        # This lets a correction such as "8 then" run the flow again.
        state.last_search = flow.name if flow.searches or flow.confirms else state.last_search
        if effect.commits:
            tasks.drop(dialogue, None, clear=False)
        else:
            tasks.leave(dialogue, clear=False)


def _count_try(dialogue: Dialogue, slot: str) -> None:
    """Count a wrong value against the slot's `tries`, if it has such a limit."""
    if dialogue.flows.slots[slot].max_tries:
        dialogue.state.tries[slot] = dialogue.state.tries.get(slot, 0) + 1
