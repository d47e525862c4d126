"""Which learned replies the bot may say.

A logged reply was true for somebody else. So nothing that states a fact or reports an action is repeated:
only questions and good manners pass, and whatever can't be recognised as either is held back.
"""

import re

from dialog_runtime.languages.language import Language
from dialog_runtime.text.words import sentences

SLOT_PLACEHOLDER = re.compile(r"\{slot\.([\w.]+)\}")
"""Stands where a logged reply repeated a value that its own user had given."""

_VALUE = re.compile(r"[{}\d]")
_CLAUSE_BREAK = re.compile(r"\s*[,、]\s*")


def is_sayable(reply: str, language: Language) -> bool:
    text = SLOT_PLACEHOLDER.sub("it", reply)
    parts = sentences(text)
    return bool(parts) and not _VALUE.search(text) and all(_is_harmless(part, language) for part in parts)


def is_courtesy(sentence: str, language: Language) -> bool:
    return all(re.fullmatch(language.courtesy, clause) for clause in _CLAUSE_BREAK.split(sentence))


def _is_harmless(sentence: str, language: Language) -> bool:
    if is_courtesy(sentence, language):
        return True
    opening, *rest = _CLAUSE_BREAK.split(sentence, maxsplit=1)
    question = rest[0] if rest and is_courtesy(opening, language) else sentence
    return bool(re.fullmatch(language.question, question)) and not re.search(language.claim, question)
