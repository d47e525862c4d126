"""How large and deep a YAML file may be. It is checked before any node is built, as building recurses in C."""

from pathlib import Path
from typing import Any, NamedTuple

import yaml

from dialog_runtime.config.yaml_loader import Loader
from dialog_runtime.errors import ConfigError

MAX_FILE_CHARS = 5_000_000
MAX_DEPTH = 32
MAX_NODES = 1_000_000
MAX_EXPANDED_CHARS = 4 * MAX_FILE_CHARS
TOO_DEEP = f"this is nested over {MAX_DEPTH} deep. Flatten it."


class _Extent(NamedTuple):
    """The size of a node, with its aliases written out."""

    nodes: int = 1
    chars: int = 0
    depth: int = 0


_ENDLESS = _Extent(depth=MAX_DEPTH + 1)
"""What an alias stands for inside its own anchor."""


def check_limits(source: str, path: Path) -> None:
    """Raises `ConfigError` past a limit, and PyYAML's errors for what is not YAML."""
    if len(source) > MAX_FILE_CHARS:
        raise ConfigError(f"{path}:1: the file is over {MAX_FILE_CHARS:,} characters long. Split it up.")
    anchors: dict[str | None, _Extent] = {}
    parents: list[tuple[str | None, _Extent]] = []  # Each open collection's anchor, and the counts before it.
    nodes = chars = deepest = 0
    event: Any
    for event in yaml.parse(source, Loader):
        if isinstance(event, yaml.CollectionStartEvent):
            parents.append((event.anchor, _Extent(nodes, chars, deepest)))
            anchors[event.anchor], nodes, deepest = _ENDLESS, nodes + 1, len(parents)
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = parents.pop()
            anchors[anchor] = _Extent(nodes - before.nodes, chars - before.chars, deepest - len(parents))
            deepest = max(deepest, before.depth)
        elif isinstance(event, yaml.ScalarEvent):
            nodes, chars = nodes + 1, chars + len(event.value)
            if event.anchor:
                anchors[event.anchor] = _Extent(chars=len(event.value))
        elif isinstance(event, yaml.AliasEvent):
            alias = anchors.get(event.anchor, _Extent())
            nodes, chars, deepest = nodes + alias.nodes, chars + alias.chars, max(deepest, len(parents) + alias.depth)
        if deepest > MAX_DEPTH or nodes > MAX_NODES or chars > MAX_EXPANDED_CHARS:
            raise ConfigError(f"{path}:{event.start_mark.line + 1}: {_excess(event, deepest)}")


def _excess(event: yaml.Event, depth: int) -> str:
    if isinstance(event, yaml.AliasEvent):
        return "aliases make this file too large or too deep. Use fewer of them, and none inside its own anchor."
    if depth > MAX_DEPTH:
        return TOO_DEEP
    return f"the file is too large, with over {MAX_NODES:,} keys and values. Split it up, or use a database."
