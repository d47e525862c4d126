"""YAML as nodes, which keep every value as it was typed and know its line."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

import yaml

from dialog_runtime.config.drafts import current_drafts
from dialog_runtime.config.limits import MAX_FILE_CHARS, TOO_DEEP, check_limits
from dialog_runtime.config.yaml_loader import Loader
from dialog_runtime.errors import ConfigError, InputError
from dialog_runtime.system.files import open_text

QUOTE_IT = 'Put the whole text in quotes, as in template: "{{ name }} is open".'

_LINE_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")  # As YAML counts lines.
_ODD_SPACE = re.compile(r"^ *(?:- )?(?:[\xa0\u3000]|[\w.]+(?::[\xa0\u3000]|\uff1a))")


@dataclass(frozen=True)
class Place:
    path: Path
    line: int

    @cached_property
    def label(self) -> str:
        return f"{self.path}:{self.line}"

    def __str__(self) -> str:
        return self.label


class Text(str):
    """Text from a file that remembers where it stands."""

    place = Place(Path("<built in>"), 1)

    @classmethod
    def at(cls, text: str, place: Place) -> Self:
        located = cls(text)
        located.place = place
        return located


class Tagged(Text):
    """Text with a tag before it, as in `!!int 3`."""

    value: object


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


def place_of(text: str, around: Place) -> Place:
    """Find the place of a plain `str`: the first line of the file that has it, outside comments."""
    lines = enumerate(read_source(around.path).split("\n"), start=1)
    found = (number for number, line in lines if text in line and not line.lstrip().startswith("#"))
    return Place(around.path, next(found, around.line))


def parse_nodes(source: str, path: Path) -> tuple[yaml.Node | None, list[str]]:
    lines = _LINE_BREAK.split(source)
    try:
        check_limits(source, path)
        return yaml.compose(source, Loader), lines
    except yaml.MarkedYAMLError as error:
        raise ConfigError(_explain(error, path, lines)) from error
    except yaml.reader.ReaderError as error:
        # Its position counts bytes with libyaml, and characters without.
        line = next((number for number, text in enumerate(lines, start=1) if chr(error.character) in text), 1)
        raise ConfigError(f"{path}:{line}: there is a control character here. Remove it.") from error


def _explain(error: yaml.MarkedYAMLError, path: Path, lines: list[str]) -> str:
    unclosed = error.context and ("quoted" in error.context or "flow" in error.context or "simple key" in error.context)
    mark = error.context_mark if unclosed else error.problem_mark
    number = min(mark.line if mark else 0, len(lines) - 1)
    if "nesting depth" in str(error.problem):  # The parser's own limit, which it meets while looking ahead.
        return f"{path}:{number + 1}: {TOO_DEEP}"
    line = lines[number]
    value = line.strip().removeprefix("- ").partition(": ")[2].strip() or line.strip().removeprefix("- ")
    if "\t" in line[: len(line) - len(line.lstrip())]:
        advice = "Indent with spaces, not tabs."
    elif odd := next(filter(None, map(_ODD_SPACE.search, lines[max(number - 1, 0) : number + 1])), None):
        advice = f"In '{odd.string.strip()[:40]}', a special space or colon looks like a plain one. Type it again."
    elif line.startswith("```"):
        advice = "Remove this line, which belongs to Markdown."
    elif line.startswith("---"):
        advice = "A file holds one document. Give the next its own file."
    elif value.startswith(("{{", "{%", "*", "@", "%", "`")) or (": " in value and value[0] not in "{[\"'"):
        advice = QUOTE_IT
    else:
        advice = "Check the indentation, that quotes and brackets are closed, and that text with signs is quoted."
    return f"{path}:{number + 1}: this is not valid YAML ({error.problem}). {advice}"
