"""What the dialogue has others do: say something, run a query, call a hook."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple, Protocol

from msgspec import Struct

from dialog_runtime.config.nodes import Place
from dialog_runtime.config.slot_spec import SlotValue
from dialog_runtime.database.rows import Rows
from dialog_runtime.dialogue.flows import Act, Template
from dialog_runtime.dialogue.state import Choice

_NOTHING: Mapping[str, Any] = MappingProxyType({})


class Attachment(NamedTuple):
    """The buttons and the data that one step gave."""

    after: int
    """How many of the reply's messages come before it."""
    buttons: list[str]
    data: dict[str, Any]


class Speaker(Protocol):
    """Puts the reply into words. Saying never has to wait, so it happens at once. It may raise `DialogError`."""

    @property
    def count(self) -> int:
        """How many messages the reply has."""

    def credit(self, kind: str) -> None:
        """Set the reply's kind, which is otherwise that of its first message."""

    def say(self, template: Template, kind: str, variables: Mapping[str, Any] | None = None) -> bool:
        """False, with nothing said, if the template needs a value that is unset."""

    def say_phrase(self, name: str, kind: str, place: Place | None = None, **values: object) -> None:
        """Say the one of the bot's `Phrases` that has this name."""

    def add_phrase(self, name: str, *, before_last: bool) -> None:
        """Add a phrase to a finished reply: at its end, or `before_last` if it ends in a question."""

    def lead_in(self, phrase: str) -> None:
        """Say a phrase before the next message, if there is one."""

    def say_text(self, text: str, kind: str, place: Place | None = None) -> None: ...

    def repeat(self) -> None:
        """Say the previous reply again."""

    def holds(self, condition: Template) -> bool: ...

    def label(self, option: Template | bool | None) -> str | None:
        """The text of a button. True, False and None stand for the buttons for yes, no and skip."""

    def attach(self, extras: Template) -> list[Choice]:
        """Add an answer's data to the reply, and give its buttons."""

    def add_data(self, data: Mapping[str, Any]) -> None: ...


class Perform(Struct, frozen=True):
    """Run a step's query or hook. The result is an `Outcome`."""

    step: Act
    commits: bool
    """Whether it is a write, as far as the dialogue can tell."""
    slots: Mapping[str, SlotValue]
    request: str
    terms: object
    """What is being written. Together with `request`, it makes the key that tells this write from any other."""
    stored_key: str | None = None


class Validate(Struct, frozen=True):
    """Have a slot's hook judge a value. The result is an `Outcome`, whose text is the reason for a refusal."""

    slot: str
    slots: Mapping[str, SlotValue]
    """All the slots, as they would be if the value were taken."""


Effect = Perform | Validate


class Outcome(Struct, frozen=True):
    rows: Rows | None = None
    text: str | None = None
    values: Mapping[str, Any] = _NOTHING
    slots: Mapping[str, SlotValue | None] = _NOTHING
    data: Mapping[str, Any] = _NOTHING
    choices: Sequence[Choice] = ()
    hands_off: bool = False
