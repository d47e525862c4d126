"""The stack of tasks: starting, interrupting, resuming and ending them."""

from collections.abc import Iterable, Mapping

from dialog_runtime.config.slot_spec import SlotValue
from dialog_runtime.dialogue import finished
from dialog_runtime.dialogue.commands import SetValue, Start
from dialog_runtime.dialogue.dialogue import Dialogue
from dialog_runtime.dialogue.flows import FALLBACK, Call, Flow
from dialog_runtime.dialogue.linking import steps_from
from dialog_runtime.dialogue.state import Frame
from dialog_runtime.dialogue.trace import Cause
from dialog_runtime.dialogue.values import offer_value, reopen, unset
from dialog_runtime.errors import DialogError

MAX_TASKS = 12
MAX_INTERRUPTED = 6


def start(dialogue: Dialogue, request: Start, *, below: int | None) -> int:
    """Put a task on the stack, on top or `below` a depth, and give its depth."""
    state, flow = dialogue.state, dialogue.flows.by_name[request.flow]
    frames, values = state.frames, {command.slot: command.value for command in request.values}
    if below is not None:
        frames.insert(below, Frame(flow.name, flow.version, values=values))
        return below
    if frames and _bring_forward(dialogue, flow, values):
        first = state.first_frame
        first.values, first.is_suspended = (first.values or {}) | values, False
        return state.task_start()
    if frames:
        frames[-1].interrupted += 1
        if frames[-1].interrupted >= MAX_INTERRUPTED:  # The user has moved on.
            drop(dialogue, "dropped")
    frames.append(Frame(flow.name, flow.version, values=values))
    return len(frames) - 1


def limit_tasks(dialogue: Dialogue) -> None:
    frames = dialogue.state.frames
    starts = [depth for depth, frame in enumerate(frames) if not frame.is_called]
    if len(starts) > MAX_TASKS:
        del frames[: starts[-MAX_TASKS]]
        dialogue.speaker.say_phrase("too_many_requests", "cancel")


def take_up(dialogue: Dialogue, first: Frame) -> None:
    """Give a task its values, when it begins or comes back."""
    flow, values = dialogue.flow_of(first), first.values
    if first.is_suspended:
        dialogue.speaker.lead_in("resuming")
    set_aside, first.set_aside, first.values, first.is_suspended = first.set_aside, {}, None, False
    if values is not None and len(dialogue.state.frames) > 1:
        _make_room(dialogue, flow)
        _set_aside(dialogue, values)
    if set_aside:
        reopen(dialogue, dialogue.state.assign(set_aside))
    if values is None:
        return
    if flow.name in dialogue.flows.follow_ups and not first.previous:
        values = finished.recall(dialogue, first, values)
        if not (first.previous or _can_find_its_task(dialogue, flow)):
            drop(dialogue, "nothing_finished", "refusal")
            return
    for slot, value in values.items():
        if slot not in flow.uses:
            first.borrowed.append(slot)
        offer_value(dialogue, SetValue(slot, value))


def call(dialogue: Dialogue, flow: Flow) -> None:
    """Run a flow for the running one. A flow that calls itself, directly or not, starts afresh."""
    state = dialogue.state
    caller, names = state.frames[-1], [frame.flow for frame in state.task]
    if flow.name in names:
        _count_call(dialogue, flow, most=1)
        ended = _pop(dialogue, len(names) - names.index(flow.name))
        unset(dialogue, (name for name in flow.need if name in state.slots and name not in flow.keep))
        state.frames.append(Frame(flow.name, flow.version, ended.is_called))
        return
    if not _take_over(dialogue, flow):
        consent = None if caller.settled else caller.consent
        state.frames.append(Frame(flow.name, flow.version, is_called=True, consent=consent, request=caller.request))
        _make_room(dialogue, flow)
    if dialogue.flow_of(caller).only_routes:
        _count_call(dialogue, flow, most=MAX_TASKS)
        _replace_caller(dialogue, caller)


def finish(dialogue: Dialogue) -> None:
    """End the running frame, once it has taken its last step."""
    state = dialogue.state
    frame, flow = state.frames[-1], dialogue.flow_of(state.frames[-1])
    if frame.consent == "confirm" and not flow.acts and frame.agreed_at is not None:
        finished.record(dialogue, {})
    if flow.searches and dialogue.flows.sensitive.isdisjoint(flow.slots):
        state.last_search = flow.name
    if flow.acts and flow.name not in dialogue.flows.follow_ups:
        for waiting in state.frames:
            if waiting.values == {}:
                waiting.done_already.append(flow.name)
    if flow.afresh:
        _mark_used(dialogue, flow)
    leave(dialogue, clear=True)
    if dialogue.holds_back and state.frames and not frame.is_called and state.frames[-1].values is None:
        state.frames[-1].waiting, dialogue.is_waiting = None, True


def leave(dialogue: Dialogue, *, clear: bool) -> None:
    """End the running frame, and have its caller go on."""
    if _pop(dialogue, 1, clear=clear).is_called:
        caller = dialogue.state.frames[-1]
        if caller.step < len(steps := dialogue.flow_of(caller).steps) and isinstance(steps[caller.step], Call):
            caller.passed[caller.step] = caller.step + 1
    elif dialogue.done_at and dialogue.done_at[0] == dialogue.speaker.count:
        dialogue.speaker.say_phrase("done", "hook", dialogue.done_at[1])


def drop(dialogue: Dialogue, phrase: str | None, kind: str = "cancel", *, clear: bool = True) -> None:
    """Abandon the task at hand. If it has written, or may have, a phrase that says so replaces `phrase`."""
    task = dialogue.state.task
    if phrase and any(frame.flow in dialogue.state.unsettled for frame in task):
        phrase = "unknown_stands"
    elif phrase and task[0].settled:
        phrase = "rest_dropped"
    if phrase:
        dialogue.speaker.say_phrase(phrase, kind)
    _pop(dialogue, len(task), clear=clear)


def withdraw(dialogue: Dialogue, slot: str, value: SlotValue) -> None:
    frames = dialogue.state.frames
    if others := [frame for frame in frames if (frame.values or {}).get(slot) == value]:
        frames[:] = [frame for frame in frames if not any(frame is other for other in others)]
        dialogue.speaker.say_phrase("withdrawn", "cancel", value=value)
    elif frames and dialogue.state.slots.get(slot) == value:
        drop(dialogue, "cancelled")


def drop_twins(dialogue: Dialogue, command: SetValue) -> None:
    """Drop each waiting task that a correction has made the same as the task at hand, so that it runs once."""
    state = dialogue.state
    first = state.first_frame
    slots = {**state.slots, command.slot: command.value}

    def is_twin(frame: Frame) -> bool:
        values = frame.values or {}
        is_same = all(slots.get(slot) == value for slot, value in values.items())
        return frame is not first and frame.flow == first.flow and command.slot in values and is_same

    state.frames[:] = [frame for frame in state.frames if not is_twin(frame)]


def borrow(dialogue: Dialogue, slot: str) -> None:
    """A value that no flow on the stack has a use for, but a hook may read, lasts only for the task at hand."""
    first = dialogue.state.first_frame
    is_own = any(slot in dialogue.flow_of(frame).uses for frame in dialogue.state.frames)
    if dialogue.flow_of(first).sees_all_slots and not is_own and slot not in first.borrowed:
        first.borrowed.append(slot)


def give_up(dialogue: Dialogue, phrase: str) -> None:
    """Rather than loop, end the task, and fetch a person if the bot can."""
    dialogue.fallback_cause = "gave up" if phrase == "gave_up" else "failed lookups"
    drop(dialogue, phrase, "fallback")
    if handoff := dialogue.flows.handoff:
        dialogue.state.frames.append(Frame(handoff.name, handoff.version))


def fall_back(dialogue: Dialogue, cause: Cause, *, not_wired: bool = False) -> None:
    dialogue.fallback_cause = dialogue.fallback_cause or cause
    flow = dialogue.flows.by_name.get(FALLBACK)
    is_first, dialogue.fell_back = not dialogue.fell_back, True
    if flow and is_first:
        dialogue.state.frames.append(Frame(flow.name, flow.version))
    else:
        dialogue.speaker.say_phrase("not_wired" if not_wired else "fallback", "fallback")


def _mark_used(dialogue: Dialogue, flow: Flow) -> None:
    """Mark a finished flow's values as used, so that the flows with `afresh` ask for them again.

    Another flow may still take them on its first run, or if this task calls it later, but not an answer of yes or no.
    """
    state, flows = dialogue.state, dialogue.flows
    used = [name for name in flow.need if name in state.slots and name not in flow.keep]
    answers = [name for name in used if flows.slots[name].takes_yes_or_no and flows.slots[name].only_if_asked]
    coming = (step for frame in state.task for step in steps_from(dialogue.flow_of(frame), frame.step + 1))
    parts = {step.flow for step in coming if isinstance(step, Call)}
    for other in (one for one in flows.by_name.values() if one.afresh):
        stale = used if other is flow or (other.name in state.used and other.name not in parts) else answers
        if shared := [name for name in stale if name in other.need]:
            state.used[other.name] = list(dict.fromkeys([*state.used.get(other.name, ()), *shared]))


def _count_call(dialogue: Dialogue, flow: Flow, *, most: int) -> None:
    dialogue.calls.append(flow.name)
    if dialogue.calls.count(flow.name) > most:
        raise DialogError(f"{flow.place}: the strategies hand the turn round in a circle. Check each 'run'.")


def _replace_caller(dialogue: Dialogue, caller: Frame) -> None:
    frames = dialogue.state.frames
    depth = next(depth for depth, frame in enumerate(frames) if frame is caller)
    del frames[depth]
    callee = frames[depth]
    callee.is_called, callee.borrowed, callee.previous = caller.is_called, caller.borrowed, caller.previous
    callee.done_already = caller.done_already


def _can_find_its_task(dialogue: Dialogue, flow: Flow) -> bool:
    """Whether a flow that changes or cancels a task can run although no such task was done in this conversation."""
    flows = dialogue.flows
    asks_which = bool(flow.rows) or any(flows.slots[slot].kind == "pattern" for slot in flow.slots)
    return asks_which or not flow.acts or flow in flows.by_category.values()


def _pop(dialogue: Dialogue, count: int, *, clear: bool = True) -> Frame:
    """Remove the top frames and unset their slots, except those that a caller needs. Gives the lowest frame."""
    frames = dialogue.state.frames
    ended = frames[-count:]
    del frames[-count:]
    slots = [*ended[0].borrowed]
    for frame in ended if clear else ():
        slots += dialogue.flow_of(frame).clears
    if slots:
        callers = dialogue.state.task if ended[0].is_called else ()
        needed = {name for flow in map(dialogue.flow_of, callers) for name in (*flow.need, *flow.clear)}
        unset(dialogue, set(slots) - needed - dialogue.flows.sensitive)
    return ended[0]


def _bring_forward(dialogue: Dialogue, flow: Flow, values: Mapping[str, SlotValue | None]) -> bool:
    """If a task on the stack is in this flow already, and not for other values, make it the task at hand."""
    frames = dialogue.state.frames
    if (span := _task_in(dialogue, flow, len(frames))) is None:
        return False
    task = frames[span]
    held = {**dialogue.state.slots, **task[0].set_aside} if task[0].values is None else task[0].values
    if any(held.get(slot) not in (None, value) for slot, value in values.items()):
        return False
    del frames[span]
    frames += task
    return True


def _take_over(dialogue: Dialogue, flow: Flow) -> bool:
    """If a waiting task has nothing left but this flow, the caller goes on with that frame, so that it runs once."""
    state = dialogue.state
    if (span := _task_in(dialogue, flow, state.task_start())) is None or state.frames[span.start].values is not None:
        return False
    task = state.frames[span]
    depth = [frame.flow for frame in task].index(flow.name)
    for caller in task[:depth]:
        if any(step.place for step in steps_from(dialogue.flow_of(caller), caller.step + 1)):
            return False
    del state.frames[span]
    first = state.first_frame
    reopen(dialogue, state.assign({slot: old for slot, old in task[0].set_aside.items() if slot not in state.slots}))
    first.borrowed += task[0].borrowed
    task[depth].is_called = True
    state.frames += task[depth:]
    return True


def _task_in(dialogue: Dialogue, flow: Flow, end: int) -> slice | None:
    state = dialogue.state
    for depth in reversed(range(end)):
        if state.frames[depth].flow == flow.name:
            stop = next((above for above in range(depth + 1, end) if not state.frames[above].is_called), end)
            return slice(state.task_start(depth), stop)
    return None


def _set_aside(dialogue: Dialogue, slots: Iterable[str]) -> set[str]:
    """Save the interrupted tasks' values of these slots, to be restored when they resume. Gives those newly saved."""
    state, unclaimed, kept = dialogue.state, set(slots), set[str]()
    for depth in reversed(range(state.task_start())):
        first = state.frames[state.task_start(depth)]
        shared = unclaimed & dialogue.flow_of(state.frames[depth]).own_slots.union(first.borrowed)
        if shared and first.values is None:
            kept |= shared - first.set_aside.keys()
            first.set_aside = {slot: state.slots.get(slot) for slot in shared} | first.set_aside
            unclaimed -= shared
    return kept


def _make_room(dialogue: Dialogue, flow: Flow) -> None:
    """A flow that will write must not take an interrupted task's values for its own."""
    if flow.commits and dialogue.state.task_start():
        unset(dialogue, _set_aside(dialogue, flow.own_slots - {*flow.keep} - dialogue.flows.sensitive))
