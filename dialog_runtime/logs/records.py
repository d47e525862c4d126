"""What readers give: conversations, labelled texts, and an account of all that they left out."""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from dialog_runtime.chatlog import USER, AttributedConversation, Conversation, Message
from dialog_runtime.text.words import MAX_MESSAGE_CHARS, clean

_MAX_REASONS_SHOWN = 12


class Labelled(NamedTuple):
    text: str
    label: str


Record = Conversation | Labelled


class Entry(NamedTuple):
    """A table's row, by its parts. One that the table lacks is empty."""

    place: str
    after_gap: bool
    """Whether an empty row came before."""
    conversation: str
    speaker: str
    text: str
    """Also the turn of a pair."""
    reply: str
    label: str
    act: str
    order: str
    time: str
    person: str


def attributed(messages: Conversation, ids: Iterable[str], whole: str = "") -> Conversation:
    """With the user's id: that of the `whole` conversation, or else the first that a message of the user has."""
    own = (person for message, person in zip(messages, ids, strict=False) if person and message.role == USER)
    person = unicodedata.normalize("NFKC", whole or next(own, "")).strip().casefold()
    return AttributedConversation(messages, person) if person else messages


class Skipped:
    """How often each reason came up, and where first."""

    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()
        self._first: dict[str, str] = {}

    def add(self, reason: str, place: object, count: int = 1) -> None:
        if count:
            self.counts[reason] += count
            self._first.setdefault(reason, str(place))

    def lines(self) -> list[str]:
        commonest = self.counts.most_common(_MAX_REASONS_SHOWN)
        lines = [f"{count:>9,}  {reason} (first in {self._first[reason]})" for reason, count in commonest]
        if others := self.counts.total() - sum(count for _, count in commonest):
            lines.append(f"{others:>9,}  for {len(self.counts) - len(commonest):,} other reasons")
        return ["Skipped:", *lines] if lines else []

    def readable(self, text: str, place: str) -> str:
        """The part of a text that a bot would read."""
        if len(text) > MAX_MESSAGE_CHARS:
            self.add(f"ends of messages over {MAX_MESSAGE_CHARS:,} characters", place)
        return clean(text[:MAX_MESSAGE_CHARS]).replace("\xa0", " ").strip()

    def message(self, role: str, text: str, act: str, place: str) -> Message:
        return Message(role, self.readable(text, place), self.readable(act, place) or None if act else None)
