"""Changing slots, and reopening the steps that rested on their old values."""

from collections.abc import Iterable, Mapping
from functools import partial

from dialog_runtime.config.slot_spec import DONT_CARE, SlotValue
from dialog_runtime.dialogue.commands import SetValue
from dialog_runtime.dialogue.dialogue import Dialogue
from dialog_runtime.dialogue.flows import Ask, Branch, Collect, Confirm, Flow
from dialog_runtime.dialogue.state import Frame


def offer_value(dialogue: Dialogue, command: SetValue) -> None:
    """Take a user's value, or if its slot has a `validate` hook, keep it for that to judge."""
    slot, value = command.slot, command.value
    if slot in dialogue.flows.validators and value not in (None, DONT_CARE, dialogue.state.slots.get(slot)):
        dialogue.unchecked.append(command)
    else:
        take_value(dialogue, command)


def take_value(dialogue: Dialogue, command: SetValue) -> None:
    state, slot, value = dialogue.state, command.slot, command.value
    if command.was_offered and value and any(value in result.row.values() for result in state.results.values()):
        state.slots[slot] = value  # Accepting the row on offer is no reason to drop it.
        return
    is_new = slot not in state.slots
    note_change(dialogue, state.assign({slot: value}), awaited=slot if is_new else None)


def reject_value(dialogue: Dialogue, slot: str, reason: str) -> None:
    dialogue.speaker.say_text(reason, "refusal")
    dialogue.rejected.add(slot)
    reopen(dialogue, {slot})


def note_change(dialogue: Dialogue, names: set[str], *, awaited: str | None = None) -> None:
    """Record that the user changed these slots or rows, and reopen the steps that read them.

    `awaited` is a slot that had no value. If the running flow needs it, filling it reopens no step of that task.
    """
    if names:
        dialogue.changed |= names
        if frames := dialogue.state.frames:
            reopen(dialogue, names, spare_task=awaited in dialogue.flow_of(frames[-1]).need and len(names) == 1)


def assign(dialogue: Dialogue, values: Mapping[str, SlotValue | None], *, sparing: str | None = None) -> set[str]:
    """Set slots for the task at hand, which reopens only the steps of other tasks. Gives what changed."""
    changed = dialogue.state.assign(values, sparing=sparing)
    reopen(dialogue, changed, spare_task=True)
    return changed


def unset(dialogue: Dialogue, slots: Iterable[str]) -> None:
    reopen(dialogue, dialogue.state.assign(dict.fromkeys(slots)))


def is_known(dialogue: Dialogue, flow: Flow, name: str) -> bool:
    """Whether a flow can go on with a slot or a row as it is."""
    state, specs = dialogue.state, dialogue.flows.slots
    if name not in specs:
        return name in state.results
    if order := dialogue.flows.order_of.get(name):
        return all(name in line for line in lines_of(state.slots.get(order)))
    value = state.slots.get(name)
    if value is None or value == DONT_CARE:
        return value is not None and not flow.definite and not specs[name].is_identifier
    # With no confirmation ahead, the old value must not quietly stand in for a rejected one.
    return flow.confirms or name not in dialogue.rejected


def is_collected(dialogue: Dialogue, flow: Flow, step: Collect) -> bool:
    if step.only_if_open:
        return dialogue.state.slots.get(step.names[0]) != DONT_CARE
    return any(map(partial(is_known, dialogue, flow), step.names))


def lines_of(order: SlotValue | None) -> list[dict[str, object]]:
    return [line for line in order if isinstance(line, dict)] if isinstance(order, list) else []


def reopen(dialogue: Dialogue, changed: set[str], *, spare_task: bool = False) -> None:
    """Have each frame repeat the steps that read a `changed` name, unless those steps have led to a write."""
    state = dialogue.state
    if not (changed and state.frames) or (spare_task and len(state.frames) == 1):
        return
    for depth in reversed(range(state.task_start() if spare_task else len(state.frames))):
        frame = state.frames[depth]
        frame.stored_key = None
        if stale := [index for index in frame.passed if _is_stale(dialogue, frame, index, changed)]:
            steps = dialogue.flow_of(frame).steps
            for index in stale:
                forget_steps(frame, index, all_later=isinstance(steps[index], (Branch, Ask)))
            while depth + 1 < len(state.frames) and state.frames[depth + 1].is_called:
                del state.frames[depth + 1]


def reopen_later(dialogue: Dialogue, frame: Frame, changed: set[str]) -> None:
    """Reopen the later branches that read what a hook has `changed`, as when a correction has called it again."""
    steps = dialogue.flow_of(frame).steps
    later = (index for index in frame.passed if index > frame.step and isinstance(steps[index], Branch))
    if stale := [index for index in later if not changed.isdisjoint(steps[index].reads)]:
        forget_steps(frame, min(stale), all_later=True)


def forget_steps(frame: Frame, first: int, *, all_later: bool) -> None:
    """Have a frame take a step again, and with `all_later` those after it. A yes given at any of them is dropped."""
    forgotten = [index for index in frame.passed if index == first or (all_later and index > first)]
    for index in forgotten:
        del frame.passed[index]
    if frame.agreed_at in forgotten:
        frame.consent = frame.agreed_at = None
    frame.step, frame.waiting = min(frame.settled, first), None


def _is_stale(dialogue: Dialogue, frame: Frame, index: int, changed: set[str]) -> bool:
    flow = dialogue.flow_of(frame)
    step = flow.steps[index]
    if index < frame.settled:
        return False
    if changed.isdisjoint(step.reads):
        return isinstance(step, Confirm) and flow.sees_all_slots and not changed.isdisjoint(dialogue.changed)
    return not (isinstance(step, Collect) and is_collected(dialogue, flow, step))
