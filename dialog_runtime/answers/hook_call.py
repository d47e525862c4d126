"""The `hook` answer and the `validate` hook: what a hook is given, and what it may return."""

from collections.abc import Mapping
from copy import deepcopy
from functools import cached_property
from typing import Any

from msgspec import Struct

from dialog_runtime.answers.actions import Caller
from dialog_runtime.answers.hook_runner import HookRunner
from dialog_runtime.config.nodes import Text
from dialog_runtime.config.slot_spec import SlotSpec, Value
from dialog_runtime.database.rows import Rows, plain
from dialog_runtime.dialogue.effects import Effect, Outcome
from dialog_runtime.dialogue.state import Choice
from dialog_runtime.errors import DialogError
from dialog_runtime.hooks import Button, HookCall, HookResult

MAX_ROWS = 100


class CallHook(Struct, frozen=True, dict=True):
    name: Text
    runner: HookRunner
    slots: Mapping[str, SlotSpec]
    gives_rows: bool = False

    @property
    def source(self) -> str:
        return f"{self.name.place}: the hook {self.name} failed"

    @cached_property
    def sensitive(self) -> frozenset[str]:
        return frozenset(name for name, spec in self.slots.items() if spec.sensitive)

    def argument(self, effect: Effect, caller: Caller) -> HookCall:
        variables = caller.variables
        has_secret = not self.sensitive.isdisjoint(effect.slots)
        return HookCall(
            text=caller.text if has_secret else variables.understanding.text,
            category=variables.understanding.category,
            slots=_copied(effect.slots),
            rows={name: _copied(result.row) for name, result in variables.session.results.items()},
            previous=_copied(previous) if (previous := variables.previous) else {},
            session=caller.session_name,
            context=variables.context,
            now=variables.now(),
            key=caller.key().value,
        )

    def outcome(self, result: Any) -> Outcome:
        if result is None or isinstance(result, str):
            return Outcome(text=result)
        if isinstance(result, Mapping):
            result = HookResult(rows=[result] if result else []) if self.gives_rows else HookResult(values=result)
        elif isinstance(result, (list, tuple)) and self.gives_rows:
            result = HookResult(rows=result)
        elif isinstance(result, (list, tuple)):
            raise DialogError("it returned rows. Give its strategy 'found' or 'remember'.")
        elif not isinstance(result, HookResult):
            raise DialogError(f"it returned a {type(result).__name__}. Return text, a dict, a HookResult or None.")
        self._check(result)
        rows = Rows(plain(list(result.rows[:MAX_ROWS])), len(result.rows) > MAX_ROWS) if self.gives_rows else None
        choices = list(map(_choice, result.buttons))
        return Outcome(rows, result.text, result.values, plain(result.slots), result.data, choices, result.handoff)

    def _check(self, result: HookResult) -> None:
        if not isinstance(result.text, str | None):
            raise DialogError(f"it gave a {type(result.text).__name__} as its text. Give a str.")
        if not all(isinstance(row, Mapping) for row in result.rows):
            raise DialogError("its rows are not all dicts. Return a list of dicts.")
        for slot, value in result.slots.items():
            if problem := slot_problem(self.slots, slot, value):
                raise DialogError(f"it set {problem}")


class ValidateHook(CallHook, frozen=True):
    refusal: str = ""
    """What the bot says if the hook returns False."""

    def outcome(self, result: Any) -> Outcome:
        if not isinstance(result, str | bool | None):
            raise DialogError(f"it returned a {type(result).__name__}. Return None to accept, or a text to refuse.")
        return Outcome(text=None if result is None or result is True else result or self.refusal)


def slot_problem(specs: Mapping[str, SlotSpec], slot: str, value: object) -> str | None:
    """What is wrong with a value that a program gives a slot."""
    if slot not in specs:
        return f"'{slot}', which is not a slot. Add it to bot.yaml."
    spec, kind = specs[slot], type(value).__name__
    if value is None or (isinstance(value, Value) and spec.holds(value)):
        return None
    if not spec.is_list:
        return f"'{slot}' to a {kind}. Give text, a number or a bool."
    if not (isinstance(value, list) and all(_is_item(item, spec) for item in value)):
        return f"'{slot}' to a {kind}. Give a list of {'dicts with item and count' if spec.is_order else 'values'}."
    return None


def _is_item(item: object, spec: SlotSpec) -> bool:
    if spec.is_order:
        return isinstance(item, dict) and "item" in item and isinstance(item.get("count"), int)
    return isinstance(item, Value)


def _copied(value: Any) -> Any:
    """A copy, so that no hook can change the session. Flat values skip `deepcopy`, which is slow."""
    if isinstance(value, dict):
        return {key: _copied(item) if isinstance(item, (dict, list)) else item for key, item in value.items()}
    return deepcopy(value) if isinstance(value, list) else value


def _choice(button: str | Button) -> Choice:
    if isinstance(button, Button):
        return Choice(button.label, button.run, {slot: str(value) for slot, value in button.set.items()})
    return Choice(str(button))
