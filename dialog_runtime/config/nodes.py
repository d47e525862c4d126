"""YAML as nodes, which keep every value as it was typed and know its line."""

from pathlib import Path
from typing import NamedTuple, Self

import yaml

from dialog_runtime.config.drafts import current_drafts
from dialog_runtime.errors import ConfigError, InputError
from dialog_runtime.files import open_text

MAX_FILE_CHARS = 5_000_000
MAX_DEPTH = 32
QUOTE_IT = 'Put the whole text in quotes, as in template: "{{ name }} is open".'


class Place(NamedTuple):
    path: Path
    line: int

    def __str__(self) -> str:
        return f"{self.path}:{self.line}"


class Text(str):
    """Text from a file that remembers where it stands."""

    place = Place(Path("<built in>"), 1)

    @classmethod
    def at(cls, text: str, place: Place) -> Self:
        located = cls(text)
        located.place = place
        return located


def read_nodes(path: Path) -> tuple[yaml.Node | None, list[str]]:
    """The file's root node, and its lines. Raises `ConfigError`."""
    return parse_nodes(read_source(path), path)


def read_source(path: Path) -> str:
    """The file's text, or its draft, with plain line ends. Raises `ConfigError`."""
    if (draft := current_drafts().get(path)) is not None:
        return draft
    try:
        with open_text(path) as file:
            return file.read(MAX_FILE_CHARS + 1)
    except InputError as error:
        raise ConfigError(str(error)) from error


def parse_nodes(source: str, path: Path) -> tuple[yaml.Node | None, list[str]]:
    if len(source) > MAX_FILE_CHARS:
        raise ConfigError(f"{path}:1: the file is over {MAX_FILE_CHARS:,} characters long. Split it up.")
    lines = source.split("\n")
    try:
        _check_depth(path, source)
        return yaml.compose(source, yaml.CSafeLoader), lines
    except yaml.MarkedYAMLError as error:
        raise ConfigError(_explain(error, path, lines)) from error
    except yaml.reader.ReaderError as error:
        line = source.encode()[: error.position].count(b"\n") + 1
        raise ConfigError(f"{path}:{line}: there is a control character here. Remove it.") from error


def _check_depth(path: Path, source: str) -> None:
    """Composing recurses in C, where too deep a file would crash the process."""
    depth = 0
    for event in yaml.parse(source, yaml.CSafeLoader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_DEPTH:
            raise ConfigError(f"{path}:{event.start_mark.line + 1}: this is nested over {MAX_DEPTH} deep. Flatten it.")


def _explain(error: yaml.MarkedYAMLError, path: Path, lines: list[str]) -> str:
    unclosed = error.context and ("quoted" in error.context or "flow" in error.context or "simple key" in error.context)
    mark = error.context_mark if unclosed else error.problem_mark
    number = min(mark.line if mark else 0, len(lines) - 1)
    line = lines[number]
    value = line.strip().removeprefix("- ").partition(": ")[2].strip() or line.strip().removeprefix("- ")
    if "\t" in line[: len(line) - len(line.lstrip())]:
        advice = "Indent with spaces, not tabs."
    elif value.startswith(("{{", "{%", "*", "@", "%", "`")) or (": " in value and value[0] not in "{[\"'"):
        advice = QUOTE_IT
    else:
        advice = "Check the indentation, that quotes and brackets are closed, and that text with signs is quoted."
    return f"{path}:{number + 1}: this is not valid YAML ({error.problem}). {advice}"
