"""Moving among the rows that a search found: "another one", "the second"."""

import re

from dialog_runtime.dialogue.turn import Turn
from dialog_runtime.slots.ordinals import ordinal
from dialog_runtime.strategies.strategy import Playbook


def latest_search(turn: Turn, playbook: Playbook) -> str | None:
    """The name of the row that was found last."""
    results = turn.session.results
    return next((name for name in reversed(results) if results[name].lookup in playbook.queries), None)


def wanted_position(turn: Turn, name: str) -> int | None:
    """The index of the row that the message picks, which may lie past the end."""
    result = turn.session.results[name]
    if position := ordinal(turn.text, turn.language.code):
        return position - 1 if position > 0 else len(result.found.rows) - 1
    return result.chosen + 1 if re.search(turn.language.another, turn.text) else None


def choose(turn: Turn, name: str, index: int) -> bool:
    """False, after saying so, if there is no such row."""
    result = turn.session.results[name]
    if index >= len(result.found.rows):
        turn.say(turn.language.phrases.no_more, "database")
        return False
    if index != result.chosen:
        result.chosen = index
        turn.session.forget({name})
    return True


def present(turn: Turn, name: str, playbook: Playbook) -> None:
    result = turn.session.results[name]
    playbook.queries[result.lookup or ""].present(turn, result)
