"""A turn's commands and steps in words, for whoever asks why the bot replied as it did. No value is shown."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from dialog_runtime.config.nodes import Place
from dialog_runtime.dialogue.commands import Command
from dialog_runtime.dialogue.flows import Act, Call, Collect, Steering, Step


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


def trace(commands: Sequence[Command], steps: Sequence[tuple[str, Step]], waiting: Sequence[str]) -> Trace:
    taken = [StepTaken(flow, _step_name(step), step.place) for flow, step in steps if step.place]
    return Trace(list(map(_command_name, commands)), list(dict.fromkeys(taken)), list(reversed(waiting)))


def _command_name(command: Command) -> str:
    subject = next((getattr(command, name) for name in ("slot", "flow", "control") if hasattr(command, name)), "")
    verb = " ".join(re.findall("[A-Z][a-z]*", type(command).__name__)).lower()
    return f"{verb} {subject}".strip()


def _step_name(step: Step) -> str:
    if isinstance(step, Collect):
        return f"need {' or '.join(step.names)}"
    if isinstance(step, Act):
        return f"hook {step.outline}" if step.kind == "hook" else "query"
    if isinstance(step, Call):
        return f"run {step.flow}"
    return step.control if isinstance(step, Steering) else type(step).__name__.lower()
