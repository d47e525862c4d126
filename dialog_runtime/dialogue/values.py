"""Taking the values that a turn gave, and saying why any was not taken."""

from dialog_runtime.answers.strategy import Strategy
from dialog_runtime.config.slot_spec import DONT_CARE
from dialog_runtime.turn import Turn
from dialog_runtime.understanding.slots.mentions import apply

_MAX_EXCLUDED = 50


def accept(turn: Turn) -> None:
    """Change the slots as the turn says, and drop what was found with their old values."""
    session = turn.session
    turn.changed = changed = apply(turn.mentions, session.slots)
    for slot, value, start, end, kind, reason in turn.mentions:
        if kind == "value":
            session.excluded.pop(slot, None)
            if start == end and any(value in result.row.values() for result in session.results.values()):
                changed.discard(slot)  # Accepting the row on offer is no reason to drop it.
        elif kind == "refused":
            turn.refused[slot] = reason
        elif kind == "negated":
            excluded = session.excluded.get(slot, [])
            if value not in excluded and session.slots.get(slot, DONT_CARE) == DONT_CARE:
                session.excluded[slot] = [*excluded[-_MAX_EXCLUDED:], value]
                changed.add(slot)
    if turn.refused:
        turn.refused = {slot: reason for slot, reason in turn.refused.items() if slot not in changed}
    session.forget(changed)


def explain_refusals(turn: Turn, strategy: Strategy | None) -> bool:
    """Say why a value was not taken, unless the turn is clearly about something that has no use for it."""
    if not turn.refused:
        return False
    elsewhere = strategy is not None and turn.is_sure and not turn.session.forms
    reasons = [
        reason
        for slot, reason in turn.refused.items()
        if not elsewhere or slot in turn.session.slots or (strategy and slot in strategy.reach)
    ]
    for reason in dict.fromkeys(reasons):
        turn.say(reason, "refusal")
    return bool(reasons)
