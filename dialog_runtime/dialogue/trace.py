"""A turn's commands and steps in words, for whoever asks why the bot replied as it did. No value is shown."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from dialog_runtime.config.nodes import Place
from dialog_runtime.dialogue.commands import Command
from dialog_runtime.dialogue.flows import FALLBACK, Act, Assign, Call, Collect, Say, Steering, Step

Cause = Literal[
    "rejected",
    "unsure",
    "blank",
    "no answer",
    "gave up",
    "failed lookups",
    "missed request",
    "no reply",
    "silent",
    "written",
]
"""Why a turn fell back."""

_EXPLANATIONS: dict[Cause, str] = {
    "rejected": "The model rejected the message: it is unlike the turns of every category.",
    "unsure": "The model was unsure, and its best guess has nothing to do with the last search.",
    "blank": "The message was blank.",
    "no answer": "The message neither answered the bot's question nor asked for something else.",
    "gave up": "The bot's question went unanswered too often, so it gave the task up.",
    "failed lookups": "The user gave a wrong value too often, so the bot gave the task up.",
    "missed request": "A further request in the message was not understood.",
    "written": "The strategy has `control: fallback` here.",
    "silent": "The steps ended with nothing said.",
}


class StepTaken(NamedTuple):
    flow: str
    what: str
    place: Place | None

    def __str__(self) -> str:
        return f"{self.flow}: {self.what}" + (f" (line {self.place.line})" if self.place else "")


class Trace(NamedTuple):
    commands: list[str]
    steps: list[StepTaken]
    waiting: list[str]
    """The flows that are under way after the turn, the running one first."""
    fallback: str | None = None
    """Why the bot fell back, if it did."""


def trace(
    commands: Sequence[Command], steps: Sequence[tuple[str, Step]], waiting: Sequence[str], cause: Cause | None
) -> Trace:
    taken = [StepTaken(flow, _step_name(step), step.place) for flow, step in steps if step.place]
    why = _why_no_reply(steps) if cause == "no reply" else cause and _EXPLANATIONS[cause]
    return Trace(list(map(_command_name, commands)), list(dict.fromkeys(taken)), list(reversed(waiting)), why)


def _why_no_reply(steps: Sequence[tuple[str, Step]]) -> str:
    says = [(flow, step) for flow, step in steps if isinstance(step, Say) and flow != FALLBACK]
    flow, step = [(flow, step) for flow, step in says if step.is_learned or not step.template][-1]
    if step.is_learned:
        return f"'{flow}' has no answer written, and no logged reply that the bot may say."
    return f"'{flow}' has a 'todo' where its answer should be." if step.place else f"No condition of '{flow}' holds."


def _command_name(command: Command) -> str:
    subject = next((getattr(command, name) for name in ("slot", "flow", "control") if hasattr(command, name)), "")
    verb = " ".join(re.findall("[A-Z][a-z]*", type(command).__name__)).lower()
    return f"{verb} {subject}".strip()


def _step_name(step: Step) -> str:
    if isinstance(step, Collect):
        return f"need {' or '.join(step.names)}"
    if isinstance(step, Act):
        return f"hook {step.outline}" if step.kind == "hook" else "query"
    if isinstance(step, Assign):
        return f"set {', '.join(step.values)}"
    if isinstance(step, Call):
        return f"run {step.flow}"
    if isinstance(step, Say) and not step.template:
        return "todo"
    return step.control if isinstance(step, Steering) else type(step).__name__.lower()
