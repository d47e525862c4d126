"""Moving among the rows that a search found: "another one", "the second"."""

from typing import NamedTuple

from dialog_runtime.answers.strategy import Playbook
from dialog_runtime.turn import Turn
from dialog_runtime.understanding.slots.ordinals import ordinal


class Pick(NamedTuple):
    name: str
    """Of the remembered result."""
    position: int
    """From 0. It may lie past the end."""


def pick(turn: Turn, playbook: Playbook) -> Pick | None:
    """The row of the latest search that the message picks."""
    session = turn.session
    if not session.results or turn.pressed or (name := _latest_search(turn, playbook)) is None:
        return None
    if session.forms and any(mention.slot == session.forms[-1].asked for mention in turn.mentions):
        return None  # "Which day?" "The second."
    result = session.results[name]
    if position := ordinal(turn.text, turn.language.code):
        return Pick(name, position - 1 if position > 0 else len(result.found.rows) - 1)
    return Pick(name, result.chosen + 1) if turn.language.another.compiled.search(turn.text) else None


def choose(turn: Turn, picked: Pick, playbook: Playbook, *, quietly: bool = False) -> bool:
    """Make a row the chosen one, and present it. False, after saying so, if there is no such row."""
    result = turn.session.results[picked.name]
    if picked.position >= len(result.found.rows):
        phrases = turn.language.phrases
        turn.say(phrases.too_many if result.found.truncated else phrases.no_more, "database")
        return False
    query = playbook.queries[result.lookup or ""]
    query.choose(turn.session, picked.position)
    if not quietly:
        query.present(turn, result)
    return True


def choose_next(turn: Turn, playbook: Playbook) -> None:
    if name := _latest_search(turn, playbook):
        choose(turn, Pick(name, turn.session.results[name].chosen + 1), playbook)
    else:
        turn.say(turn.language.phrases.no_search, "database")


def _latest_search(turn: Turn, playbook: Playbook) -> str | None:
    for name, result in reversed(turn.session.results.items()):
        if (query := playbook.queries.get(result.lookup or "")) and query.remember == name:
            return name
    return None
