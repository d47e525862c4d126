"""The YAML files of a Rasa project, with every value as text."""

import re
from dataclasses import dataclass, field
from keyword import iskeyword
from pathlib import Path
from typing import Any, Self

from yaml import MappingNode, ScalarNode
from yaml.constructor import BaseConstructor, ConstructorError, SafeConstructor

from dialog_runtime.config.folder import yaml_files
from dialog_runtime.config.nodes import read_nodes
from dialog_runtime.errors import ConfigError, InputError

Document = dict[str, Any]

_DATA_FOLDERS = ("domain", "domains", "data")
_TEST_FOLDERS = ("tests", "e2e_tests")
DOMAIN_KEYS = frozenset({"intents", "entities", "slots", "responses", "actions", "forms", "session_config"})


class Unquoted(str):
    """A value that Rasa may read as a number, a truth value or null."""


class _Constructor(BaseConstructor):
    def construct_scalar(self, node: ScalarNode) -> str:
        text = str(super().construct_scalar(node))
        return text if node.style else Unquoted(text)

    def construct_mapping(self, node: MappingNode, deep: bool = False) -> dict[Any, Any]:
        SafeConstructor().flatten_mapping(node)  # Takes in what `<<` refers to.
        return super().construct_mapping(node, deep)


def read_yaml(path: Path) -> Document:
    """Raises `InputError`."""
    try:
        root, _ = read_nodes(path)
        return mapping(root and _Constructor().construct_document(root))
    except ConfigError as error:
        raise InputError(str(error)) from error
    except ConstructorError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise InputError(f"{path}:{line}: this is not valid YAML ({error.problem}). Put the text in quotes.") from error


def mapping(value: object) -> Document:
    return value if isinstance(value, dict) else {}


def listed(value: object) -> list[Any]:
    """Rasa takes one value wherever it takes a list."""
    return value if isinstance(value, list) else [value] if value and not is_null(value) else []


def names(value: object) -> list[str]:
    """The names in a list whose items are `name` or `name: {options}`, or the keys of a mapping."""
    return [str(name) for item in listed(value) for name in ([item] if isinstance(item, str) else mapping(item))]


def is_null(value: object) -> bool:
    return value is None or (isinstance(value, Unquoted) and value.lower() in ("", "null", "~"))


def is_true(value: object, *, default: bool = False) -> bool:
    return default if is_null(value) else str(value).lower() in ("true", "yes")


def identifier(name: str) -> str:
    """A name that a template, a file and a function can all have."""
    word = re.sub(r"\W", "_", name)
    return word if word.isidentifier() and not iskeyword(word) else f"_{word}"


@dataclass
class Project:
    """A project's domain, data and configuration, however they are split among files."""

    documents: dict[str, Document]
    """By each file's path in the project."""
    tests: dict[str, Document] = field(default_factory=dict)
    code: list[str] = field(default_factory=list)
    """The source of its actions, which is only searched."""
    unread: list[str] = field(default_factory=list)
    """Files of its data that are not YAML."""

    @classmethod
    def read(cls, folder: Path) -> Self:
        """Raises `InputError`."""
        if not folder.is_dir():
            raise InputError(f"{folder}: there is no such folder. Name the one that holds domain.yml and data/.")

        def documents(files: list[Path]) -> dict[str, Document]:
            return {file.relative_to(folder).as_posix(): read_yaml(file) for file in files}

        single = sorted(file for name in ("domain*", "config") for file in folder.glob(f"{name}.y*ml"))
        data = documents([*single, *(file for name in _DATA_FOLDERS for file in yaml_files(folder / name))])
        tests = documents([file for name in _TEST_FOLDERS for file in yaml_files(folder / name)])
        # Rasa trains on no stories from a file of this name, wherever it lies.
        is_test = (name for name in data if Path(name).name.startswith("test_") and "stories" in data[name])
        tests |= {name: data.pop(name) for name in list(is_test)}
        sources = [*folder.glob("actions.py"), *sorted(folder.glob("actions/**/*.py"))]
        others = (file for file in sorted(folder.glob("data/**/*")) if file.suffix in (".md", ".json", ".txt"))
        project = cls(
            data,
            tests,
            [file.read_text("utf-8", "replace") for file in sources],
            [file.relative_to(folder).as_posix() for file in others],
        )
        if not (project.items("nlu") or project.items("flows")):
            raise InputError(
                f"{folder}: there are no 'nlu' examples or flows in YAML files under data/. Name the folder of a Rasa "
                "2 or 3 project. Rasa 2 turns Markdown data into YAML with: rasa data convert"
            )
        if all(DOMAIN_KEYS.isdisjoint(document) for document in data.values()):
            raise InputError(f"{folder}: there is no domain. Put it in domain.yml, or in a folder named domain.")
        return project

    def items(self, key: str) -> list[Any]:
        return [item for document in self.documents.values() for item in listed(document.get(key))]

    def section(self, key: str) -> Document:
        return {str(name): value for part in self.items(key) for name, value in mapping(part).items()}

    @property
    def language(self) -> str:
        return str(next(iter(self.items("language")), "en"))
