"""What `apply` and `advance` work on during one turn."""

from collections.abc import Callable, Sequence

from dialog_runtime.config.nodes import Place
from dialog_runtime.dialogue.commands import SetValue
from dialog_runtime.dialogue.effects import Speaker
from dialog_runtime.dialogue.flows import Flow, Flows, Step
from dialog_runtime.dialogue.state import Choice, Frame, State
from dialog_runtime.dialogue.trace import Cause


class Dialogue:
    """It lasts for one turn. What must last longer is in the `state`."""

    fallback_cause: Cause | None = None
    """For the trace. Only a turn that falls back sets it."""

    owes_apology = False
    """For a request that came with a yes, and was not understood."""

    def __init__(self, flows: Flows, state: State, speaker: Speaker, request: Callable[[], str]) -> None:
        """`request` names the message being answered, the same each time that it is sent."""
        self.flows = flows
        self.state = state
        self.speaker = speaker
        self.request = request
        self.offered: Sequence[Choice] = state.choices
        """The buttons of the previous reply."""
        self.expected = state.expected
        state.choices, state.expected = [], {}

        self.question: tuple[Frame, int] | None = None
        """The frame and the step that the message answers."""
        self.changed: set[str] = set()
        """The slots and rows that the user has changed."""
        self.rejected: set[str] = set()
        """The slots for which the user gave a value that could not be taken."""
        self.unchecked: list[SetValue] = []
        """Values that wait for their slot's `validate` hook."""
        self.sought: set[str] = set()
        """The rows whose flows have been called. Calling one again could go on for ever."""
        self.not_found: set[str] = set()
        """The rows that the user has been told don't exist."""
        self.calls: list[str] = []
        """The flows that have been entered in a way that could go round in a circle."""
        self.steps_taken: list[tuple[str, Step]] = []
        self.has_agreed = False
        self.got_value = False
        self.fell_back = False
        self.sent_data = False
        self.holds_back = False
        """Whether an interrupted task must keep its question until after the next message."""
        self.asked_from = 0
        """How many messages the reply had before a step's own question."""
        self.done_at: tuple[int, Place | None] | None = None
        """For a hook that succeeded without a word: how many messages the reply had, and its place."""
        self.is_waiting = False
        """Whether the reply is complete, and the user is to speak."""

    def flow_of(self, frame: Frame) -> Flow:
        return self.flows.by_name[frame.flow]
