"""The simple answers: a template, a hook, handing the turn on, and control of the conversation."""

from collections.abc import Collection, Mapping
from copy import deepcopy
from functools import partial
from typing import NamedTuple, Protocol

from dialog_runtime.answers.hook_runner import HookRunner
from dialog_runtime.answers.templates import Template
from dialog_runtime.config.nodes import Place, Text
from dialog_runtime.config.slot_spec import Value
from dialog_runtime.config.specs import Control
from dialog_runtime.errors import DialogError, OutcomeUnknownError
from dialog_runtime.hooks import Button, HookCall, HookResult
from dialog_runtime.sessions.session import Choice
from dialog_runtime.system.workers import TimeLimitError
from dialog_runtime.turn import Outcome, Turn


class Answer(Protocol):
    async def run(self, turn: Turn) -> Outcome:
        """Raises `DialogError` if it fails."""


def failure(where: object, error: DialogError, *, commits: bool) -> DialogError:
    """A write that is cut off may still have happened."""
    is_cut_off = isinstance(error, TimeLimitError) and error.started
    is_unknown = isinstance(error, OutcomeUnknownError) or (commits and is_cut_off)
    return (OutcomeUnknownError if is_unknown else DialogError)(f"{where}: {error}")


class Say(NamedTuple):
    template: Template
    place: Place

    async def run(self, turn: Turn) -> Outcome:
        if not self.template.say(turn, "template"):
            turn.say(turn.language.phrases.missing, "template", self.place)
        return Outcome.DONE


class Skipped(NamedTuple):
    """Stands for a hook or a write while a log is being predicted."""

    kind: str
    place: Place

    async def run(self, turn: Turn) -> Outcome:
        turn.say(f"[{self.kind} not run]", self.kind, self.place)
        return Outcome.DONE


class HandOn(NamedTuple):
    """`Forms` starts the other strategy."""

    strategy: str


class Steer(NamedTuple):
    """`Forms` carries this out, since it changes the course of the conversation."""

    control: Control
    template: Template | None


class CallHook(NamedTuple):
    name: Text
    hook: HookRunner
    template: Template | None
    slot_names: Collection[str]
    commits: bool
    """Whether it was confirmed, and so has done something by the time that it returns."""

    async def run(self, turn: Turn) -> Outcome:
        session, place = turn.session, self.name.place
        result = await self._call(turn)
        session.assign(result.slots)
        if result.text is not None:
            turn.say(result.text, "hook", place)
        elif self.commits or not self.template:
            turn.report_done(partial(self._say_template, turn, result), "hook", place)
        elif not self._say_template(turn, result):
            turn.say(turn.language.phrases.missing, "hook", place)
        turn.data.update(result.data if self.template else {**result.values, **result.data})
        session.choices += map(_choice, result.buttons)
        if result.handoff:
            session.hand_off()
        return Outcome.DONE

    def _say_template(self, turn: Turn, result: HookResult) -> bool:
        return bool(self.template and self.template.say(turn, "hook", result.values))

    async def _call(self, turn: Turn) -> HookResult:
        where = f"{self.name.place}: the hook {self.name}"
        call = HookCall(
            text=turn.text,
            category=turn.category,
            slots=dict(turn.session.slots),
            rows={name: deepcopy(result.row) for name, result in turn.session.results.items()},
            session=turn.session_name,
            context=turn.context,
            now=turn.now(),
            key=turn.write_key(),
        )
        try:
            result = await turn.waiter.call(self.hook, call)
        except DialogError as error:
            raise failure(f"{where} failed", error, commits=self.commits) from error.__cause__
        if result is None or isinstance(result, str):
            return HookResult(text=result)
        if isinstance(result, Mapping):
            return HookResult(values=result)
        if not isinstance(result, HookResult):
            raise DialogError(f"{where} returned a {type(result).__name__}. Return text, a dict, a HookResult or None.")
        if not isinstance(result.text, str | None):
            raise DialogError(f"{where} gave a {type(result.text).__name__} as its text. Give a str.")
        for slot, value in result.slots.items():
            if slot not in self.slot_names:
                raise DialogError(f"{where} set '{slot}', which is not a slot. Add it to bot.yaml.")
            if not isinstance(value, Value | None):
                raise DialogError(f"{where} set '{slot}' to a {type(value).__name__}. Give text, a number or a bool.")
        return result


def _choice(button: str | Button) -> Choice:
    if isinstance(button, Button):
        return Choice(button.label, button.run, {slot: str(value) for slot, value in button.set.items()})
    return Choice(str(button))
