"""Remembering what has been done, for the flows that change and cancel it."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from dialog_runtime.config.slot_spec import SlotValue
from dialog_runtime.database.rows import Rows, plain
from dialog_runtime.dialogue.dialogue import Dialogue
from dialog_runtime.dialogue.flows import Act
from dialog_runtime.dialogue.state import Finished, Frame, Result
from dialog_runtime.dialogue.values import assign

MAX_FINISHED = 10

Values = dict[str, SlotValue | None]


def record(dialogue: Dialogue, returned: Mapping[str, Any]) -> None:
    """Record the task at hand as done. A change rewrites the earlier task's record, and a cancellation removes it."""
    state, flows, task = dialogue.state, dialogue.flows, dialogue.state.task
    first, state.last_search = task[0], None
    if first.settled and state.finished:  # A further write of the same task.
        state.finished[-1].values |= plain(returned)
        return
    owner = next((frame for frame in task if dialogue.flow_of(frame).change or dialogue.flow_of(frame).cancel), first)
    previous = first.previous
    if previous and previous in state.finished:
        state.finished.remove(previous)
    if any(first.flow == flow.cancel for flow in flows.follow_ups.get(first.flow, ())):
        for name, result in previous.results.items() if previous else ():
            if result.lookup is None:
                state.remember(name, None)
        return
    flow = dialogue.flow_of(first)
    written = [step.remember for frame in task for step in dialogue.flow_of(frame).steps if isinstance(step, Act)]
    slots = {name: state.slots[name] for name in flow.slots if name in state.slots and name not in flows.sensitive}
    results = {
        name: replace(result, found=Rows([result.row]), chosen=0)
        for name, result in state.results.items()
        if (name in flow.rows or name in written) and flows.sensitive.isdisjoint(result.depends_on)
    }
    done = previous or Finished(owner.flow, {}, {}, {})
    done = Finished(done.flow, done.slots | slots, done.results | results, done.values | plain(returned))
    state.finished = [*state.finished[1 - MAX_FINISHED :], done]


def recall(dialogue: Dialogue, first: Frame, given: Values) -> Values:
    """Restore the slots and rows of the task that a flow changes or cancels. Gives the `given` values that differ."""
    state, flows = dialogue.state, dialogue.flows
    owners = {flow.name: flow for flow in flows.follow_ups[first.flow]}
    candidates = [done for done in reversed(state.finished) if done.flow in owners]
    fitting = [done for done in candidates if not _is_about_another(dialogue, done, given, first)]
    if not fitting:
        for name in {name for done in candidates for name, result in done.results.items() if result.lookup is None}:
            state.remember(name, None)
        return given
    telling = list(given.items())[:-1]  # In "move the yoga to Friday", the last value is the new one.
    done = first.previous = max(fitting, key=lambda one: sum(one.slots.get(slot) == value for slot, value in telling))
    first.borrowed += [slot for slot in done.slots if slot not in owners[done.flow].keep]
    assign(dialogue, done.slots)
    for name, result in done.results.items():
        state.results.pop(name, None)
        state.results[name] = Result(result.found, result.lookup, result.depends_on)
    news = {slot: value for slot, value in given.items() if done.slots.get(slot) != value}
    if not news and owners[done.flow].change == first.flow and dialogue.flow_of(first).confirms:
        first.waiting = "change"
    return news


def _is_about_another(dialogue: Dialogue, done: Finished, given: Values, first: Frame) -> bool:
    """Whether the values point to another task: in a cancellation any value can, and in a change only a reference."""
    cancels = dialogue.flows.by_name[done.flow].cancel == first.flow
    known = [*done.values.values(), *(cell for result in done.results.values() for cell in result.row.values())]
    for slot, value in given.items():
        if slot in done.slots:
            if cancels and done.slots[slot] != value:
                return True
        elif dialogue.flows.slots[slot].kind == "pattern" and value not in known:
            return True
    return False
