"""What templates, queries and hooks can see of a turn."""

from collections.abc import Callable, Iterable, Mapping
from datetime import datetime
from typing import Any

from msgspec import Struct

from dialog_runtime.answers.printing import Line
from dialog_runtime.config.slot_spec import DONT_CARE
from dialog_runtime.dialogue.flows import PREVIOUS
from dialog_runtime.languages.language import Language
from dialog_runtime.sessions.session import Session
from dialog_runtime.understanding.message import Understanding

NOW = "<now>"
"""The variable through which filters read the clock. No template can spell it."""


class Variables(Struct):
    session: Session
    understanding: Understanding
    language: Language
    context: Mapping[str, Any]
    now: Callable[[], datetime]
    act: Callable[[], str | None]

    def named(self, names: Iterable[str], extra: Mapping[str, Any] | None) -> dict[str, Any]:
        """The values of these names. What is unset, or left open, is absent."""
        slots, results = self.session.slots, self.session.results
        values: dict[str, Any] = {NOW: self.now}
        for name in names:
            value: Any = slots.get(name, DONT_CARE)
            if value != DONT_CARE:
                if isinstance(value, list):
                    value = [Line(item) if isinstance(item, dict) else item for item in value]
            elif name in results:
                value = results[name].row
            elif extra and name in extra:
                value = extra[name]
            elif name in _BUILT_INS:
                value = _BUILT_INS[name](self)
            else:
                value = self._group(name) or (self.previous if name == PREVIOUS else None)
            if value is not None:
                values[name] = value
        return values

    @property
    def previous(self) -> dict[str, Any] | None:
        """The slots of the finished task that is being changed or cancelled, and what its hook or write returned."""
        done = self.session.first_frame.previous if self.session.frames else None
        return done.values | done.slots if done else None

    def _group(self, group: str) -> dict[str, Any]:
        prefix, slots = f"{group}.", self.session.slots.items()
        return {name[len(prefix) :]: value for name, value in slots if name.startswith(prefix) and value != DONT_CARE}

    def _turn(self) -> dict[str, Any]:
        heard, frames = self.understanding, self.session.frames
        others = frames[: self.session.task_start()] if frames else []
        interrupted = self.session.interrupted
        return {
            "text": heard.text,
            "category": heard.category,
            "confidence": None if heard.scores is None else heard.confidence,
            "mentioned": [one.slot for one in heard.mentions if one.start < one.end and one.kind in ("value", "any")],
            "group": heard.group,
            "form": others[0].flow if others else None,
            "interrupted": interrupted.flow if interrupted else None,
            "asked": interrupted.slot if interrupted else None,
            "number": self.session.turns,
        }


_BUILT_INS: dict[str, Callable[[Variables], Any]] = {
    "act": lambda variables: variables.act(),
    "context": lambda variables: variables.context,
    "turn": Variables._turn,
}
RESERVED_NAMES = tuple(_BUILT_INS)
