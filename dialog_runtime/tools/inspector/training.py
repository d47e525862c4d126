"""Training in the background, while the page follows its progress."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from dialog_runtime.bot import Bot
from dialog_runtime.errors import ConfigError, DialogError
from dialog_runtime.tools.inspector.documents import Conflict
from dialog_runtime.tools.inspector.trainer import Progress, Trainer

AWAITED_S = 5
"""How long an edit waits for a training to end."""


class Training:
    def __init__(self, bot: Bot, trainer: Trainer) -> None:
        self._bot, self._trainer = bot, trainer
        self._files, self._starting = threading.Lock(), threading.Lock()
        self._progress: Progress | None = None
        self._started_s = 0.0
        self._outcome: dict[str, Any] | None = None
        self._model, self._taught = self._checksums(), self._examples()

    @property
    def is_due(self) -> bool:
        """Whether examples have changed since the model came."""
        if self._model != self._checksums():
            self._model, self._taught = self._checksums(), self._examples()
        return self._taught != self._examples() or bool(self._bot.components.untrained)

    def status(self) -> dict[str, Any]:
        progress = self._progress
        running = progress and {**progress._asdict(), "seconds": time.monotonic() - self._started_s}
        return {"training": running, "trained": None if progress else self._outcome}

    def start(self) -> None:
        """Unless one is running, which has read every edit, since edits wait for it."""
        with self._starting:
            if not self._progress:
                self._progress, self._started_s = Progress("Starting the trainer"), time.monotonic()
                threading.Thread(target=self._train, name="dialog-runtime-training", daemon=True).start()

    def stop(self) -> None:
        with self._starting:
            while self._progress:  # At first, there may be no process to stop yet.
                self._trainer.stop()
                time.sleep(0.05)

    @contextmanager
    def held_back(self) -> Iterator[None]:
        """Training rewrites the files that nobody has edited, so it must not overlap with an edit."""
        if not self._files.acquire(timeout=AWAITED_S):
            raise Conflict("The bot is being trained, so nothing was changed. Try again when that is done, or stop it.")
        try:
            yield
        finally:
            self._files.release()

    def _train(self) -> None:
        mistakes = ["The training could not be run. The inspector's terminal says why."]
        try:
            with self._files:
                self._trainer.run("train", self._report)
                with suppress(DialogError):  # The page shows `reload_error`.
                    self._bot.reload()
                self._taught, mistakes = self._examples(), []
        except ConfigError as error:
            mistakes = list(error.problems)
        finally:
            seconds = time.monotonic() - self._started_s
            self._outcome = {"mistakes": mistakes, "seconds": seconds, "lines": list(self._trainer.lines)}
            self._progress = None

    def _report(self, progress: Progress) -> None:
        self._progress = progress

    def _checksums(self) -> object:
        return self._bot.components.classifier.model.folder.checksums

    def _examples(self) -> set[frozenset[str]]:
        return {frozenset(spec.plain_examples) for spec in self._bot.components.folder.answering if spec.examples}
