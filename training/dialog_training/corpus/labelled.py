"""Labelled examples, with one spelling for each label."""

from collections.abc import Iterable
from typing import NamedTuple
from unicodedata import normalize

from dialog_runtime.chatlog import Conversation
from dialog_runtime.logs.records import Labelled

OUT_OF_SCOPE_LABELS = frozenset({"oos", "out_of_scope", "fallback", "nlu_fallback"})


class Example(NamedTuple):
    text: str
    label: str | None
    """None for a turn that is out of scope."""


def as_examples(rows: Iterable[Labelled]) -> list[Example]:
    """Labels that differ only in letter case or Unicode form take the first spelling."""
    spellings: dict[str, str | None] = dict.fromkeys(OUT_OF_SCOPE_LABELS)
    return [Example(text, spellings.setdefault(_folded(label), label)) for text, label in rows]


def unify_acts(conversations: Iterable[Conversation]) -> None:
    """Give the acts one spelling each in the same way, in place."""
    spellings: dict[str, str] = {}
    for conversation in conversations:
        for index, message in enumerate(conversation):
            if message.act:
                conversation[index] = message._replace(act=spellings.setdefault(_folded(message.act), message.act))


def _folded(label: str) -> str:
    return normalize("NFKC", label).lower()
