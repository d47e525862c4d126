"""What each button of the page would do to the bot's files. Nothing here writes."""

import os
import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, count, filterfalse
from pathlib import Path

from dialog_runtime.config.folder import SETTINGS_FILE
from dialog_runtime.config.schema import STRATEGY_LINK
from dialog_runtime.config.specs import FallbackSpec, StrategySpec
from dialog_runtime.errors import ConfigError, InputError, suggest
from dialog_runtime.loading.components import Components
from dialog_runtime.replay.scripts import TESTS
from dialog_runtime.text.words import clean
from dialog_runtime.tools.checks.specs import is_wired
from dialog_runtime.tools.inspector.documents import Conflict, Document, Documents
from dialog_runtime.tools.inspector.editor import Edit, FileEdit
from dialog_runtime.tools.inspector.renaming import with_references
from dialog_runtime.tools.inspector.rewriting import scalar, with_category, with_items, without_items

MERGED_SUFFIX = ".merged"

_CATEGORY_NAME = re.compile(r"\w[\w.-]{0,59}")


class Edits:
    """Its methods raise `InputError`, or `ConfigError` for a file that can't be read."""

    def __init__(self, components: Components) -> None:
        self._folder, self._learned = components.folder, components.classifier.learned
        self._documents = Documents(components)

    def save(self, file: str, text: str, version: str) -> Edit:
        document = replace(self._documents.named(file), version=version)
        document.check_unchanged()
        return Edit(f"save {document.path.name}", [FileEdit(document, text)])

    def add_test(self, name: str, text: str) -> Edit:
        document = Document(self._documents.new_path(name, TESTS), "", "")
        return Edit(f"save {document.path.name}", [FileEdit(document, text)])

    def create(self, category: str, examples: Iterable[str], answer: str) -> Edit:
        self._check_new_name(category)
        document, examples = Document(self._documents.new_path(category), "", ""), _tidied(examples)
        reply = f"template: {scalar(answer)}" if answer.strip() else "todo: Write the answer here."
        text = with_items(f"{STRATEGY_LINK}\ncategory: {category}\n{reply}\n", document.path, "examples", examples)
        return Edit(f"create {category}", [FileEdit(document, text), *self._taken_from_others(examples, None)])

    def teach(self, category: str | None, examples: Iterable[str]) -> Edit:
        """With no category, they are examples of what to reject. An example that another category had moves."""
        examples = _tidied(examples)
        spec = self._own_spec(category) if category else self._folder.settings.fallback or FallbackSpec()
        document = self._document(category)
        new = [example for example in examples if example not in spec.plain_examples]
        text = with_items(document.text, document.path, "examples", new, under=None if category else "fallback")
        files = [FileEdit(document, text), *self._taken_from_others(examples, document)]
        return Edit(f"teach {category or 'the fallback'}", files)

    def rewrite(self, category: str, verb: str, change: Callable[[str, Path], str]) -> Edit:
        document = self._document(category)
        return Edit(f"{verb} {category}", [FileEdit(document, change(document.text, document.path))])

    def rename(self, old: str, new: str) -> Edit:
        spec, document = self._own_spec(old), self._document(old)
        self._check_new_name(new)
        text = with_items(document.text, document.path, "replaces", self._trained_names(old, beside=spec))
        path = self._documents.new_path(new)
        is_named_after_it = (document.path.parent, document.path.stem) == (path.parent, old)
        renamed = FileEdit(document, with_category(text, document.path, new), path if is_named_after_it else None)
        return Edit(f"rename {old}", self._followed([renamed], old, new))

    def merge(self, source: str, target: str) -> Edit:
        """The target's answer stays, unless only the source has one. The other file gets a name that is not read."""
        if source == target:
            raise InputError("A category can't be merged into itself. Choose another.")
        keeps_source = self._progress(source) > self._progress(target)
        kept, spare = (source, target) if keeps_source else (target, source)
        staying, leaving, spec = self._document(kept), self._document(spare), self._own_spec(kept)
        replaces = [name for name in self._trained_names(source, target, beside=spec) if name != target]
        examples = [example for example in self._own_spec(spare).examples if example not in spec.examples]
        text = with_items(with_category(staying.text, staying.path, target), staying.path, "replaces", replaces)
        text = with_items(text, staying.path, "examples", examples)
        # The spare file goes first, as a category with no file still loads.
        files = [FileEdit(leaving, leaving.text, _spare_path(leaving))] if leaving.version else []
        files.append(FileEdit(staying, text, leaving.path if keeps_source else None))
        return Edit(f"merge {source}", self._followed(files, source, target))

    def _check_new_name(self, name: str) -> None:
        if not _CATEGORY_NAME.fullmatch(name):
            raise InputError("A category's name is up to 60 letters, digits, underscores, dots and dashes.")
        if name in self._documents.of_category:
            raise InputError(f"There is a category '{name}' already. Choose another name.")

    def _document(self, category: str | None) -> Document:
        known = self._documents.of_category
        if category and category not in known:
            raise Conflict(f"The bot has no category '{category}'. {suggest(category, known)}")
        return self._documents.named(known[category] if category else SETTINGS_FILE)

    def _own_spec(self, category: str) -> StrategySpec:
        spec = next((spec for spec in self._folder.strategies if category in spec.category), StrategySpec())
        if len(spec.category) > 1:
            raise InputError(f"{spec.place}: '{category}' shares this file with others. Give it its own first.")
        return spec

    def _progress(self, category: str) -> tuple[bool, bool]:
        """Whether it has an answer, and whether it has the start of one."""
        spec = self._own_spec(category)
        is_draft = any(category in draft.category for draft in self._folder.drafts)
        return is_wired(spec), not is_wired(spec) and (is_draft or bool(spec.need or spec.steps or spec.cases))

    def _trained_names(self, *categories: str, beside: StrategySpec) -> list[str]:
        """What `replaces` must gain for a strategy to get these categories' turns."""
        names = [one.name for category in categories for one in self._learned.get(category, ())]
        names += [name for category in categories for name in self._own_spec(category).replaces]
        return [name for name in dict.fromkeys(names) if name not in beside.replaces]

    def _taken_from_others(self, examples: Sequence[str], owner: Document | None) -> list[FileEdit]:
        """Two categories can't both learn the same words."""
        files, moving = list[FileEdit](), set(map(str.casefold, examples))
        for spec in self._folder.answering:
            pairs = zip(spec.examples, spec.plain_examples, strict=True)
            if theirs := [written for written, plain in pairs if plain.casefold() in moving]:
                document = self._documents.named(self._documents.of_path[spec.place.path])
                under = None if isinstance(spec, StrategySpec) else "fallback"
                text = without_items(document.text, document.path, "examples", theirs, under=under)
                files += [FileEdit(document, text)] if document != owner else []
        return files

    def _followed(self, files: Sequence[FileEdit], old: str, new: str) -> list[FileEdit]:
        """These edits, and those that make every reference to the old name follow."""
        edited = {file.document.path: file for file in files}
        for name, document in self._documents.by_name.items():
            file = edited.get(document.path, FileEdit(document, document.text))
            with suppress(ConfigError):  # A test with a mistake is no reason to refuse.
                text = with_references(file.text or "", document.path, old, new, is_test=name.startswith(f"{TESTS}/"))
                if text != file.text and file.is_read:
                    edited[document.path] = file._replace(text=text)
        return list(edited.values())


def _tidied(examples: Iterable[str]) -> list[str]:
    tidied = list(dict.fromkeys(filter(None, (" ".join(clean(example).split()) for example in examples))))
    if not tidied:
        raise InputError("There is no example. Write one on each line, as a user would say it.")
    return tidied


def _spare_path(document: Document) -> Path:
    endings = chain([MERGED_SUFFIX], (f"{MERGED_SUFFIX}{number}" for number in count(2)))
    paths = (document.path.with_name(document.path.name + ending) for ending in endings)
    return next(filterfalse(os.path.lexists, paths))
