"""Small changes to a file's text that leave every other character, and so every comment, as it was."""

import json
import re
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

from yaml import MappingNode, ScalarNode

from dialog_runtime.config.nodes import parse_nodes
from dialog_runtime.errors import InputError

_NO_QUOTES_NEEDED = re.compile(r"\w([\w '.!-]*[\w.!])?")


def scalar(text: str) -> str:
    """The text as YAML that can stand anywhere on a line."""
    return text if _NO_QUOTES_NEEDED.fullmatch(text) else json.dumps(text, ensure_ascii=False)


def spliced(text: str, start: int, end: int, new: str) -> str:
    return text[:start] + new + text[end:]


def with_category(text: str, path: Path, name: str) -> str:
    node = _items(_entries(text, path, "category")["category"][1])[0]
    return spliced(text, node.start_mark.index, node.end_mark.index, scalar(name))


def with_items(text: str, path: Path, key: str, items: Sequence[str], *, under: str | None = None) -> str:
    """Add to the list under a key, in the style that it has. `under` names a key of the file that holds that key."""
    if not items:
        return text
    text = text if text.endswith("\n") else f"{text}\n"
    entries, written = _entries(text, path, under=under), list(map(scalar, items))
    if key not in entries:
        lines = [f"{key}:", *(f"  - {item}" for item in written)]
        return _with_key(text, path, lines if key == "examples" else [f"{key}: [{', '.join(written)}]"], under)
    value = entries[key][1]
    start, end = value.start_mark.index, value.end_mark.index
    if isinstance(value, ScalarNode):
        earlier = [scalar(value.value)] if value.value else []
        return spliced(text, start, end, f"{'' if earlier else ' '}[{', '.join([*earlier, *written])}]")
    if not value.flow_style:
        return _after(text, value, value.start_mark.column, [f"- {item}" for item in written])
    if not value.value:
        return spliced(text, start + 1, start + 1, ", ".join(written))
    last = value.value[-1].end_mark.index
    return spliced(text, last, last, "".join(f", {item}" for item in written))


def without_items(text: str, path: Path, key: str, items: Collection[str], *, under: str | None = None) -> str:
    while entry := _entries(text, path, under=under).get(key):
        nodes = _items(value := entry[1])
        if not (node := next((node for node in nodes if node.value in items), None)):
            break
        start, end = node.start_mark.index, node.end_mark.index
        if node is not value and not value.flow_style:
            start, end = text.rfind("\n", 0, start) + 1, text.find("\n", end - 1) + 1 or len(text)
        elif node is not nodes[0]:
            start = nodes[nodes.index(node) - 1].end_mark.index
        elif comma := re.match(r"\s*, *", text[end:]):
            end += comma.end()
        text = spliced(text, start, end, "")
    return text


def _items(value: Any) -> list[Any]:
    """One value may stand for a list of one."""
    return [value] if isinstance(value, ScalarNode) else list(value.value)


def _entries(text: str, path: Path, required: str = "", *, under: str | None = None) -> dict[str, tuple[Any, Any]]:
    mapping = parse_nodes(text, path)[0]
    if under:
        mapping = _entries(text, path).get(under, (None, None))[1]
    pairs = mapping.value if isinstance(mapping, MappingNode) else []
    entries = {str(key.value).lower(): (key, value) for key, value in pairs}
    if getattr(mapping, "flow_style", False) or (required and required not in entries):
        raise InputError(f"{path}: its keys don't each have a line of their own. Change this file by hand.")
    return entries


def _with_key(text: str, path: Path, lines: list[str], under: str | None) -> str:
    """A strategy's new key follows its category, and any other comes first in its block."""
    if not under:
        anchor, value = _entries(text, path, "category")["category"]
        return _after(text, value, anchor.start_mark.column, lines)
    if not (entry := _entries(text, path).get(under)):
        return _with_key(f"{text}{under}:\n", path, lines, under)
    key, block = entry
    return _after(text, key, block.start_mark.column if block.value else key.start_mark.column + 2, lines)


def _after(text: str, value: Any, column: int, lines: list[str]) -> str:
    last = value if isinstance(value, ScalarNode) or value.flow_style else value.value[-1]
    position = text.index("\n", last.end_mark.index - 1) + 1
    return spliced(text, position, position, "".join(f"{' ' * column}{line}\n" for line in lines))
