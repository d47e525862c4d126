"""Builds specs from YAML nodes by their type hints, and collects every mistake on the way."""

import json
import math
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin

from msgspec import StructMeta
from msgspec.structs import fields
from yaml import MappingNode, Node, ScalarNode, SequenceNode, YAMLError
from yaml.constructor import SafeConstructor

from dialog_runtime.config.nodes import QUOTE_IT, Place, Tagged, Text, read_nodes
from dialog_runtime.errors import ConfigError, suggest

FORMAT_VERSION = 1
MAX_PROBLEMS_PER_FILE = 100

T = TypeVar("T")

BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_KIND_NAMES = {ScalarNode: "a single value", SequenceNode: "a list", MappingNode: "keys with values"}
_SWALLOWED_BY_COMMENT = re.compile(r" #\d")
_NEVER_BLANK = ("confirm",)  # A blank `confirm` would let a write go ahead unasked.
_JSON_TAGS = ("!!int", "!!float", "!!bool", "!!null")
_ANYTHING = Text | tuple[Any, ...] | dict[str, Any]


def load_file(path: Path, shape: type[T], problems: list[str]) -> T | None:
    """Read a file as a spec. Mistakes go to `problems`; what they spoil is left at its default, or None."""
    try:
        root, lines = read_nodes(path)
        converter = _Converter(path, lines, problems)
        if root is None or _is_blank(root):
            root = MappingNode("", [], None, None)
        converter.check_format(root)
        result: T | None = converter.convert(root, shape, "the file")
    except ConfigError as error:
        problems.extend(error.problems)
        return None
    return result


class _Converter:
    def __init__(self, path: Path, lines: list[str], problems: list[str]) -> None:
        self._path = path
        self._lines = lines
        self._problems = problems
        self._most_problems = len(problems) + MAX_PROBLEMS_PER_FILE

    def check_format(self, root: Node) -> None:
        """A newer file is refused whole: its other keys would only give misleading errors."""
        for key, value in root.value if isinstance(root, MappingNode) else ():
            if key.value == "format" and isinstance(value, ScalarNode) and value.value != str(FORMAT_VERSION):
                raise ConfigError(
                    f"{self._place(key)}: the file has format version {value.value}, and this release reads "
                    f"version {FORMAT_VERSION}. Upgrade dialog-runtime."
                )

    def convert(self, node: Node, hint: Any, name: str) -> Any:
        if hint is Any and isinstance(node, ScalarNode) and self._is_tagged(node):
            return self._tagged(node, name)
        hint = _fitting(_ANYTHING if hint is Any else hint, node)
        if _is_blank(node) and _node_kind(hint) is not ScalarNode:
            node = _node_kind(hint)("", [], node.start_mark, node.end_mark)
        if get_origin(hint) is tuple:
            items = node.value if isinstance(node, SequenceNode) else [node]
            converted = [self.convert(item, get_args(hint)[0], name) for item in items]
            return tuple(item for item in converted if item is not None)
        if not isinstance(node, _node_kind(hint)):
            return self._wrong_kind(node, hint, name)
        if get_origin(hint) is dict:
            return dict(self._items(node, *get_args(hint), name=name))
        return self._spec(node, hint, name) if is_spec(hint) else self._scalar(node, hint, name)

    def _items(self, node: Node, key_hint: Any, value_hint: Any, *, name: str) -> Iterator[tuple[Any, Any]]:
        """An entry with a mistake is left out, but a spoilt spec stays as None, so that its name is known."""
        for key_node, value_node in self._entries(node, fold=False):
            key = self._scalar(key_node, key_hint, name)
            value = self.convert(value_node, value_hint, f"'{key_node.value}'")
            if key is not None and (value is not None or is_spec(value_hint)):
                yield key, value

    def _spec(self, node: Node, shape: Any, name: str) -> Any:
        hints, required = keys_of(shape)
        earlier_problems = len(self._problems)
        values = {"place": self._place(node)} if "place" in shape.__struct_fields__ else {}
        for key, child in self._entries(node, fold=True):
            field = key.value.lower()
            if field not in hints:
                self._report(key, f"'{key.value}' is not a key of {name}. {suggest(field, hints)}")
            elif field in _NEVER_BLANK and _is_blank(child):
                self._report(key, f"'{field}' has no value. Give one, or remove it.")
            elif (value := self.convert(child, hints[field], f"'{field}'")) is not None:
                values[field] = value
        try:
            if missing := [field for field in required if field not in values]:
                raise ValueError(f"{name} needs '{missing[0]}'. Add it.")
            return shape(**values)
        except ValueError as error:
            # A complaint about the whole most likely follows from a mistake inside it, so it is then left out.
            return self._report(node, str(error)) if len(self._problems) == earlier_problems else None

    def _entries(self, node: Node, *, fold: bool) -> Iterator[tuple[Node, Node]]:
        seen: dict[str, Node] = {}
        for key, value in node.value:
            if not isinstance(key, ScalarNode):
                self._report(key, f"YAML reads these braces as keys. {QUOTE_IT}")
            elif (first := seen.setdefault(key.value.lower() if fold else key.value, key)) is not key:
                self._report(key, f"'{key.value}' is already set at {self._place(first)}. Keep one of the two.")
            else:
                yield key, value

    def _scalar(self, node: Node, hint: Any, name: str) -> Any:
        is_plain = not getattr(node, "style", None)
        text: str = node.value.strip() if is_plain else node.value  # YAML trims only ASCII spaces.
        if is_plain and not text:
            return self._report(node, f"{name} has no value. Give one, or remove it.")
        end = node.end_mark
        if is_plain and _SWALLOWED_BY_COMMENT.match(self._lines[end.line], end.column):
            return self._report(node, f"YAML drops the rest of this line from the '#' on. {QUOTE_IT}")
        if hint in (str, Text):
            return text if hint is str else Text.at(text, self._place(node))
        if hint in (int, float):
            return self._number(node, hint, name)
        choices = BOOLEANS if hint is bool else {choice: choice for choice in get_args(hint)}
        if text.lower() not in choices:
            return self._report(node, f"{name} can't be '{text}'. {suggest(text, choices)}")
        return choices[text.lower()]

    def _is_tagged(self, node: Node) -> bool:
        """Whether the author wrote a tag such as `!!int`. Only the source tells, as YAML tags numbers by itself."""
        start = node.start_mark
        return start.line < len(self._lines) and self._lines[start.line].startswith(_JSON_TAGS, start.column)

    def _tagged(self, node: Node, name: str) -> Any:
        text = Tagged.at(node.value, self._place(node))
        try:
            text.value = SafeConstructor().construct_object(node)
            json.dumps(text.value, allow_nan=False)
        except (ValueError, LookupError, YAMLError):
            return self._report(node, f"in {name}, '{text}' does not fit its tag. Remove the tag to make it text.")
        return text

    def _number(self, node: Node, hint: Any, name: str) -> Any:
        try:
            if math.isfinite(number := hint(node.value)):
                return number
        except (ValueError, OverflowError):
            pass
        return self._report(node, f"{name} takes a {'whole ' * (hint is int)}number, not '{node.value}'.")

    def _wrong_kind(self, node: Node, hint: Any, name: str) -> None:
        expected = _node_kind(hint)
        if expected is ScalarNode:
            advice = f"If it is meant as text: {QUOTE_IT[0].lower()}{QUOTE_IT[1:]}"
        else:
            advice = f"Write each as 'key: value'. {suggest('', keys_of(hint)[0]) if get_origin(hint) is None else ''}"
        self._report(node, f"{name} takes {_KIND_NAMES[expected]}, not {_KIND_NAMES[type(node)]}. {advice}".strip())

    def _report(self, node: Node, problem: str) -> Any:
        if len(self._problems) == self._most_problems:
            raise ConfigError(f"{self._place(node)}: there are more mistakes from here on. Mend those above first.")
        self._problems.append(f"{self._place(node)}: {problem}")

    def _place(self, node: Node) -> Place:
        return Place(self._path, node.start_mark.line + 1 if node.start_mark else 1)


@cache
def keys_of(shape: Any) -> tuple[dict[str, Any], list[str]]:
    """The keys that a file may give, with their types, and those that it must."""
    keys = [field for field in fields(shape) if field.name != "place"]
    return {field.name: field.type for field in keys}, [field.name for field in keys if field.required]


def is_spec(hint: Any) -> bool:
    return isinstance(hint, StructMeta)


def _fitting(hint: Any, node: Node) -> Any:
    """The member of a union that is written in the way that this node is."""
    if get_origin(hint) not in (Union, UnionType):
        return hint
    members = [member for member in get_args(hint) if member is not NoneType]
    return next((member for member in members if isinstance(node, _node_kind(member))), members[0])


def _node_kind(hint: Any) -> Any:
    origin = get_origin(hint)
    if origin is tuple:
        return SequenceNode
    return MappingNode if origin is not Literal and (origin is dict or is_spec(hint)) else ScalarNode


def _is_blank(node: Node) -> bool:
    return isinstance(node, ScalarNode) and not node.value and not node.style
