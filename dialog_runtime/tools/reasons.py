"""The reasons for contact that training found, and the two edits that decide on one: taking it up, and dropping it."""

from pathlib import Path
from typing import NamedTuple

from yaml import MappingNode, Node

from dialog_runtime.config.nodes import parse_nodes
from dialog_runtime.errors import InputError
from dialog_runtime.understanding.classifier import Classifier


class Reason(NamedTuple):
    name: str
    conversations: int
    share: float
    """Of all logged conversations."""


def reasons_by_volume(classifier: Classifier) -> list[Reason]:
    """The categories that logged conversations came for, as the bot's files have renamed, merged and dropped them."""
    counts = {name: sum(one.conversations for one in learned) for name, learned in classifier.learned.items()}
    reasons = (Reason(name, count, count / classifier.model.conversations) for name, count in counts.items() if count)
    return sorted(reasons, key=lambda one: (-one.conversations, one.name))


def taken_up(text: str, path: Path) -> str:
    """A strategy file's text with its draft in force. Like the next two, it raises `ConfigError` or `InputError`."""
    return _without(text, path, "draft")


def dropped(text: str, path: Path) -> str:
    text = undropped(text, path)
    key = next(iter(_keys(text, path).values()))[0]
    lines = text.split("\n")
    lines.insert(key.start_mark.line, f"{' ' * key.start_mark.column}dropped: true")
    return "\n".join(lines)


def undropped(text: str, path: Path) -> str:
    return _without(text, path, "dropped")


def _without(text: str, path: Path, name: str) -> str:
    lines = text.split("\n")
    if entry := _keys(text, path).get(name):
        del lines[entry[0].start_mark.line : entry[1].end_mark.line + 1]
    return "\n".join(lines)


def _keys(text: str, path: Path) -> dict[str, tuple[Node, Node]]:
    root = parse_nodes(text, path)[0]
    if not isinstance(root, MappingNode) or root.flow_style:
        raise InputError(f"{path}: its keys don't each have a line of their own. Change this file by hand.")
    return {str(key.value).lower(): (key, value) for key, value in root.value}
