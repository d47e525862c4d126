"""The steps that ask the user something. Each either lets its flow go on, or leaves it waiting."""

from dialog_runtime.dialogue import tasks
from dialog_runtime.dialogue.dialogue import Dialogue
from dialog_runtime.dialogue.flows import PREVIOUS, Ask, Await, Collect, Confirm
from dialog_runtime.dialogue.state import Choice, Frame, Waiting
from dialog_runtime.dialogue.values import is_collected, lines_of
from dialog_runtime.errors import DialogError


def collect(dialogue: Dialogue, frame: Frame, step: Collect) -> None:
    name, specs = step.names[0], dialogue.flows.slots
    if dialogue.state.tries and any(is_locked(dialogue, one) for one in step.names):
        tasks.give_up(dialogue, "too_many_tries")
    elif is_collected(dialogue, dialogue.flow_of(frame), step):
        frame.passed[frame.step] = frame.step + 1 + step.question_steps
    elif step.question_steps:
        frame.step, dialogue.asked_from = frame.step + 1, dialogue.speaker.count
        if not dialogue.asked_from:
            dialogue.speaker.credit("ask")
    elif name in specs:
        _ask_for(dialogue, frame, name, is_optional=step.is_optional)
    else:
        _search_for(dialogue, frame, name)


def await_answer(dialogue: Dialogue, frame: Frame, step: Await) -> None:
    """Return to the `Collect` and wait, unless a hook has filled the slot. If nothing was said, ask for the slot."""
    for index in range(frame.step + step.offset, frame.step):
        frame.passed.pop(index, None)
    frame.step, dialogue.done_at, flow = frame.step + step.offset, None, dialogue.flow_of(frame)
    asking = flow.steps[frame.step]
    assert isinstance(asking, Collect)
    if is_collected(dialogue, flow, asking):
        return
    if dialogue.speaker.count == dialogue.asked_from and not dialogue.sent_data:
        _ask_for(dialogue, frame, asking.names[0], is_optional=False)
    else:
        _wait(dialogue, frame, "slot", asking.names[0])


def is_locked(dialogue: Dialogue, slot: str) -> bool:
    """Whether a slot has had all its `tries`."""
    spec = dialogue.flows.slots.get(slot)
    return bool(spec and spec.max_tries and dialogue.state.tries.get(slot, 0) >= spec.max_tries)


def confirm(dialogue: Dialogue, frame: Frame, step: Confirm) -> None:
    if frame.request or frame.previous:
        # Say each change that the question doesn't print, or a yes would cover a change that the user never saw.
        for slot in dialogue.flow_of(frame).slots:
            is_shown = slot.partition(".")[0] in step.question.names or slot in dialogue.flows.sensitive
            if slot in dialogue.changed and slot in dialogue.state.slots and not is_shown:
                value = dialogue.state.slots[slot]
                dialogue.speaker.say_phrase("changed", "confirm", slot=slot.rpartition(".")[2], value=value)
    if dialogue.speaker.say(step.question, "confirm"):
        frame.request = frame.request or dialogue.request()
        await_yes(dialogue, frame, "confirmation")
    elif PREVIOUS in step.question.names and not dialogue.state.first_frame.previous:
        tasks.drop(dialogue, "nothing_finished", "refusal")
    else:
        raise _unset_value(step, "confirm")


def ask(dialogue: Dialogue, frame: Frame, step: Ask) -> None:
    speaker = dialogue.speaker
    if not speaker.say(step.question, "ask"):
        raise _unset_value(step, "ask")
    if step.options[0].agrees:
        frame.request = frame.request or (dialogue.request() if step.is_consent else None)
        await_yes(dialogue, frame, "option")
        return
    _wait(dialogue, frame, "option")
    dialogue.state.choices = [
        Choice(label, slots=option.slots, option=index)
        for index, option in enumerate(step.options)
        if option.label and (label := speaker.label(option.label))
    ]


def ask_which(dialogue: Dialogue, frame: Frame, slot: str) -> None:
    values = dialogue.state.unclear[slot]
    dialogue.speaker.say_phrase("which", "ask", options=values)
    _wait(dialogue, frame, "slot", slot)
    dialogue.state.choices = [Choice(str(value), values={slot: value}) for value in values]


def ask_what_to_change(dialogue: Dialogue, frame: Frame) -> None:
    dialogue.speaker.say_phrase("what_to_change", "ask")
    _wait(dialogue, frame, "change")


def await_yes(dialogue: Dialogue, frame: Frame, waiting: Waiting) -> None:
    is_repeated = frame.waiting == waiting and not dialogue.changed
    frame.follows_yes = dialogue.has_agreed or (is_repeated and frame.follows_yes)
    _wait(dialogue, frame, waiting)
    dialogue.state.choices = [Choice(dialogue.speaker.label(yes) or "", confirms=yes) for yes in (True, False)]


def _ask_for(dialogue: Dialogue, frame: Frame, slot: str, *, is_optional: bool) -> None:
    flows, speaker = dialogue.flows, dialogue.speaker
    if slot in flows.order_of and len(lines := lines_of(dialogue.state.slots.get(flows.order_of[slot]))) > 1:
        speaker.say_phrase("for_line", "ask", item=next(line["item"] for line in lines if slot not in line))
    if not (slot in flows.questions and speaker.say(flows.questions[slot], "ask")):
        speaker.say_phrase("ask", "ask", slot=slot.replace(".", " ").replace("_", " "))
    _wait(dialogue, frame, "slot", slot)
    if flows.slots[slot].buttons:
        dialogue.state.choices = [Choice(value, slots={slot: value}) for value in flows.slots[slot].values]
    if is_optional:
        dialogue.state.choices.append(Choice(speaker.label(None) or "", confirms=False))


def _search_for(dialogue: Dialogue, frame: Frame, row: str) -> None:
    state, provider = dialogue.state, dialogue.flows.providers[row][0]
    if provider in dialogue.flows.follow_ups.get(frame.flow, ()):  # Nobody wants a booking made so as to cancel it.
        tasks.drop(dialogue, "nothing_finished", "refusal")
    elif row not in dialogue.not_found:
        if row not in dialogue.sought:  # Only once, as the flow that finds the row may end without searching.
            dialogue.sought.add(row)
            tasks.call(dialogue, provider)
        else:
            tasks.drop(dialogue, "dropped", clear=False)
    elif state.task_start():  # Waiting for other search terms would hold up the tasks below this one.
        tasks.drop(dialogue, None, clear=False)
    else:
        _wait(dialogue, frame, "terms")


def _unset_value(step: Confirm | Ask, key: str) -> DialogError:
    names = ", ".join(sorted(step.question.names))
    return DialogError(f"{step.place}: '{key}' prints a value that is unset (it reads {names}). List it under 'need'.")


def _wait(dialogue: Dialogue, frame: Frame, waiting: Waiting, slot: str | None = None) -> None:
    frame.waiting, frame.slot, frame.was_heard = waiting, slot, True
    dialogue.is_waiting = True
