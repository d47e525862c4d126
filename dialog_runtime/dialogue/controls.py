"""Steering the conversation itself: cancel, start over, repeat, another result, back, skip, handoff and the like."""

from dialog_runtime.config.slot_spec import DONT_CARE
from dialog_runtime.config.specs import Control
from dialog_runtime.dialogue import rows, tasks
from dialog_runtime.dialogue.commands import SetValue
from dialog_runtime.dialogue.dialogue import Dialogue
from dialog_runtime.dialogue.flows import OF_OWN_TASK, Ask, Collect
from dialog_runtime.dialogue.state import Frame, State
from dialog_runtime.dialogue.values import forget_steps, take_value, unset


def steer(dialogue: Dialogue, control: Control, *, is_announced: bool = False) -> None:
    """`is_announced` tells that a template has said what is happening."""
    state, speaker = dialogue.state, dialogue.speaker
    if control == "handoff":
        hand_off(state)
        speaker.credit("handoff")
    elif control == "repeat":
        speaker.repeat()
        state.choices, state.expected = list(dialogue.offered), dialogue.expected
        dialogue.is_waiting = bool(state.frames and (state.frames[-1].waiting or state.expected))
    elif control in OF_OWN_TASK:
        _steer_own_task(dialogue, control)
    elif control == "another":
        rows.pick_next(dialogue)
    elif control == "back":
        _go_back(dialogue)
    elif control == "skip":
        skip(dialogue)
    elif control == "start_over":
        _start_over(dialogue, is_announced=is_announced)
    elif state.frames:
        tasks.drop(dialogue, None if is_announced else "cancelled")
    elif not is_announced:
        speaker.say_phrase("nothing_to_cancel", "cancel")


def hand_off(state: State) -> None:
    state.handed_off, state.frames, state.choices, state.expected = True, [], [], {}


def skip(dialogue: Dialogue) -> None:
    frame = dialogue.state.frames[-1] if dialogue.state.frames else None
    if frame is None or frame.waiting is None:
        dialogue.speaker.say_phrase("nothing_to_cancel", "cancel")
        return
    flow = dialogue.flow_of(frame)
    step = flow.steps[frame.step]
    if frame.waiting == "slot" and isinstance(step, Collect) and step.is_optional:
        frame.passed[frame.step] = frame.step + 1
    elif (
        frame.slot and frame.waiting == "slot" and not (flow.definite or dialogue.flows.slots[frame.slot].is_identifier)
    ):
        take_value(dialogue, SetValue(frame.slot, DONT_CARE))
    else:
        dialogue.speaker.say_phrase("be_definite", "refusal")


def reopen_question(dialogue: Dialogue, frame: Frame, index: int) -> None:
    """Have a frame of the task at hand ask one of its questions again."""
    step, frames = dialogue.flow_of(frame).steps[index], dialogue.state.frames
    while frames[-1] is not frame:
        frames.pop()
    forget_steps(frame, index, all_later=True)
    unset(dialogue, (name for name in step.names if name in dialogue.flows.slots) if isinstance(step, Collect) else ())


def _steer_own_task(dialogue: Dialogue, control: Control) -> None:
    """There is nothing to do for `resume`: an interrupted task always goes on."""
    state = dialogue.state
    if control == "fallback":
        tasks.drop(dialogue, None)
        tasks.fall_back(dialogue, "written")
    elif control == "abandon" and state.interrupted:
        end = state.task_start()
        del state.frames[state.task_start(end - 1) : end]
        dialogue.has_agreed = True  # With nothing else to say, the reply is "All right".


def _go_back(dialogue: Dialogue) -> None:
    """Ask the task's last answered question again."""
    for frame in reversed(dialogue.state.task):
        if answered := [index for index in frame.passed if _is_question(dialogue, frame, index)]:
            reopen_question(dialogue, frame, max(answered))
            return
    dialogue.speaker.say_phrase("no_way_back", "refusal")


def _is_question(dialogue: Dialogue, frame: Frame, index: int) -> bool:
    step = dialogue.flow_of(frame).steps[index]
    asks_for_slot = isinstance(step, Collect) and not step.only_if_open and step.names[0] in dialogue.flows.slots
    return frame.settled <= index < frame.step and (asks_for_slot or isinstance(step, Ask))


def _start_over(dialogue: Dialogue, *, is_announced: bool) -> None:
    """Forget the conversation, except for the count of wrong tries and the keys of writes whose outcome is unknown."""
    state = dialogue.state
    state.slots, state.excluded, state.unclear, state.results = {}, {}, {}, {}
    state.frames, state.finished, state.last_search = [], [], None
    if not is_announced:
        dialogue.speaker.say_phrase("started_over", "cancel")
