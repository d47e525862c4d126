"""The YAML files of a Rasa project, with every value as text."""

from pathlib import Path
from typing import Any

from yaml.constructor import BaseConstructor, ConstructorError

from dialog_runtime.config.nodes import read_nodes
from dialog_runtime.errors import ConfigError, InputError

Document = dict[str, Any]


def read_yaml(path: Path) -> Document:
    """Raises `InputError`."""
    try:
        root, _ = read_nodes(path)
        return mapping(root and BaseConstructor().construct_document(root))
    except ConfigError as error:
        raise InputError(str(error)) from error
    except ConstructorError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise InputError(f"{path}:{line}: this is not valid YAML ({error.problem}). Put the text in quotes.") from error


def mapping(value: object) -> Document:
    return value if isinstance(value, dict) else {}


def listed(value: object) -> list[Any]:
    """Rasa takes one value wherever it takes a list."""
    return value if isinstance(value, list) else [value] if value else []


def names(value: object) -> list[str]:
    """The names in a list whose items are `name` or `name: {options}`, or the keys of a mapping."""
    return [name for item in listed(value) for name in ([item] if isinstance(item, str) else mapping(item))]
