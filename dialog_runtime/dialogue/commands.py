"""What a message can ask of the dialogue."""

from dataclasses import dataclass

from dialog_runtime.config.slot_spec import SlotValue, Value
from dialog_runtime.config.specs import Control


@dataclass(frozen=True, slots=True)
class SetValue:
    slot: str
    value: SlotValue | None
    """None unsets the slot, so that it is asked for again."""
    was_offered: bool = False
    """The user did not name the value, but went along with the bot's offer of it."""


@dataclass(frozen=True, slots=True)
class RuleOut:
    slot: str
    value: Value


@dataclass(frozen=True, slots=True)
class RejectValue:
    """The user gave a value that the slot can't take."""

    slot: str
    reason: str


@dataclass(frozen=True, slots=True)
class AskWhich:
    """The user gave several values for a slot that takes one."""

    slot: str
    values: tuple[Value, ...]


@dataclass(frozen=True, slots=True)
class Start:
    """Begin a task. Those of one message run in the order of their commands."""

    flow: str
    values: tuple[SetValue, ...] = ()
    """Set only when the task's turn comes, since two tasks may want different values for one slot."""
    waits: bool = False
    """Whether it comes after the task at hand. Otherwise it interrupts that task."""


@dataclass(frozen=True, slots=True)
class Clarify:
    """The message could mean either of these."""

    options: tuple[Start, ...]


@dataclass(frozen=True, slots=True)
class ChangeFinished:
    """Change or cancel what a flow has already done."""

    flow: str
    values: tuple[SetValue, ...] = ()
    cancels: bool = False


@dataclass(frozen=True, slots=True)
class Agree:
    pass


@dataclass(frozen=True, slots=True)
class Refuse:
    pass


@dataclass(frozen=True, slots=True)
class Dispute:
    """The user wants something other than what was read out, and has not said what."""


@dataclass(frozen=True, slots=True)
class Choose:
    """Take one of the buttons of an `ask`."""

    option: int


@dataclass(frozen=True, slots=True)
class PickRow:
    result: str
    position: int
    """From 0. It may lie past the end."""
    is_quiet: bool = False
    """Whether a task is about to use the row, so that it needn't be presented."""


@dataclass(frozen=True, slots=True)
class Forbid:
    """The user does not want what this flow does."""

    flow: str


@dataclass(frozen=True, slots=True)
class Withdraw:
    """The user no longer wants the task that has this value."""

    slot: str
    value: Value


@dataclass(frozen=True, slots=True)
class Steer:
    control: Control


@dataclass(frozen=True, slots=True)
class NoAnswer:
    """The message brought the conversation no further."""

    was_understood: bool = False
    is_blank: bool = False
    is_unsure: bool = False
    """It had a category, but one too unlikely to act on."""


@dataclass(frozen=True, slots=True)
class MissedRequest:
    """The message held a further request, which was not understood."""


ValueCommand = SetValue | RuleOut | RejectValue | AskWhich
Command = (
    ValueCommand
    | Start
    | Clarify
    | ChangeFinished
    | Agree
    | Refuse
    | Dispute
    | Choose
    | PickRow
    | Forbid
    | Withdraw
    | Steer
    | NoAnswer
    | MissedRequest
)
