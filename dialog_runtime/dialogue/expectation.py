"""What the bot is waiting for, which is all that understanding needs to know of the dialogue."""

from msgspec import Struct

from dialog_runtime.dialogue.flows import Ask, Flow, Flows, Step
from dialog_runtime.dialogue.state import State, Waiting


class Expectation(Struct, frozen=True):
    state: State
    """For reading only."""
    waiting: Waiting | None = None
    slot: str | None = None
    step: Step | None = None
    """The step that asked."""
    task: tuple[Flow, ...] = ()
    """The flows of the task at hand. The last is the one that asked."""
    follows_yes: bool = False
    was_interrupted: bool = False

    @property
    def wants_yes_or_no(self) -> bool:
        if self.waiting == "option":
            return isinstance(self.step, Ask) and bool(self.step.options[0].agrees)
        return self.waiting in ("confirmation", "change")


def expect(flows: Flows, state: State) -> Expectation:
    if not state.frames:
        return Expectation(state)
    frame, task = state.frames[-1], tuple([flows.by_name[one.flow] for one in state.task])
    step = task[-1].steps[frame.step] if frame.step < len(task[-1].steps) else None
    slot = frame.slot if frame.waiting == "slot" else None
    return Expectation(state, frame.waiting, slot, step, task, frame.follows_yes, bool(frame.interrupted))
