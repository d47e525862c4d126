"""Which learned replies the bot may say.

A logged reply was true for somebody else. So nothing that states a fact or reports an action is repeated:
only questions and good manners pass, and whatever can't be recognised as either is held back.
A question must also be known to ask for nothing personal, since no slot would take the answer.
"""

import re
from dataclasses import replace

from dialog_runtime.languages.language import Language
from dialog_runtime.models.categories import Category
from dialog_runtime.text.placeholders import PLACEHOLDER
from dialog_runtime.text.words import sentences

SLOT_PLACEHOLDER = re.compile(r"\{slot\.([\w.]+)\}")
"""Stands where a logged reply repeated a value that its own user had given."""

_VALUE = re.compile(r"[{}\d]")
_CLAUSE_BREAK = re.compile(r"\s*[,、]\s*")


def is_sayable(reply: str, language: Language) -> bool:
    return states_nothing(reply, language) and all(
        asks_nothing_personal(sentence, language) for sentence in sentences(reply)
    )


def with_sayable_replies(category: Category, language: Language) -> Category:
    return replace(category, replies=[reply for reply in category.replies if is_sayable(reply, language)])


def asks_nothing_personal(sentence: str, language: Language) -> bool:
    """False unless the sentence is good manners, or a question of a kind that is known to be harmless."""
    sentence = PLACEHOLDER.sub("it", sentence)
    if is_courtesy(sentence, language):
        return True
    question = _without_courtesy(sentence, language)
    return bool(re.fullmatch(language.harmless_question, question)) and not re.search(language.personal, question)


def states_nothing(reply: str, language: Language) -> bool:
    text = SLOT_PLACEHOLDER.sub("it", reply)
    parts = sentences(text)
    return bool(parts) and not _VALUE.search(text) and all(_is_no_statement(part, language) for part in parts)


def is_courtesy(sentence: str, language: Language) -> bool:
    return all(re.fullmatch(language.courtesy, clause) for clause in _CLAUSE_BREAK.split(sentence))


def _is_no_statement(sentence: str, language: Language) -> bool:
    if is_courtesy(sentence, language):
        return True
    question = _without_courtesy(sentence, language)
    return bool(re.fullmatch(language.question, question)) and not re.search(language.claim, question)


def _without_courtesy(sentence: str, language: Language) -> str:
    opening, *rest = _CLAUSE_BREAK.split(sentence, maxsplit=1)
    return rest[0] if rest and is_courtesy(opening, language) else sentence
