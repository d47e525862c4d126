"""Small changes to a strategy's text that leave every other character, and so every comment, as it was."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from yaml import MappingNode, ScalarNode

from dialog_runtime.config.nodes import parse_nodes
from dialog_runtime.errors import InputError
from dialog_runtime.tools.inspector.documents import scalar


def with_category(text: str, path: Path, name: str) -> str:
    value = _entries(text, path)["category"][1]
    node = value if isinstance(value, ScalarNode) else value.value[0]
    return _spliced(text, node.start_mark.index, node.end_mark.index, scalar(name))


def with_items(text: str, path: Path, key: str, items: Sequence[str]) -> str:
    """Add to the list under a key, in the style that it has."""
    if not items:
        return text
    entries, written = _entries(text, path), list(map(scalar, items))
    if key not in entries:
        anchor, value = entries["category"]
        return _after(text, value, [f"{' ' * anchor.start_mark.column}{key}: [{', '.join(written)}]"])
    value = entries[key][1]
    start, end = value.start_mark.index, value.end_mark.index
    if isinstance(value, ScalarNode):
        earlier = [scalar(value.value)] if value.value else []
        return _spliced(text, start, end, f"{'' if earlier else ' '}[{', '.join([*earlier, *written])}]")
    if not value.flow_style:
        return _after(text, value, [f"{' ' * value.start_mark.column}- {item}" for item in written])
    if not value.value:
        return _spliced(text, start + 1, start + 1, ", ".join(written))
    last = value.value[-1].end_mark.index
    return _spliced(text, last, last, "".join(f", {item}" for item in written))


def _entries(text: str, path: Path) -> dict[str, tuple[Any, Any]]:
    root = parse_nodes(text, path)[0]
    pairs = root.value if isinstance(root, MappingNode) and not root.flow_style else []
    entries = {str(key.value).lower(): (key, value) for key, value in pairs}
    if "category" not in entries:
        raise InputError(f"{path}: there is no line that starts with 'category:'. Change this file by hand.")
    return entries


def _after(text: str, value: Any, lines: list[str]) -> str:
    last = value if isinstance(value, ScalarNode) or value.flow_style else value.value[-1]
    text = text if text.endswith("\n") else f"{text}\n"
    position = text.index("\n", last.end_mark.index - 1) + 1
    return _spliced(text, position, position, "".join(f"{line}\n" for line in lines))


def _spliced(text: str, start: int, end: int, new: str) -> str:
    return text[:start] + new + text[end:]
