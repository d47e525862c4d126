"""Reading the answer to a confirmation. Anything unclear is not a yes."""

import re
from collections.abc import Mapping

from dialog_runtime.config.slot_spec import SlotSpec
from dialog_runtime.text.words import any_whole, sentences, words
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
    if turn.is_doubled and not turn.session.forms[-1].follows_yes:  # The request that led to the question.
        return None
    if is_echo(turn):  # To "Cancel the order?", "cancel it" could mean either.
        return True if language.yes.compiled.match(_words(text)[0]) else None
    act = turn.act
    if act is None or act.confidence < _SURE_OF_ACT:
        return None
    if act.name == "negate":  # The act model takes many a mere comment for a no.
        return False if language.objection.compiled.search(text) else None
    return True if act.name == "affirm" and not _has_strings_attached(turn) else None


def is_echo(turn: Turn) -> bool:
    """Whether a word that would stop a form only repeats the question: "yes, cancel it" to "Cancel the order?"."""
    language = turn.language
    if turn.pressed or not turn.session.forms[-1].confirming or language.assent is None:
        return False
    said, asked = _words(turn.text), _words(turn.session.last_reply)
    stops = any(deed in said and language.cancel.compiled.match(deed) for deed in _deeds_asked_about(turn))
    return stops and language.assent.union(asked).issuperset(said) and not language.no.compiled.match(said[0])


def disputed_slot(turn: Turn, slots: Mapping[str, SlotSpec]) -> str | None:
    """The slot that the user objects to without giving a value: "no, the day is wrong"."""
    if turn.mentions or not turn.language.objection.compiled.search(turn.text):
        return None
    for name, spec in slots.items():
        if any_whole([name.rpartition(".")[2].replace("_", " "), *spec.called]).search(turn.text):
            return name
    return None


def _has_strings_attached(turn: Turn) -> bool:
    """A number or a day that no slot took may be a correction that was missed."""
    language, unread = turn.language, turn.text
    for mention in turn.mentions:
        unread = unread[: mention.start] + " " * (mention.end - mention.start) + unread[mention.end :]
    if language.assent and not language.assent.union(_words(turn.session.last_reply)).issuperset(_words(unread)):
        return True  # The act model takes "great, I'll let you know" for a yes.
    doubts = (language.reservation.compiled, language.objection.compiled, language.inquiry.compiled)
    return any(re.search(pattern, unread) for pattern in (r"\d", language.named_value, *doubts))


def _deeds_asked_about(turn: Turn) -> list[str]:
    """The verb of each question in the last reply. "Book it? You can cancel later" is about booking."""
    questions = [_words(sentence) for sentence in sentences(turn.session.last_reply) if sentence.endswith("?")]
    return [next((word for word in question if word not in turn.language.before_deed), "") for question in questions]


def _words(text: str) -> list[str]:
    return [word for word in words(text.lower()) if word.isalnum()]
