"""The logs' user turns, each in the two forms that training needs."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING

from dialog_runtime.languages.language import Language
from dialog_runtime.text.chatlog import Conversation, Exchange, exchanges
from dialog_runtime.understanding.slots.reader import SlotReader
from dialog_training.corpus.bot_values import database_values, mask_slots
from dialog_training.corpus.known_values import KnownValues
from dialog_training.corpus.masking import mask_conversations

if TYPE_CHECKING:
    from dialog_runtime.database.database import Database


@dataclass
class Turns:
    """Parallel lists, in the order of the logs."""

    masked: list[Exchange] = field(default_factory=list)
    """All that anything may learn from."""
    typed: list[Exchange] = field(default_factory=list)
    """As the runtime would get them. Only ever classified, to measure and to calibrate."""
    conversation: list[int] = field(default_factory=list)

    def __len__(self) -> int:
        return len(self.masked)

    def add(self, masked: Exchange, typed: Exchange, conversation: int) -> None:
        self.masked.append(masked)
        self.typed.append(typed)
        self.conversation.append(conversation)


def mask_turns(
    conversations: Sequence[Conversation],
    language: Language,
    *,
    slots: SlotReader | None = None,
    database: "Database | None" = None,
) -> Turns:
    known = KnownValues(database_values(database) if database and conversations else [])
    by_slots = partial(mask_slots, slots) if slots else list
    masked = mask_conversations(conversations, language, known=known, mask_slots=by_slots)
    turns = Turns()
    for number, logs in enumerate(zip(masked, conversations, strict=True)):
        for masked_exchange, typed in zip(*map(exchanges, logs), strict=True):
            if typed.turn:
                turns.add(masked_exchange, typed, number)
    return turns
