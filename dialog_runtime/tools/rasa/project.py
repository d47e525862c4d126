"""The YAML files of a Rasa project, with every value as text."""

import re
from keyword import iskeyword
from pathlib import Path
from typing import Any

from yaml.constructor import BaseConstructor, ConstructorError

from dialog_runtime.config.folder import yaml_files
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


def identifier(name: str) -> str:
    """A name that a template, a file and a function can all have."""
    word = re.sub(r"\W", "_", name)
    return word if word.isidentifier() and not iskeyword(word) else f"_{word}"


class Project:
    """A project's domain, data and configuration, however they are split among files. Raises `InputError`."""

    def __init__(self, folder: Path) -> None:
        single = [file for name in ("domain", "config") for file in sorted(folder.glob(f"{name}.y*ml"))]
        self.documents = list(map(read_yaml, [*single, *yaml_files(folder / "domain"), *yaml_files(folder / "data")]))
        if not self.items("nlu"):
            raise InputError(
                f"{folder}: there are no 'nlu' examples in YAML files under data/. Name the folder of a Rasa 2 or 3 "
                "project. Rasa 2 turns Markdown data into YAML with: rasa data convert"
            )

    def items(self, key: str) -> list[Any]:
        return [item for document in self.documents for item in listed(document.get(key))]

    def section(self, key: str) -> Document:
        return {name: value for part in self.items(key) for name, value in mapping(part).items()}
