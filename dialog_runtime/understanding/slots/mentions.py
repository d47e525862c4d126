"""What goes into reading a turn, and what comes out."""

from collections.abc import Callable, Mapping, Sequence, Set
from datetime import datetime
from types import MappingProxyType
from typing import Literal, NamedTuple

from msgspec import Struct

from dialog_runtime.config.slot_spec import SlotValue, Value

REPLY_END_CHARS = 1000
"""How much of the end of the previous reply is read."""


class Context(Struct, frozen=True):
    """Where the conversation stands."""

    now: Callable[[], datetime]
    """Gives an aware time in the user's zone. It is called only when a date or a time needs it."""
    slots: Mapping[str, SlotValue] = MappingProxyType({})
    asked: str | None = None
    """The slot that was just asked for."""
    wanted: Sequence[str] = ()
    """The slots of the running form or of the turn's strategy."""
    group: str | None = None
    """The `group` of the previous reading."""
    previous_reply: str = ""
    useful: Set[str] = frozenset()
    """The further slots that the form or the strategy has a use for."""


class Mention(NamedTuple):
    """Something that a turn says about a slot.

    `text[start:end]` is the words as typed. It is empty for a value that was only implied, as by accepting an offer.
    """

    slot: str
    value: Value
    start: int
    end: int
    kind: Literal["value", "negated", "any", "refused"] = "value"
    reason: str | None = None
    """For a refused value, a sentence for the user that says the limit."""


class Reading(Struct, frozen=True):
    mentions: Sequence[Mention]
    group: str | None
    """The group of slots that the conversation is now about."""
