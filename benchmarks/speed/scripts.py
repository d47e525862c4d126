"""What one row of the table times."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from pathlib import Path
from typing import Literal, NamedTuple

from dialog_runtime import Message
from dialog_runtime.chatlog import USER, Conversation
from dialog_runtime.sessions.urls import MEMORY

_ACT_HISTORY = 4


class Script(NamedTuple):
    """A bot, and the conversations whose user turns it is given."""

    folder: Path
    conversations: list[Conversation]
    now: datetime | None = None

    @property
    def turns(self) -> list[list[str]]:
        return [[message.content for message in one if message.role == USER] for one in self.conversations]

    @property
    def texts(self) -> list[str]:
        return [text for turns in self.turns for text in turns]

    def with_history(self) -> Iterator[tuple[str, Sequence[Message]]]:
        for one in self.conversations:
            for index, message in enumerate(one):
                if message.role == USER:
                    yield message.content, one[max(0, index - _ACT_HISTORY) : index]


class Subject(NamedTuple):
    feature: Literal["category", "act", "reply"]
    """A field of `predict`."""
    scripts: Sequence[Script]
    store: str = MEMORY
    answered_by: str | None = None
    """Only the turns that this kind of strategy answered count, since it could not answer the others."""
