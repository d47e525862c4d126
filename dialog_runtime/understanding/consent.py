"""Reading the answer to a yes-or-no question. Anything unclear is not a yes."""

import re

from dialog_runtime.text.words import any_whole, sentences, words
from dialog_runtime.understanding.message import SURE, Message


def verdict(message: Message) -> bool | None:
    """True for yes, False for no, and None if it is neither."""
    text, language, conversation = message.text, message.language, message.conversation
    if language.no.whole.compiled.match(text):
        return False
    if "?" in text or "？" in text or not text.strip():
        return None
    if language.yes.whole.compiled.match(text):
        return True
    if conversation.is_doubled and not conversation.expectation.follows_yes:
        return None  # The request that led to the question has been delivered twice.
    if is_echo(message):  # To "Cancel the order?", "cancel it" could mean either.
        return True if language.yes.whole.compiled.match(_words(text)[0]) else None
    act = conversation.act_of(text)
    if act is None or act.confidence < SURE:
        return None
    if act.name == "negate":  # The act model takes many a mere comment for a no.
        return False if message.has(language.objection) else None
    return True if act.name == "affirm" and not _has_strings_attached(message) else None


def casual_verdict(message: Message) -> bool | None:
    """For a question that only chooses the way on, where "yes, I have it here" is enough."""
    if (strict := verdict(message)) is not None or message.conversation.is_doubled:
        return strict
    return message.language.opening_answer(message.text)[0]


def is_echo(message: Message) -> bool:
    """Whether a word that would stop a task only repeats the question: "yes, cancel it" to "Cancel the order?"."""
    language = message.language
    if message.conversation.expectation.waiting not in ("confirmation", "option") or language.assent is None:
        return False
    said, asked = _words(message.text), _words(message.conversation.previous_reply)
    stops = any(deed in said and language.cancel.compiled.match(deed) for deed in _deeds_asked_about(message))
    return stops and language.assent.union(asked).issuperset(said) and not language.no.whole.compiled.match(said[0])


def named_slot(message: Message, slots: tuple[str, ...]) -> str | None:
    """The slot that the user names without giving a value: "the day is wrong"."""
    for name in slots:
        spec = message.flows.slots.get(name)
        if spec and any_whole([name.rpartition(".")[2].replace("_", " "), *spec.called]).search(message.text):
            return name
    return None


def _has_strings_attached(message: Message) -> bool:
    """A number or a day that no slot took may be a correction that was missed."""
    language, unread = message.language, message.beside_values()
    if language.assent and not language.assent.union(_words(message.conversation.previous_reply)).issuperset(
        _words(unread)
    ):
        return True  # The act model takes "great, I'll let you know" for a yes.
    doubts = (language.reservation.compiled, language.objection.compiled, language.inquiry.compiled)
    return any(re.search(pattern, unread) for pattern in (r"\d", language.named_value, *doubts))


def _deeds_asked_about(message: Message) -> list[str]:
    """The verb of each question in the last reply. "Book it? You can cancel later" is about booking."""
    questions = [_words(one) for one in sentences(message.conversation.previous_reply) if one.endswith("?")]
    return [next((word for word in one if word not in message.language.before_deed), "") for one in questions]


def _words(text: str) -> list[str]:
    return [word for word in words(text.lower()) if word.isalnum()]
