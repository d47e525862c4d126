"""The YAML files that the page may show and change. It names them, and never gives a path of its own."""

import codecs
import hashlib
import json
import os
import re
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, count, filterfalse
from pathlib import Path

from dialog_runtime.config.folder import SETTINGS_FILE, STRATEGIES, yaml_files
from dialog_runtime.config.nodes import read_source
from dialog_runtime.config.schema import STRATEGY_LINK
from dialog_runtime.errors import ConfigError, InputError
from dialog_runtime.loading.components import Components
from dialog_runtime.system.writing import Changes


class Conflict(InputError):
    """The file is not as it was when it was read."""


@dataclass(frozen=True)
class Document:
    path: Path
    text: str
    version: str
    """Of the bytes on disk. Empty for a file that saving would make."""

    def check_unchanged(self, version: str) -> None:
        if _version(self.path) != version:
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
        for path in [bot / SETTINGS_FILE, *yaml_files(bot / STRATEGIES)]:
            with suppress(ConfigError):  # The bot's own reload reports an unreadable file.
                version = _version(path)  # First, so that a change in between counts as a conflict.
                self.of_path[path] = self._add(Document(path, read_source(path), version))
        sources = {str(name): spec.place.path for spec in components.folder.strategies for name in spec.category}
        for category in components.classifier.names:
            source = sources.get(category)
            if source in self.of_path:
                self.of_category[category] = self.of_path[source]
                continue
            if is_stock := source is not None and not source.is_relative_to(bot / STRATEGIES):
                text = read_source(sources[category])
            else:
                text = f"category: {scalar(category)}\nretrieval:\n"
            self.of_category[category] = self._add(Document(self.new_path(category), f"{STRATEGY_LINK}\n{text}", ""))
            if is_stock:
                self.of_path[sources[category]] = self.of_category[category]

    def writable(self, name: str) -> Document:
        if name not in self.by_name:
            raise Conflict(f"The bot has no file {name}. It may have been moved.")
        document = self.by_name[name]
        # A file is written where its link leads, and renamed where it stands.
        places = (document.path.resolve(), document.path.parent.resolve())
        if not all(place.is_relative_to(self._bot.resolve()) for place in places):
            raise InputError(f"{name} is a link that leads out of the bot folder. Change it in your editor.")
        return document

    def new_path(self, category: str) -> Path:
        stem = re.sub(r"\W+", "_", category).strip("_")[:60] or "category"
        taken = {name.casefold() for name in self.by_name}
        names = (f"{STRATEGIES}/{stem}{ending}.yaml" for ending in chain([""], (f"_{n}" for n in count(2))))
        paths = (self._bot / name for name in names if name.casefold() not in taken)
        return next(filterfalse(os.path.lexists, paths))

    def _add(self, document: Document) -> str:
        name = document.path.relative_to(self._bot).as_posix()
        self.by_name[name] = document
        return name


def scalar(text: str) -> str:
    """The text as YAML that can stand anywhere on a line."""
    return text if re.fullmatch(r"\w[\w.-]*", text) else json.dumps(text, ensure_ascii=False)


def _version(path: Path) -> str:
    try:
        return hashlib.sha256(path.read_bytes()).hexdigest()
    except OSError:
        return ""
