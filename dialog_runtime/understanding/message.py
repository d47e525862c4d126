"""A message, or a part of one, once it has been classified and its values have been found."""

from collections.abc import Callable, Iterable, Sequence
from datetime import datetime

from msgspec import Struct
from msgspec.structs import replace

from dialog_runtime.dialogue.commands import Command
from dialog_runtime.dialogue.expectation import Expectation
from dialog_runtime.dialogue.flows import Flow, Flows
from dialog_runtime.languages.language import Language
from dialog_runtime.models.graph import Array
from dialog_runtime.text.patterns import Pattern
from dialog_runtime.understanding.consent import Verdict
from dialog_runtime.understanding.slots.lexicon import Finding
from dialog_runtime.understanding.slots.mentions import Mention

SURE = 0.8
LIKELY = 0.5


class Conversation(Struct, frozen=True):
    """What came before a message."""

    expectation: Expectation
    now: Callable[[], datetime]
    previous_turn: str = ""
    """The previous message, as the encoder read it."""
    previous_reply: str = ""
    group: str | None = None
    """The group of slots under discussion."""
    is_doubled: bool = False
    """Whether the message is the same as the one before."""

    def afresh(self) -> "Conversation":
        """The same conversation, as if the bot were waiting for nothing."""
        return replace(self, expectation=Expectation(self.expectation.state))


class Message(Struct):
    text: str
    conversation: Conversation
    flows: Flows
    language: Language
    flow: Flow | None = None
    """The flow that would get the message if nothing were waiting."""
    group: str | None = None
    masked: str = ""
    """The text with its values masked, as the encoder read it."""
    scores: Array | None = None
    category: str | None = None
    confidence: float = 1.0
    """The confidence in the nearest category, if the message was classified."""
    mentions: Sequence[Mention] = ()
    counts: Sequence[Mention] = ()
    """Numbers that may tell how many of an order's item."""
    verdict: Verdict = Verdict()
    """What the message says to the yes-or-no question that is waiting, if one is."""

    @property
    def is_request(self) -> bool:
        """Whether its category is a task that an author has set up, and not small talk."""
        return self.flow is not None and self.flow.is_wired and not self.flow.is_small_talk

    def has(self, pattern: Pattern) -> bool:
        return pattern.compiled.search(self.text) is not None

    def beside(self, mentions: Iterable[Mention | Finding]) -> str:
        """The text with these mentions replaced by spaces."""
        letters = list(self.text)
        for mention in mentions:
            letters[mention.start : mention.end] = " " * (mention.end - mention.start)
        return "".join(letters)

    def beside_values(self) -> str:
        return self.beside((*self.mentions, *self.counts))


class Meaning(Struct, frozen=True):
    commands: Sequence[Command]
    category: str | None = None
    """For an answer to a question, the flow that asked."""
    mentions: Sequence[Mention] = ()
    """The mentions whose values were taken."""


class Understanding(Struct, frozen=True):
    commands: Sequence[Command]
    text: str
    """The message with its sensitive values hidden, fit to be stored."""
    category: str | None = None
    confidence: float = 0
    scores: Array | None = None
    mentions: Sequence[Mention] = ()
    group: str | None = None
    masked: str = ""
    """The message as the encoder read it, which is the next message's context."""
