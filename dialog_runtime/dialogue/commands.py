"""What a message can ask of the dialogue."""

from msgspec import Struct

from dialog_runtime.config.slot_spec import SlotValue, Value
from dialog_runtime.config.specs import Control


class SetValue(Struct, frozen=True):
    slot: str
    value: SlotValue | None
    """None unsets the slot, so that it is asked for again."""
    was_offered: bool = False
    """The user did not name the value, but went along with the bot's offer of it."""


class RuleOut(Struct, frozen=True):
    slot: str
    value: Value


class RejectValue(Struct, frozen=True):
    """The user gave a value that the slot can't take."""

    slot: str
    reason: str


class AskWhich(Struct, frozen=True):
    """The user gave several values for a slot that takes one."""

    slot: str
    values: tuple[Value, ...]


class Start(Struct, frozen=True):
    """Begin a task. Those of one message run in the order of their commands."""

    flow: str
    values: tuple[SetValue, ...] = ()
    """Set only when the task's turn comes, since two tasks may want different values for one slot."""
    waits: bool = False
    """Whether it comes after the task at hand. Otherwise it interrupts that task."""


class Clarify(Struct, frozen=True):
    """The message could mean either of these."""

    options: tuple[Start, ...]


class ChangeFinished(Struct, frozen=True):
    """Change or cancel what a flow has already done."""

    flow: str
    values: tuple[SetValue, ...] = ()
    cancels: bool = False


class Agree(Struct, frozen=True):
    pass


class Refuse(Struct, frozen=True):
    pass


class Dispute(Struct, frozen=True):
    """The user wants something other than what was read out, and has not said what."""


class Choose(Struct, frozen=True):
    """Take one of the buttons of an `ask`."""

    option: int


class PickRow(Struct, frozen=True):
    result: str
    position: int
    """From 0. It may lie past the end."""
    is_quiet: bool = False
    """Whether a task is about to use the row, so that it needn't be presented."""


class Forbid(Struct, frozen=True):
    """The user does not want what this flow does."""

    flow: str


class Withdraw(Struct, frozen=True):
    """The user no longer wants the task that has this value."""

    slot: str
    value: Value


class Steer(Struct, frozen=True):
    control: Control


class NoAnswer(Struct, frozen=True):
    """The message brought the conversation no further."""

    was_understood: bool = False
    is_blank: bool = False
    is_unsure: bool = False
    """The message had a category, but one too unlikely to act on."""
    is_question: bool = False
    """The message asked about something that fits no category."""


class MissedRequest(Struct, frozen=True):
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
