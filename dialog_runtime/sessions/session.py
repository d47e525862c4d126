"""The state of one conversation. All of it is plain data."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from dialog_runtime.config.slot_spec import Value
from dialog_runtime.database.rows import Row, Rows
from dialog_runtime.text.chatlog import ASSISTANT, Message

MAX_HISTORY = 100
MAX_ANSWERED = 20

_NOT_READ_OUT = "none"
"""Stands for the key of a write, and matches none."""


@dataclass(slots=True)
class Result:
    """What a query found, and which row the conversation is about."""

    found: Rows
    lookup: str | None
    """Names the search. None for what a write returned."""
    depends_on: list[str]
    """Slots and other results. When one of them changes, this one is dropped."""
    chosen: int = 0

    @property
    def row(self) -> Row:
        return self.found.rows[self.chosen]


@dataclass(slots=True)
class Form:
    """A strategy that is waiting for something."""

    strategy: str
    key: str | None = None
    """Set when confirmation is first asked, so that the write has one key however often it is retried."""
    asked: str | None = None
    confirming: str | None = None
    """The key of the write that awaits a yes. A yes is good only for the values that this key stands for."""
    misunderstood: int = 0
    interrupted: int = 0
    follows_yes: bool = False


class Choice(NamedTuple):
    """A button on offer, and what pressing it does."""

    label: str
    run: str | None = None
    slots: dict[str, str] | None = None
    confirms: bool | None = None


@dataclass(slots=True)
class Session:
    nonce: str = field(default_factory=lambda: os.urandom(12).hex())
    """Tells this conversation from an earlier one of the same name."""
    turns: int = 0
    step: int = 0
    """Counts turns, but not a message that only doubles the one before."""
    slots: dict[str, Value] = field(default_factory=dict)
    excluded: dict[str, list[Value]] = field(default_factory=dict)
    """Values that the user has ruled out."""
    group: str | None = None
    results: dict[str, Result] = field(default_factory=dict)
    """The latest comes last."""
    last_search: str | None = None
    """The strategy that runs again when the user corrects one of its slots."""
    forms: list[Form] = field(default_factory=list)
    """The last one is running. Each of the others waits for the one after it."""
    choices: list[Choice] = field(default_factory=list)
    variants: dict[str, int] = field(default_factory=dict)
    """How often each template with several variants has spoken."""
    history: list[Message] = field(default_factory=list)
    masked_turn: str = ""
    """The user's previous turn, as the encoder read it."""
    handed_off: bool = False
    answered: dict[str, dict[str, Any]] = field(default_factory=dict)
    """The replies to the latest message ids."""
    reuses_ids: bool = False
    """Whether the client has given two messages the same id."""
    unsettled: dict[str, str] = field(default_factory=dict)
    """For each strategy whose write may or may not have happened, the request that another try must repeat."""

    @property
    def last_reply(self) -> str:
        return self.history[-1].content if self.history else ""

    def remember(self, name: str, result: Result | None) -> None:
        self.results.pop(name, None)
        self.forget({name})
        if result:
            self.results[name] = result

    def hand_off(self) -> None:
        self.handed_off = True
        self.forms.clear()
        self.choices = []

    def resume(self) -> None:
        self.handed_off = False

    def overhear(self, reply: str) -> None:
        for form in self.forms:
            if form.confirming and self.last_reply not in reply:
                form.confirming = _NOT_READ_OUT  # A yes would be to another question.
        if self.last_reply and self.handed_off:
            self.history = [*self.history[1 - MAX_HISTORY :], Message(ASSISTANT, reply)]
        else:
            self.history[-1:] = [Message(ASSISTANT, reply)]

    def start_over(self) -> None:
        self.slots, self.excluded, self.results = {}, {}, {}
        self.group = self.last_search = None

    def assign(self, values: Mapping[str, Value | None], *, sparing: str | None = None) -> None:
        """Set slots, or with None unset them, and drop what was found with their old values."""
        changed = {slot for slot, value in values.items() if self.slots.get(slot) != value}
        for slot, value in values.items():
            self.excluded.pop(slot, None)
            if value is None:
                self.slots.pop(slot, None)
            else:
                self.slots[slot] = value
        self.forget(changed, sparing=sparing)

    def unset(self, slots: Iterable[str]) -> None:
        self.assign(dict.fromkeys(slots))

    def forget(self, changed: set[str], *, sparing: str | None = None) -> None:
        """Drop whatever was looked up with a slot or a row that has changed, but for the result `sparing`."""
        while changed and self.results:
            stale = {name for name, result in self.results.items() if not changed.isdisjoint(result.depends_on)}
            changed = stale - {sparing}
            for name in changed:
                del self.results[name]
