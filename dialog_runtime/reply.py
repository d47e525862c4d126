"""What a bot gives back for a turn."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field
from typing import Any, Self

from dialog_runtime.config.slot_spec import SlotValue
from dialog_runtime.dialogue.effects import Attachment
from dialog_runtime.dialogue.trace import Trace
from dialog_runtime.understanding.slots.mentions import Mention

_PLAIN_FIELDS = (
    "text",
    "category",
    "confidence",
    "strategy",
    "slots",
    "source",
    "buttons",
    "data",
    "asked",
    "handed_off",
    "messages",
)


@dataclass(slots=True)
class Reply:
    text: str
    """Empty while a person has the conversation."""
    category: str | None
    """None when the turn was rejected. An answer to a question has the category that asked."""
    confidence: float
    """The encoder's confidence in its best category. 1 for a pressed button or a plain answer to a question."""
    strategy: str
    """What spoke first: template, retrieval, decoder, database or hook; or else ask, confirm, clarify, refusal,
    cancel, repeat, fallback, error, handoff or silent."""
    slots: dict[str, SlotValue]
    """The session's slots after the turn, without sensitive ones."""
    source: str | None = None
    """The file and line that gave the reply."""
    buttons: Sequence[str] = ()
    """To press one, send its label as the next message."""
    data: dict[str, Any] = field(default_factory=dict)
    asked: str | None = None
    """The slot that the reply asks for."""
    handed_off: bool = False
    mentions: Sequence[Mention] = ()
    """What the message said about slots, with each value's place in the text."""
    error: Exception | None = None
    """Why the bot gave its error reply. It is logged too."""
    messages: Sequence[str] = ()
    """What was said, part by part. `text` joins them."""
    attachments: Sequence[Attachment] = ()
    """The buttons and the data again, step by step, for a client that shows each beside its message."""
    _act: Callable[[], str | None] | None = field(default=None, repr=False, compare=False)
    _top: Callable[[], list[tuple[str, float]]] | None = field(default=None, repr=False, compare=False)
    _trace: Callable[[], Trace] | None = field(default=None, repr=False, compare=False)

    @property
    def act(self) -> str | None:
        """The user's dialogue act, classified when first read. None if the bot has no act model."""
        return self._act() if self._act else None

    @property
    def top_categories(self) -> list[tuple[str, float]]:
        """The likeliest categories, with their probabilities."""
        return self._top() if self._top else []

    @property
    def trace(self) -> Trace:
        """What the message was taken for, the steps that followed, the flows now waiting, and why it fell back."""
        return self._trace() if self._trace else Trace([], [], [])

    def explain(self) -> str:
        """Why this reply was given, for a person to read."""
        lines = {
            "category": self.category or "none (rejected)",
            "nearest": ", ".join(f"{name} {probability:.2f}" for name, probability in self.top_categories),
            "act": self.act,
            "slots": ", ".join(f"{name}={value}" for name, value in self.slots.items()),
            "commands": ", ".join(self.trace.commands),
            "steps": "; ".join(map(str, self.trace.steps)),
            "waiting": ", ".join(self.trace.waiting),
            "fallback": self.trace.fallback,
            "strategy": f"{self.strategy} at {self.source}" if self.source else self.strategy,
            "error": self.error,
        }
        return "\n".join(f"{label}: {value}" for label, value in lines.items() if value)

    def to_dict(self) -> dict[str, Any]:
        """The fields that are plain data."""
        return {name: getattr(self, name) for name in _PLAIN_FIELDS}

    def to_record(self) -> dict[str, Any]:
        """What a session keeps in order to give this reply again, safe from whatever the caller does to it."""
        fields = {name: _copied(getattr(self, name)) for name in _PLAIN_FIELDS}
        return {**fields, "mentions": list(self.mentions), "attachments": _attachments(self.attachments)}

    @classmethod
    def from_record(cls, record: Mapping[str, Any]) -> Self:
        fields = {name: _copied(record[name]) for name in _PLAIN_FIELDS if name in record}
        fields.setdefault("messages", [record["text"]] if record["text"] else [])
        fields["attachments"] = _attachments(record.get("attachments", ()))
        return cls(**fields, mentions=[Mention(*mention) for mention in record.get("mentions", ())])


def _attachments(stored: Sequence[Sequence[Any]]) -> list[Attachment]:
    return [Attachment(*map(_copied, one)) for one in stored]


def _copied(value: Any) -> Any:
    return {key: copy(item) for key, item in value.items()} if isinstance(value, dict) else copy(value)
