"""Presenting the rows that a search found, and moving among them: "another one", "the second"."""

import json
from decimal import Decimal
from typing import Any

from dialog_runtime.config.slot_spec import DONT_CARE, Value
from dialog_runtime.database.rows import Row
from dialog_runtime.dialogue.commands import PickRow
from dialog_runtime.dialogue.dialogue import Dialogue
from dialog_runtime.dialogue.flows import Act, Flows
from dialog_runtime.dialogue.state import Result, State
from dialog_runtime.dialogue.values import note_change


class _AtLeast(int):
    """The count of a result that the row limit cut short."""

    def __str__(self) -> str:
        return f"{int(self)}+"


def latest_search(flows: Flows, state: State) -> str | None:
    """The name of the result that the user can choose from."""
    for name, result in reversed(state.results.items()):
        step = flows.actions.get(result.lookup or "")
        if step and step.remember == name and flows.sensitive.isdisjoint(result.depends_on):
            return name
    return None


def pick(dialogue: Dialogue, command: PickRow) -> None:
    state = dialogue.state
    if (result := state.results.get(command.result)) is None or result.lookup not in dialogue.flows.actions:
        return
    if command.position >= len(result.found.rows):
        dialogue.speaker.say_phrase("too_many" if result.found.truncated else "no_more", "database")
        return
    step = dialogue.flows.actions[result.lookup or ""]
    if command.position != result.chosen:
        result.chosen = command.position
        changed = {command.result} | state.forget({command.result})
        note_change(dialogue, changed | state.assign(filled(step, result.row), sparing=command.result))
    if not command.is_quiet:
        present(dialogue, step, result)


def pick_next(dialogue: Dialogue) -> None:
    if name := latest_search(dialogue.flows, dialogue.state):
        pick(dialogue, PickRow(name, dialogue.state.results[name].chosen + 1))
    else:
        dialogue.speaker.say_phrase("no_search", "database")


def present(dialogue: Dialogue, step: Act, result: Result) -> None:
    if step.template is None or dialogue.speaker.say(step.template, step.kind, variables(dialogue.state, result)):
        return
    label = next(iter(result.row.values()), None)
    if label and any(dialogue.state.slots.get(name) == DONT_CARE for name in step.depends_on):
        dialogue.speaker.say_phrase("found", step.kind, step.place, row=label)
    else:
        dialogue.speaker.say_phrase("missing", step.kind, step.place)


def variables(state: State, result: Result) -> dict[str, Any]:
    """The variables of the `found` and `done` templates. A slot that was left open takes the row's value."""
    rows, truncated = result.found
    open_slots = {name: cell for name, cell in result.row.items() if state.slots.get(name) == DONT_CARE}
    return {"row": result.row, "rows": rows, "count": _AtLeast(len(rows)) if truncated else len(rows), **open_slots}


def filled(step: Act, row: Row) -> dict[str, Value | None]:
    """The values of the slots that follow the chosen row."""
    return {slot: _as_value(row.get(column)) for slot, column in step.fills.items()}


def _as_value(cell: Any) -> Value | None:
    if isinstance(cell, Decimal):
        return int(cell) if cell.is_finite() and cell == int(cell) else float(cell)
    return cell if isinstance(cell, Value | None) else json.dumps(cell, default=str, ensure_ascii=False)
