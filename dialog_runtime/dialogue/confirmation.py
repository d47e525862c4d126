"""Reading the answer to a confirmation. Anything unclear is not a yes."""

import re
from collections.abc import Mapping

from dialog_runtime.slots.spec import SlotSpec
from dialog_runtime.text import LETTER
from dialog_runtime.turn import Turn

_SURE_OF_ACT = 0.8


def verdict(turn: Turn) -> bool | None:
    """True for yes, False for no, and None if it is neither."""
    if turn.pressed:
        return turn.pressed.confirms
    text, language = turn.text, turn.language
    if language.no.compiled.match(text):
        return False
    if "?" in text or "？" in text or not text.strip():
        return None
    if language.yes.compiled.match(text):
        return True
    act = turn.act
    if act is None or act.confidence < _SURE_OF_ACT:
        return None
    if act.name == "negate":
        return False
    return True if act.name == "affirm" and not _has_strings_attached(turn) else None


def disputed_slot(turn: Turn, slots: Mapping[str, SlotSpec]) -> str | None:
    """The slot that the user objects to without giving a value: "no, the day is wrong"."""
    if turn.mentions or not turn.language.objection.compiled.search(turn.text):
        return None
    for name, spec in slots.items():
        names = "|".join(map(re.escape, [name.rpartition(".")[2].replace("_", " "), *spec.called]))
        if re.search(rf"(?i)(?<!{LETTER})(?:{names})(?!{LETTER})", turn.text):
            return name
    return None


def _has_strings_attached(turn: Turn) -> bool:
    """A number or a day that no slot took may be a correction that was missed."""
    language, unread = turn.language, turn.text
    for mention in turn.mentions:
        unread = unread[: mention.start] + " " * (mention.end - mention.start) + unread[mention.end :]
    doubts = (language.reservation.compiled, language.objection.compiled, language.inquiry.compiled)
    return any(re.search(pattern, unread) for pattern in (r"\d", language.named_value, *doubts))
