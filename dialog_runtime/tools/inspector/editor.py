"""Changing a bot's files. An edit is checked before anything is written, is written whole, and can be undone."""

import re
from collections import Counter, deque
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from dialog_runtime.bot import Bot
from dialog_runtime.config.drafts import Drafts, drafted
from dialog_runtime.config.folder import yaml_files
from dialog_runtime.errors import ConfigError, DialogError, InputError
from dialog_runtime.replay.scripts import TESTS, read_scripts
from dialog_runtime.system.writing import changing_files
from dialog_runtime.tools.checks.review import Review, review
from dialog_runtime.tools.inspector.documents import Conflict, Document

MAX_UNDONE = 100


class FileEdit(NamedTuple):
    document: Document
    text: str | None
    """None removes the file."""
    moves_to: Path | None = None

    @property
    def path(self) -> Path:
        return self.moves_to or self.document.path

    @property
    def is_read(self) -> bool:
        """Whether the bot reads the file afterwards."""
        return self.text is not None and self.path.suffix.lower() in (".yaml", ".yml")

    def reversed(self) -> "FileEdit":
        """For a file that this edit has just written."""
        document = self.document
        earlier = document.text if document.version else None
        return FileEdit(Document.read(self.path), earlier, self.moves_to and document.path)


class Edit(NamedTuple):
    label: str
    """A word for what it does, and then to what."""
    files: Sequence[FileEdit]

    @property
    def drafts(self) -> Drafts:
        gone = dict.fromkeys(file.document.path for file in self.files)
        return gone | {file.path: file.text for file in self.files if file.is_read}


class Editor:
    """Its methods raise `ConfigError` for an edit that would add a mistake, `Conflict`, or `InputError`."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._folder = bot.components.folder.path
        self.undoable: deque[Edit] = deque(maxlen=MAX_UNDONE)
        """The reverse of each edit, the latest last."""

    def review(self, drafts: Drafts) -> Review:
        """Of the bot and its tests."""
        with drafted(drafts):
            try:
                found = review(self._folder, self._bot.components.hooks or {})
            except ConfigError as error:
                found = Review(None, list(error.problems), [])
            try:
                if yaml_files(self._folder / TESTS):
                    read_scripts(self._folder)
            except ConfigError as error:
                found.mistakes.extend(error.problems)
        return found

    def apply(self, edit: Edit) -> None:
        self._write(edit)
        self.undoable.append(Edit(edit.label, [file.reversed() for file in reversed(edit.files)]))

    def undo(self) -> None:
        if not self.undoable:
            raise Conflict("There is nothing to undo.")
        try:
            self._write(self.undoable[-1])
        except ConfigError as error:
            refusal = "The bot has been trained or changed since that edit, so undoing it would add these mistakes."
            raise ConfigError(refusal, *error.problems) from error
        self.undoable.pop()

    def _write(self, edit: Edit) -> None:
        for file in edit.files:
            self._refuse_outside(file.document.path)
        self._refuse_new_mistakes(edit.drafts)
        with changing_files() as changes:
            for document, text, moves_to in edit.files:
                document.check_unchanged()
                if moves_to and not changes.vacates(moves_to):
                    Document(moves_to, "", "").check_unchanged()
                if text is None:
                    changes.remove(document.path)
                    continue
                document.write(text, changes)
                if moves_to:
                    changes.rename(document.path, moves_to)
        with suppress(DialogError):  # The page shows `reload_error`.
            self._bot.reload()

    def _refuse_outside(self, path: Path) -> None:
        """A file is written where its link leads, and renamed where it stands."""
        if not all(place.resolve().is_relative_to(self._folder.resolve()) for place in (path, path.parent)):
            raise InputError(f"{path}: this is a link that leads out of the bot folder. Change it in your editor.")

    def _refuse_new_mistakes(self, drafts: Drafts) -> None:
        """Older ones may stay, or a bot with two broken files could never be mended."""
        if mistakes := self.review(drafts).mistakes:
            before = Counter(map(_without_places, self.review({}).mistakes))
            if added := Counter(map(_without_places, mistakes)) - before:
                raise ConfigError(*(mistake for mistake in mistakes if _without_places(mistake) in added))


def _without_places(mistake: str) -> str:
    return re.sub(r"^.*?:\d+: |:\d+", "", mistake)
