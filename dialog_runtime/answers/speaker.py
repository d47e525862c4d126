"""Putting a reply into words, message by message."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from dialog_runtime.answers.printing import printed
from dialog_runtime.answers.templates import Said
from dialog_runtime.answers.variables import Variables
from dialog_runtime.config.nodes import Place
from dialog_runtime.dialogue.effects import Attachment
from dialog_runtime.dialogue.state import Choice

_HOLE = re.compile(r"\{(\w+)\}")


class ReplySpeaker:
    """The dialogue's `Speaker`. Its templates are those of this package."""

    def __init__(self, variables: Variables) -> None:
        self._variables = variables
        self._phrases = variables.language.phrases
        self._lead_in: str | None = None
        self.messages: list[str] = []
        self.data: dict[str, Any] = {}
        self.attachments: list[Attachment] = []
        self.kind: str | None = None
        """The reply's kind: that of its first message, unless `credit` has set another."""
        self.place: Place | None = None

    @property
    def count(self) -> int:
        return len(self.messages)

    def credit(self, kind: str) -> None:
        self.kind = kind

    def say(self, template: Any, kind: str, variables: Mapping[str, Any] | None = None) -> bool:
        said: Said | None = template.render(self._variables, variables)
        if said:
            self.say_text(said.text, said.kind or kind, said.place)
        return said is not None

    def say_phrase(self, name: str, kind: str, place: Place | None = None, **values: object) -> None:
        self.say_text(self._filled(getattr(self._phrases, name), values), kind, place)

    def add_phrase(self, name: str, *, before_last: bool) -> None:
        position = self.count - before_last
        self.messages.insert(position, getattr(self._phrases, name))
        self.attachments = [one._replace(after=one.after + (one.after > position)) for one in self.attachments]

    def lead_in(self, phrase: str) -> None:
        self._lead_in = phrase

    def say_text(self, text: str, kind: str, place: Place | None = None) -> None:
        if phrase := self._lead_in:
            self._lead_in = None
            self.say_phrase(phrase, kind, place)
        if not self.messages:
            self.kind, self.place = self.kind or kind, place
        elif kind == "refusal" and text in self.messages:
            return
        self.messages.append(text)

    def repeat(self) -> None:
        self.say_text(self._variables.session.last_reply or self._phrases.fallback, "repeat")

    def holds(self, condition: Any) -> bool:
        return bool(condition.value(self._variables))

    def label(self, option: Any) -> str | None:
        if option is None or isinstance(option, bool):
            return {True: self._phrases.yes, False: self._phrases.no, None: self._phrases.skip}[option]
        return (option.value(self._variables) or "").strip() or None

    def attach(self, extras: Any) -> list[Choice]:
        choices = [choice._replace(label=text) for label, choice in extras.buttons if (text := self.label(label))]
        self.add_data(extras.data(self._variables) if extras.data else {}, [choice.label for choice in choices])
        return choices

    def add_data(self, data: Mapping[str, Any], buttons: Sequence[str] = ()) -> None:
        if data or buttons:
            self.data.update(data)
            self.attachments.append(Attachment(self.count, list(buttons), dict(data)))

    def _filled(self, phrase: str, values: Mapping[str, Any]) -> str:
        def fill(hole: re.Match[str]) -> str:
            if hole[1] not in values:
                return hole[0]
            return self._either(values[hole[1]]) if hole[1] == "options" else printed(values[hole[1]], language)

        language = self._variables.language
        return _HOLE.sub(fill, phrase) if values else phrase

    def _either(self, options: list[Any]) -> str:
        language = self._variables.language
        *first, last = (printed(option, language) for option in options)
        return self._filled(self._phrases.either, {"first": language.comma.join(first), "last": last})
