"""One conversation: the dialogue's state, and what has been said. All of it is plain data."""

import os
from typing import Any

from msgspec import field

from dialog_runtime.chatlog import ASSISTANT, USER, Message
from dialog_runtime.dialogue.state import State

MAX_HISTORY = 100
MAX_ANSWERED = 20


class Session(State):
    nonce: str = field(default_factory=lambda: os.urandom(12).hex())
    """Tells this conversation from an earlier one of the same name."""
    turns: int = 0
    step: int = 0
    """Counts turns, but not a message that only doubles the one before."""
    group: str | None = None
    """The group of slots under discussion."""
    variants: dict[str, int] = field(default_factory=dict)
    """How often each template with several variants has spoken."""
    history: list[Message] = field(default_factory=list)
    masked_turn: str = ""
    """The user's previous turn, as the encoder read it."""
    answered: dict[str, dict[str, Any]] = field(default_factory=dict)
    """The replies to the latest message ids."""
    reuses_ids: bool = False
    """Whether the client has given two messages the same id."""

    @property
    def last_reply(self) -> str:
        return self.history[-1].content if self.history else ""

    def begin_turn(self, text: str) -> bool:
        """True if the message only doubles the one before."""
        is_doubled = len(self.history) > 1 and self.history[-2][:2] == (USER, text)
        self.turns += 1
        self.step += not is_doubled
        return is_doubled

    def add_exchange(self, text: str | None, reply: str) -> None:
        if text is not None:
            self.history.append(Message(USER, text))
        self.history.append(Message(ASSISTANT, reply))
        del self.history[:-MAX_HISTORY]

    def overhear(self, reply: str) -> None:
        if self.last_reply not in reply:
            self.expected = {}
            if self.frames:
                self.frames[-1].was_heard = False
        if self.last_reply and self.handed_off:
            self.add_exchange(None, reply)
        else:
            self.history[-1:] = [Message(ASSISTANT, reply)]
