"""YAML laid out as a person would write it."""

from dataclasses import dataclass
from typing import Any

import yaml

_SHORT_CHARS = 100
_ALWAYS_BLOCKS = ("examples", "template", "messages", "slots", "next", "questions")
_STEP_KEYS = ("when", "need", "forget", "set", "template", "hook", "run", "control", "steps", "cases", "next", "user")


@dataclass(frozen=True)
class Typed:
    """A number, a truth value or null in `data`, which without its tag would be read as text."""

    value: object


class _Dumper(yaml.SafeDumper):
    def generate_anchor(self, node: yaml.Node) -> str:
        return "stubs"

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def represent(self, data: Any) -> None:
        self._stubs: yaml.Node | None = None
        self.serialize(self._node(data, is_block=True))

    def _value(self, key: str, data: Any) -> yaml.Node:
        if key == "hooks":  # All the tests of a file have the same.
            self._stubs = self._stubs or self._node(data, is_block=True)
            return self._stubs
        return self._node(data, is_block=key in _ALWAYS_BLOCKS)

    def _node(self, data: Any, *, is_block: bool = False) -> yaml.Node:
        if isinstance(data, dict):
            pairs = [(self._node(key), self._value(key, item)) for key, item in data.items()]
            is_step = not data.keys().isdisjoint(_STEP_KEYS) and "label" not in data
            is_inline = _is_short(data) and not (is_block or is_step)
            return yaml.MappingNode("tag:yaml.org,2002:map", pairs, flow_style=is_inline)
        if isinstance(data, list):
            is_inline = not is_block and _is_short(data) and not any(isinstance(item, dict) for item in data)
            return yaml.SequenceNode("tag:yaml.org,2002:seq", list(map(self._node, data)), flow_style=is_inline)
        if isinstance(data, Typed):
            node = self.represent_data(data.value)
            return yaml.ScalarNode(node.tag, node.value, style="'")  # Quotes make the emitter write the tag.
        if isinstance(data, str):
            return yaml.ScalarNode("tag:yaml.org,2002:str", str(data), style="|" if "\n" in data else None)
        return self.represent_data(data)


def dump(document: object) -> str:
    return yaml.dump(document, Dumper=_Dumper, allow_unicode=True, width=1000)


def _is_short(data: object) -> bool:
    return len(text := repr(data)) <= _SHORT_CHARS and "\\n" not in text
