"""Reloading a bot when its files change."""

import logging
import threading
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Self

from dialog_runtime.config.folder import CATEGORY_MODEL, SETTINGS_FILE, STRATEGIES, yaml_files
from dialog_runtime.errors import DialogError
from dialog_runtime.hooks import HOOKS_FILE
from dialog_runtime.models.folder import MANIFEST

if TYPE_CHECKING:
    from dialog_runtime.bot import Bot

log = logging.getLogger("dialog_runtime")

Fingerprint = dict[Path, tuple[int, int, int]]


class Watcher:
    """Inside its `with` block, a thread reloads the bot whenever its files have changed and then lain still."""

    def __init__(self, bot: "Bot", *, interval_s: float = 1) -> None:
        self._bot = bot
        self._interval_s = interval_s
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._watch, name="dialog-runtime-watcher", daemon=True)
        self._loaded = self._fingerprint()

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stopped.set()
        self._thread.join()

    def _watch(self) -> None:
        before = self._loaded
        while not self._stopped.wait(self._interval_s):
            now = self._fingerprint()
            if now == before != self._loaded:
                self._loaded = now
                self._reload()
            before = now

    def _reload(self) -> None:
        try:
            self._bot.reload()
        except DialogError as error:
            log.error("The bot was not reloaded, and answers as before:\n%s", error)
        except (Exception, SystemExit):  # Whatever an edit does, the next one must be seen.
            log.exception("The bot was not reloaded, and answers as before.")
        else:
            log.info("Reloaded %s.", self._bot.components.folder.path)

    def _fingerprint(self) -> Fingerprint:
        """A model's manifest stands for all its files, since it names them by checksum and is written last."""
        folder = self._bot.components.folder
        names = [Path(SETTINGS_FILE), Path(HOOKS_FILE), CATEGORY_MODEL / MANIFEST]
        names += [Path(folder.settings.acts, MANIFEST)] if folder.settings.acts else []
        files = [folder.path / name for name in names]
        with suppress(OSError):
            files += yaml_files(folder.path / STRATEGIES)
        found = {}
        for file in files:
            with suppress(OSError):
                status = file.stat()
                found[file] = status.st_ino, status.st_size, status.st_mtime_ns
        return found
