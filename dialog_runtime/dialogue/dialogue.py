"""What `apply` and `advance` work on during one turn."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from dialog_runtime.config.nodes import Place
from dialog_runtime.dialogue.commands import SetValue
from dialog_runtime.dialogue.effects import Speaker
from dialog_runtime.dialogue.flows import Flow, Flows, Step
from dialog_runtime.dialogue.state import Choice, Frame, State
from dialog_runtime.dialogue.trace import Cause


class Dialogue(Struct, eq=False):
    """The working data of one turn. What must outlast the turn is in `state`."""

    flows: Flows
    state: State
    speaker: Speaker
    request: Callable[[], str]
    """Names the message being answered, the same each time that it is sent."""

    offered: Sequence[Choice] = ()
    """The buttons of the previous reply."""
    expected: dict[str, str] = {}
    question: tuple[Frame, int] | None = None
    """The frame and the step that the message answers."""
    changed: set[str] = set()
    """The slots and rows that the user has changed."""
    rejected: set[str] = set()
    """The slots for which the user gave a value that could not be taken."""
    unchecked: list[SetValue] = []
    """Values that wait for their slot's `validate` hook."""
    sought: set[str] = set()
    """The rows whose search has been started in this turn. Starting one again could loop for ever."""
    not_found: set[str] = set()
    """The rows that the user has been told don't exist."""
    calls: list[str] = []
    """The flows that have been entered in a way that could go round in a circle."""
    steps_taken: list[tuple[str, Step]] = []
    has_agreed: bool = False
    got_value: bool = False
    fell_back: bool = False
    fallback_cause: Cause | None = None
    """Why the turn fell back, if it did. Only the trace reads it."""
    owes_apology: bool = False
    """Whether the reply must end by saying that a request which came with a yes was not understood."""
    sent_data: bool = False
    holds_back: bool = False
    """Whether an interrupted task must keep its question until after the next message."""
    asked_from: int = 0
    """How many messages the reply had before a step's own question."""
    done_at: tuple[int, Place | None] | None = None
    """For a hook that succeeded without a word: how many messages the reply had, and its place."""
    is_waiting: bool = False
    """Whether the reply is complete, and the user is to speak."""

    def __post_init__(self) -> None:
        state = self.state
        self.offered, self.expected = state.choices, state.expected
        state.choices, state.expected = [], {}

    def flow_of(self, frame: Frame) -> Flow:
        return self.flows.by_name[frame.flow]
