"""Templates with variants, and conditions."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from msgspec import Struct

from dialog_runtime.answers.variables import Variables
from dialog_runtime.config.nodes import Place, Text
from dialog_runtime.dialogue.state import Choice
from dialog_runtime.errors import DialogError

MAX_REPLY_CHARS = 50_000
TOO_LONG = f"it wrote over {MAX_REPLY_CHARS:,} characters. Print fewer rows, or cut a value with | truncate"


class Said(Struct, frozen=True):
    text: str
    place: Place | None
    kind: str | None = None
    """For a learned reply, either "retrieval" or "decoder"."""


class Expression(Struct, frozen=True):
    """One compiled template or condition."""

    source: Text
    render: Callable[[dict[str, Any]], Any] | None = None
    """None for plain text."""
    names: frozenset[str] = frozenset()

    def value(self, variables: Variables, extra: Mapping[str, Any] | None = None) -> Any:
        """None if it needs a value that is unset."""
        if self.render is None:
            return str(self.source)
        try:
            result = self.render(variables.named(self.names, extra))
        except Exception as error:
            raise DialogError(f"{self.source.place}: the template failed: {error}") from error
        if isinstance(result, str) and len(result) > MAX_REPLY_CHARS:
            raise DialogError(f"{self.source.place}: the template failed: {TOO_LONG}")
        return result


class Extras(Struct, frozen=True):
    """The buttons and the data of an answer."""

    buttons: tuple[tuple[Expression, Choice], ...]
    """Each label's template, and what pressing it does."""
    data: Callable[[Variables], dict[str, Any]] | None
    names: frozenset[str]


class Template:
    """Says its variants in rotation. Those that print the most values are tried first, and the rest if one is unset."""

    def __init__(self, variants: Sequence[Expression], name: str) -> None:
        self._name = name
        self.names = frozenset(name for variant in variants for name in variant.names)
        by_values: dict[int, list[Expression]] = {}
        for variant in variants:
            by_values.setdefault(variant.source.count("{{"), []).append(variant)
        self._tiers = [by_values[count] for count in sorted(by_values, reverse=True)]

    def render(self, variables: Variables, extra: Mapping[str, Any] | None = None) -> Said | None:
        """None if every variant needs a value that is unset."""
        uses = variables.session.variants
        for tier in self._tiers:
            first = uses.get(self._name, 0)
            for index in range(first, first + len(tier)):
                variant = tier[index % len(tier)]
                if (text := variant.value(variables, extra)) and (text := text.strip()):
                    if len(tier) > 1:
                        uses[self._name] = index + 1
                    return Said(text, variant.source.place)
        return None
