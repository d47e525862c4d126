"""Edits to a bot's files. Each is checked before anything is written, and then the bot reloads."""

import os
import re
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from itertools import chain, count, filterfalse
from pathlib import Path

from dialog_runtime.bot import Bot
from dialog_runtime.config.drafts import Drafts, drafted
from dialog_runtime.config.specs import StrategySpec
from dialog_runtime.errors import ConfigError, DialogError, InputError, suggest
from dialog_runtime.system.writing import changing_files
from dialog_runtime.tools.checks.review import Review, review
from dialog_runtime.tools.inspector.documents import Conflict, Document, Documents
from dialog_runtime.tools.inspector.rewriting import with_category, with_items

MERGED_SUFFIX = ".merged"

_CATEGORY_NAME = re.compile(r"\w[\w.-]{0,59}")


class Editor:
    """Its methods raise `ConfigError` for an edit that would add a mistake, `Conflict`, or `InputError`."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot

    def review(self, drafts: Drafts) -> Review:
        components = self._bot.components
        try:
            with drafted(drafts):
                return review(components.folder.path, components.hooks or {})
        except ConfigError as error:
            return Review(None, list(error.problems), [])

    def check(self, name: str, text: str) -> Review:
        return self.review({Documents(self._bot.components).writable(name).path: text})

    def save(self, name: str, text: str, version: str) -> None:
        document = Documents(self._bot.components).writable(name)
        document.check_unchanged(version)
        self._refuse_new_mistakes({document.path: text})
        document.check_unchanged(version)
        with changing_files() as changes:
            document.write(text, changes)
        self._reload()

    def rename(self, old: str, new: str) -> None:
        documents = self._fresh_documents(old)
        if not _CATEGORY_NAME.fullmatch(new):
            raise InputError("A category's name is up to 60 letters, digits, underscores, dots and dashes.")
        if new in self._bot.components.classifier.names:
            raise InputError(f"There is a category '{new}' already. Choose another name, or merge the two.")
        document = documents.writable(documents.of_category[old])
        text = with_category(document.text, document.path, new)
        text = with_items(text, document.path, "replaces", self._trained_names(old, beside=self._spec(old)))
        self._refuse_new_mistakes({document.path: text})
        document.check_unchanged(document.version)
        renamed = documents.new_path(new)
        with changing_files() as changes:
            document.write(text, changes)
            if (document.path.parent, document.path.stem) == (renamed.parent, old):
                changes.rename(document.path, renamed)
        self._reload()

    def merge(self, source: str, target: str) -> None:
        """The target gets the source's turns and examples. The source's file is kept, under a name that is not read."""
        documents = self._fresh_documents(source, target)
        if source == target:
            raise InputError("A category can't be merged into itself. Choose another.")
        leaving, staying = (documents.writable(documents.of_category[name]) for name in (source, target))
        old, new = self._spec(source), self._spec(target)
        text = with_items(staying.text, staying.path, "replaces", self._trained_names(source, beside=new))
        text = with_items(text, staying.path, "examples", [one for one in old.examples if one not in new.examples])
        self._refuse_new_mistakes({leaving.path: None, staying.path: text})
        for document in (leaving, staying):
            document.check_unchanged(document.version)
        with changing_files() as changes:
            if leaving.version:  # First, as a category with no file still loads.
                changes.rename(leaving.path, _spare_path(leaving))
            staying.write(text, changes)
        self._reload()

    def _fresh_documents(self, *categories: str) -> Documents:
        self._bot.reload()
        known = self._bot.components.classifier.names
        for name in categories:
            if name not in known:
                raise Conflict(f"The bot has no category '{name}'. {suggest(name, known)}")
            if len((spec := self._spec(name)).category) > 1:
                raise InputError(
                    f"{spec.place}: '{name}' shares this file with other categories. Give it its own first."
                )
        return Documents(self._bot.components)

    def _spec(self, category: str) -> StrategySpec:
        return next(
            (spec for spec in self._bot.components.folder.strategies if category in spec.category), StrategySpec()
        )

    def _trained_names(self, category: str, *, beside: StrategySpec) -> list[str]:
        """What `replaces` must gain for a strategy to get this category's turns."""
        names = [one.name for one in self._bot.components.classifier.learned[category]]
        return [name for name in dict.fromkeys([*names, *self._spec(category).replaces]) if name not in beside.replaces]

    def _refuse_new_mistakes(self, drafts: Mapping[Path, str | None]) -> None:
        """Older ones may stay, or a bot with two broken files could never be mended."""
        if mistakes := self.review(drafts).mistakes:
            before = Counter(map(_without_lines, self.review({}).mistakes))
            if added := Counter(map(_without_lines, mistakes)) - before:
                raise ConfigError(*(mistake for mistake in mistakes if _without_lines(mistake) in added))

    def _reload(self) -> None:
        with suppress(DialogError):  # The page shows `reload_error`.
            self._bot.reload()


def _without_lines(mistake: str) -> str:
    return re.sub(r":\d+", "", mistake)


def _spare_path(document: Document) -> Path:
    endings = chain([MERGED_SUFFIX], (f"{MERGED_SUFFIX}{number}" for number in count(2)))
    paths = (document.path.with_name(document.path.name + ending) for ending in endings)
    return next(filterfalse(os.path.lexists, paths))
