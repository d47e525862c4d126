"""The YAML files that the page may show and change. It names them, and never gives a path of its own."""

import codecs
import hashlib
import os
import re
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, count, filterfalse
from pathlib import Path
from typing import Self

from dialog_runtime.config.folder import SETTINGS_FILE, STRATEGIES, yaml_files
from dialog_runtime.config.nodes import read_source
from dialog_runtime.config.schema import STRATEGY_LINK
from dialog_runtime.errors import ConfigError, InputError
from dialog_runtime.loading.components import Components
from dialog_runtime.replay.scripts import TESTS
from dialog_runtime.system.writing import Changes
from dialog_runtime.tools.inspector.rewriting import scalar

_NEW_NAME = re.compile(rf"({STRATEGIES}|{TESTS})/(\w[\w .-]*/)*\w[\w .-]*\.ya?ml")


class Conflict(InputError):
    """The bot is not as it was when the page read it."""


@dataclass(frozen=True)
class Document:
    path: Path
    text: str
    version: str
    """Of the bytes on disk. Empty for a file that saving would make."""

    @classmethod
    def read(cls, path: Path) -> Self:
        """Raises `ConfigError`."""
        version = _version(path)  # First, so that a change in between counts as a conflict.
        return cls(path, read_source(path), version)

    def check_unchanged(self) -> None:
        if _version(self.path) != self.version:
            raise Conflict(f"{self.path.name} has changed on disk since you opened it, so it was not overwritten.")

    def write(self, text: str, changes: Changes) -> None:
        """Keeps the file's line ends and byte-order mark."""
        before = self.path.read_bytes() if self.version else b""
        mark = codecs.BOM_UTF8 if before.startswith(codecs.BOM_UTF8) else b""
        changes.write(self.path, mark + text.replace("\n", "\r\n" if b"\r\n" in before else "\n").encode())


class Documents:
    """As they are on disk now. A category with a stock strategy, or none, gets a file that does not exist yet."""

    def __init__(self, components: Components) -> None:
        self._bot = bot = components.folder.path
        self.by_name: dict[str, Document] = {}
        self.of_category: dict[str, str] = {}
        self.of_path: dict[Path, str] = {}
        for path in [bot / SETTINGS_FILE, *yaml_files(bot / STRATEGIES), *yaml_files(bot / TESTS)]:
            with suppress(ConfigError):  # The bot's own reload reports an unreadable file.
                self._add(Document.read(path))
        specs = [*components.folder.strategies, *components.folder.dropped]
        sources = {str(name): spec.place.path for spec in specs for name in spec.category}
        for category in dict.fromkeys([*components.classifier.names, *sources]):
            source = sources.get(category)
            if source in self.of_path:
                self.of_category[category] = self.of_path[source]
            elif source and not source.is_relative_to(bot / STRATEGIES):
                stock = Document(self.new_path(category), read_source(source), "")
                self.of_category[category] = self.of_path[source] = self._add(stock)
            else:
                text = f"{STRATEGY_LINK}\ncategory: {scalar(category)}\nretrieval:\n"
                self.of_category[category] = self._add(Document(self.new_path(category), text, ""))

    def named(self, name: str) -> Document:
        """A strategy or a test that does not exist is empty."""
        if name in self.by_name:
            return self.by_name[name]
        if not _NEW_NAME.fullmatch(name) or os.path.lexists(self._bot / name):
            raise InputError(f"{name} is no file that the inspector can change. Use your editor.")
        return Document(self._bot / name, "", "")

    def new_path(self, title: str, folder: str = STRATEGIES) -> Path:
        stem = re.sub(r"\W+", "_", title).strip("_")[:60] or "unnamed"
        taken = {name.casefold() for name in self.by_name}
        names = (f"{folder}/{stem}{ending}.yaml" for ending in chain([""], (f"_{n}" for n in count(2))))
        paths = (self._bot / name for name in names if name.casefold() not in taken)
        return next(filterfalse(os.path.lexists, paths))

    def _add(self, document: Document) -> str:
        name = document.path.relative_to(self._bot).as_posix()
        self.by_name[name], self.of_path[document.path] = document, name
        return name


def _version(path: Path) -> str:
    try:
        return hashlib.sha256(path.read_bytes()).hexdigest()
    except OSError:
        return ""
