"""The JSON that the API takes and gives. These types check requests, and make the OpenAPI description."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from dialog_runtime.config.slot_spec import SlotValue
from dialog_runtime.sessions.session import MAX_HISTORY
from dialog_runtime.text.words import MAX_MESSAGE_CHARS
from dialog_runtime.turns.arguments import MAX_NAME_CHARS

MAX_BATCH = 1000

MessageText = Annotated[str, Meta(max_length=MAX_MESSAGE_CHARS)]
Name = Annotated[str, Meta(min_length=1, max_length=MAX_NAME_CHARS)]
Zone = Annotated[str, Meta(max_length=64, examples=["Europe/London"])]


class _Strict(Struct, forbid_unknown_fields=True):
    """A misspelt `session` must not pass for a turn that has none."""


class TurnRequest(_Strict):
    """Without a session, the turn is a conversation of its own. A repeated message id gets its first reply again."""

    text: MessageText
    session: Name | None = None
    message_id: Name | None = None
    timezone: Zone | None = None
    category: Annotated[Name | None, Meta(description="Gets the turn, without classification.")] = None
    context: Annotated[dict[str, Any] | None, Meta(description="For hooks and queries. Backend only.")] = None
    explain: Annotated[bool, Meta(description="Adds `why` to the reply. Backend only.")] = False


class StartRequest(_Strict):
    strategy: Name
    session: Name | None = None
    slots: dict[str, SlotValue] = {}
    message_id: Name | None = None
    timezone: Zone | None = None
    context: dict[str, Any] | None = None


class Scored(Struct):
    name: str
    confidence: float


class Why(Struct):
    source: str | None
    act: str | None
    top_categories: list[Scored]


class TurnReply(Struct, omit_defaults=True):
    """The category is null if the turn was rejected, and the text is empty while a person has the conversation."""

    session: str | None
    text: str
    messages: list[str]
    category: str | None
    confidence: float
    strategy: str
    slots: dict[str, SlotValue]
    buttons: list[str]
    data: dict[str, Any]
    asked: str | None
    handed_off: bool
    why: Why | None = None


class ClassifyRequest(_Strict):
    texts: Annotated[list[MessageText], Meta(max_length=MAX_BATCH)]


class Classified(Struct):
    category: str | None
    confidence: float
    best: str
    out_of_scope: float


class ClassifyReply(Struct):
    results: list[Classified]


class Said(_Strict):
    role: Annotated[str, Meta(pattern="^(user|assistant)$")]
    content: str


class ActRequest(_Strict):
    text: MessageText
    history: Annotated[list[Said], Meta(max_length=MAX_HISTORY)] = []


class GrantRequest(_Strict):
    """Without a session, one with an unguessable name is made up. Only the backend may name one."""

    session: Name | None = None


class Grant(Struct):
    session: str
    token: str
    expires_at: Annotated[int, Meta(description="In seconds since 1970.")]


class SessionChange(_Strict):
    handed_off: bool | None = None
    told: Annotated[MessageText | None, Meta(description="What a person has answered.")] = None


class SessionView(Struct):
    session: str
    slots: dict[str, SlotValue]
    handed_off: bool
    messages: list[Said]


class Status(Struct):
    status: str


class Problem(Struct):
    error: str
