"""Taking a turn's commands into the state."""

from collections.abc import Sequence

from dialog_runtime.dialogue import controls, rows, tasks
from dialog_runtime.dialogue.commands import (
    Agree,
    AskWhich,
    ChangeFinished,
    Choose,
    Clarify,
    Command,
    Dispute,
    Forbid,
    MissedRequest,
    NoAnswer,
    PickRow,
    Refuse,
    RejectValue,
    RuleOut,
    SetValue,
    Start,
    Steer,
    Withdraw,
)
from dialog_runtime.dialogue.dialogue import Dialogue
from dialog_runtime.dialogue.flows import FALLBACK, Act, Ask, Collect, Confirm, Step
from dialog_runtime.dialogue.state import Choice, Frame
from dialog_runtime.dialogue.values import note_change, offer_value, reject_value

MAX_MISUNDERSTOOD = 3


def apply(dialogue: Dialogue, commands: Sequence[Command]) -> None:
    """Values are taken first, so that a yes which comes with a change confirms nothing."""
    state = dialogue.state
    asking = state.frames[-1] if state.frames else None
    if asking and asking.waiting in ("slot", "option"):
        dialogue.question = asking, asking.step
    others = [command for command in commands if not _apply_value(dialogue, command, asking)]
    if asking and asking.waiting == "terms" and not dialogue.changed and _is_running(dialogue, asking):
        tasks.drop(dialogue, None, clear=False)  # The user gave its failed search no other terms.
    requests = []
    for command in others:
        if isinstance(command, Start):
            requests.append(command)
        elif isinstance(command, ChangeFinished):
            requests += _follow_up(dialogue, command)
        elif isinstance(command, (Agree, Refuse, Dispute, Choose)):
            if asking and _is_running(dialogue, asking):
                _answer(dialogue, asking, command)
        else:
            _apply_other(dialogue, command)
    below = None
    for request in requests if not state.handed_off else ():
        if request.waits and below is None and state.frames:
            below = state.task_start()
        below = tasks.start(dialogue, request, below=below)
    if len(state.frames) > tasks.MAX_TASKS:
        tasks.limit_tasks(dialogue)


def _apply_value(dialogue: Dialogue, command: Command, asking: Frame | None) -> bool:
    """Apply a command that is about a value. Gives False, having done nothing, for any other."""
    state = dialogue.state
    if isinstance(command, SetValue):
        offer_value(dialogue, command)
        if asking and len(state.frames) > 1:
            tasks.drop_twins(dialogue, command)
        if asking and command.slot not in dialogue.flow_of(asking).uses:
            tasks.borrow(dialogue, command.slot)
    elif isinstance(command, RuleOut):
        note_change(dialogue, state.rule_out(command.slot, command.value))
    elif isinstance(command, AskWhich):
        note_change(dialogue, state.assign({command.slot: None}) | {command.slot})
        state.unclear[command.slot] = list(command.values)
    elif isinstance(command, RejectValue):
        reject_value(dialogue, command.slot, command.reason)
        return True
    elif isinstance(command, PickRow):
        rows.pick(dialogue, command)
    else:
        return False
    dialogue.got_value = True
    if asking:
        asking.misunderstood = asking.interrupted = 0
        asking.waiting = None if asking.waiting == "change" else asking.waiting
    return True


def _apply_other(dialogue: Dialogue, command: Command) -> None:
    state, speaker = dialogue.state, dialogue.speaker
    if isinstance(command, Steer):
        controls.steer(dialogue, command.control)
    elif isinstance(command, NoAnswer):
        _miss(dialogue, command)
    elif isinstance(command, MissedRequest):
        dialogue.fallback_cause = "missed request"
        if dialogue.has_agreed:  # Said first, the apology would sound as if the agreed action had failed.
            dialogue.owes_apology = True
        else:
            speaker.say_phrase("missed_request", "fallback")
    elif isinstance(command, Forbid):
        if any(frame.flow == command.flow for frame in state.frames):
            tasks.start(dialogue, Start(command.flow), below=None)
            tasks.drop(dialogue, "cancelled")
        else:
            speaker.say_phrase("left_alone", "cancel")
    elif isinstance(command, Withdraw):
        tasks.withdraw(dialogue, command.slot, command.value)
    elif isinstance(command, Clarify):
        labels = [dialogue.flows.by_name[option.flow].label or option.flow for option in command.options]
        speaker.say_phrase("did_you_mean", "clarify", options=[f'"{label}"' for label in labels])
        for label, option in zip(labels, command.options, strict=True):
            state.choices.append(Choice(label, option.flow, values={one.slot: one.value for one in option.values}))


def _is_running(dialogue: Dialogue, frame: Frame) -> bool:
    return bool(dialogue.state.frames) and dialogue.state.frames[-1] is frame


def _answer(dialogue: Dialogue, frame: Frame, command: Agree | Refuse | Dispute | Choose) -> None:
    """An answer that doesn't fit the question changes nothing, so the question is asked again."""
    if frame.waiting is None or not frame.was_heard:
        return
    step = dialogue.flow_of(frame).steps[frame.step]
    is_plain = not (dialogue.changed or dialogue.rejected or dialogue.unchecked)
    if isinstance(command, Dispute):
        frame.waiting = "change" if frame.waiting == "confirmation" and is_plain else frame.waiting
    elif isinstance(command, Agree) and frame.waiting == "change":
        frame.waiting = None  # There is nothing to change after all, so the values are read out again.
    elif frame.waiting == "option" and isinstance(step, Ask):
        _take_option(dialogue, frame, step, command, is_plain=is_plain)
    elif isinstance(command, Refuse) and frame.waiting == "slot" and isinstance(step, Collect) and step.is_optional:
        controls.skip(dialogue)
    elif isinstance(command, Refuse) and is_plain and frame.waiting in ("confirmation", "change"):
        tasks.drop(dialogue, "declined")
    elif isinstance(command, Agree) and is_plain and frame.waiting == "confirmation" and isinstance(step, Confirm):
        frame.consent, frame.agreed_at, dialogue.has_agreed = "confirm", frame.step, True
        frame.passed[frame.step], frame.waiting, frame.misunderstood = frame.step + 1, None, 0


def _take_option(
    dialogue: Dialogue, frame: Frame, step: Ask, command: Agree | Refuse | Choose, *, is_plain: bool
) -> None:
    if isinstance(command, Choose):
        chosen = step.options[command.option : command.option + 1]
    else:
        chosen = tuple(option for option in step.options if option.agrees is isinstance(command, Agree))
    is_consent = step.is_consent and isinstance(command, Agree)
    if not chosen or (is_consent and not is_plain and not dialogue.changed <= step.yes_slots):
        return
    frame.passed[frame.step], frame.waiting, frame.misunderstood = frame.step + chosen[0].offset, None, 0
    dialogue.has_agreed = True
    if is_consent or frame.settled:  # Before the write, an earlier yes to it still holds.
        frame.consent, frame.agreed_at = ("ask", frame.step) if is_consent else (None, None)


def _miss(dialogue: Dialogue, command: NoAnswer) -> None:
    if not dialogue.state.frames:
        tasks.fall_back(dialogue, "blank" if command.is_blank else "unsure" if command.is_unsure else "rejected")
        return
    frame, fallback = dialogue.state.frames[-1], dialogue.flows.by_name.get(FALLBACK)
    if command.is_question and fallback and frame.flow != FALLBACK and any(map(_is_hook, fallback.steps)):
        dialogue.fallback_cause, dialogue.fell_back = "rejected", True
        tasks.start(dialogue, Start(FALLBACK), below=None)
        return
    frame.misunderstood += not command.is_blank
    if frame.misunderstood >= MAX_MISUNDERSTOOD:
        tasks.give_up(dialogue, "gave_up")
    elif not command.was_understood:
        dialogue.fallback_cause = "blank" if command.is_blank else "no answer"
        wants_yes = any(choice.confirms for choice in dialogue.offered)
        dialogue.speaker.say_phrase("yes_or_no" if wants_yes else "not_an_answer", "fallback")


def _is_hook(step: Step) -> bool:
    """A fallback with a hook may ask a service that knows the answer to a side question."""
    return isinstance(step, Act) and step.kind == "hook"


def _follow_up(dialogue: Dialogue, command: ChangeFinished) -> list[Start]:
    flow = dialogue.flows.by_name[command.flow]
    if name := flow.cancel if command.cancels else flow.change:
        return [Start(name, command.values)]
    is_done = any(done.flow == flow.name for done in dialogue.state.finished)
    dialogue.speaker.say_phrase("stands" if is_done else "nothing_finished", "refusal")
    return []
