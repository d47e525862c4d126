"""Keeping a state true to its bot: after the bot's files have changed, and once a secret has been used."""

from dialog_runtime.database.rows import Row
from dialog_runtime.dialogue.flows import Collect, Confirm, Flow, Flows
from dialog_runtime.dialogue.state import Frame, State


def forget_sensitive(flows: Flows, state: State) -> None:
    """Drop each sensitive value that no task is collecting. Rows that were found with it stay, without that value."""
    needed = {name for frame in state.frames for name in flows.by_name[frame.flow].need}
    for slot in flows.sensitive - needed:
        state.excluded.pop(slot, None)
        if (secret := state.slots.pop(slot, None)) is not None:
            results = [*state.results.values(), *(one for done in state.finished for one in done.results.values())]
            for row in [*(row for one in results for row in one.found.rows), *(one.values for one in state.finished)]:
                _drop_columns(row, slot, str(secret))


def _drop_columns(row: Row, slot: str, secret: str) -> None:
    """A number can equal the secret by chance, as an id may. It goes only if its column is named like the slot."""
    words = set(slot.lower().split("_"))
    for column, cell in list(row.items()):
        if str(cell) == secret and (isinstance(cell, str) or not words.isdisjoint(column.lower().split("_"))):
            del row[column]


def fit(flows: Flows, state: State) -> bool:
    """Drop what refers to a slot, a row or a flow that the bot no longer has. True if a task had to go."""
    gone = {name for name in (*state.slots, *state.excluded, *state.unclear) if name not in flows.slots}
    gone |= {name for name, value in state.slots.items() if name not in gone and not flows.slots[name].holds(value)}
    state.assign(dict.fromkeys(gone))
    for name in [name for name in state.results if name not in flows.providers]:
        state.remember(name, None)
    if state.last_search not in flows.by_name:
        state.last_search = None
    state.expected = {name: other for name, other in state.expected.items() if {name, other} <= flows.by_name.keys()}
    state.finished = [done for done in state.finished if done.flow in flows.by_name]
    for done in state.finished:
        done.slots = {slot: value for slot, value in done.slots.items() if slot in flows.slots}

    before, lost_task = list(state.frames), False
    state.frames = []
    while before:
        length = next((depth for depth, frame in enumerate(before) if depth and not frame.is_called), len(before))
        task, before = before[:length], before[length:]
        if fitted := _fitted_task(flows, task):
            state.frames += fitted
        else:
            lost_task = lost_task or not task[0].settled
    is_asking = bool(state.frames and state.frames[-1].waiting)
    state.choices = [
        choice
        for choice in state.choices
        if (choice.run is None or choice.run in flows.by_name)
        and (is_asking or (choice.confirms is None and choice.option is None))
    ]
    return lost_task


def _fitted_task(flows: Flows, task: list[Frame]) -> list[Frame]:
    """A frame whose flow has changed starts again with the values that it has, unless it has written already."""
    for depth, frame in enumerate(task):
        flow = flows.by_name.get(frame.flow)
        for values in filter(None, (frame.values, frame.set_aside)):
            for slot in values.keys() - flows.slots.keys():
                del values[slot]
        if frame.slot not in flows.slots and frame.waiting == "slot":
            frame.waiting = None
        if flow and not frame.version:
            _locate(frame, flow)
        if flow and frame.version == flow.version:
            continue
        was_confirming = frame.waiting == "confirmation"
        if flow is None or task[0].settled or (was_confirming and not flow.confirms):
            return []
        frame.version, frame.step, frame.passed = flow.version, 0, {}
        frame.consent = frame.agreed_at = None
        frame.was_heard = frame.waiting == "slot"
        return task[: depth + 1]
    return task


def _locate(frame: Frame, flow: Flow) -> None:
    """Find the step of a frame that an earlier release saved without one."""
    first = next((index for index, step in enumerate(flow.steps) if isinstance(step, Confirm)), None)
    if frame.waiting != "confirmation":
        frame.version = flow.version
    elif first is not None and all(isinstance(step, Collect) for step in flow.steps[:first]):
        frame.version, frame.step, frame.passed = flow.version, first, {index: index + 1 for index in range(first)}
