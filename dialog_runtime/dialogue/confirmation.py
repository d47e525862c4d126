"""Whether an answer to a confirmation is a yes. Anything unclear is not."""

import re

from dialog_runtime.dialogue.turn import Turn

_SURE_OF_ACT = 0.8


def verdict(turn: Turn) -> bool | None:
    """True for yes, False for no, and None if it is neither."""
    if turn.pressed:
        return turn.pressed.confirms
    text, language = turn.text, turn.language
    if re.search(language.no, text):
        return False
    if re.search(language.yes, text) and not text.rstrip().endswith(("?", "？")):
        return True
    act = turn.act
    if act is None or act.confidence < _SURE_OF_ACT:
        return None
    if act.name == "negate":
        return False
    # A number that no slot took may be a correction that was missed.
    unread_number = not turn.mentions and re.search(r"\d", text)
    if act.name == "affirm" and not unread_number and "?" not in text and not re.search(language.reservation, text):
        return True
    return None
