"""What the page can ask for. Each of its requests is a method, which takes texts and gives plain data."""

import os
import secrets
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from msgspec import to_builtins

from dialog_runtime.bot import Bot
from dialog_runtime.config.folder import SETTINGS_FILE, yaml_files
from dialog_runtime.errors import DialogError, ModelError
from dialog_runtime.replay import Script, play, read_scripts
from dialog_runtime.replay.scripts import TESTS
from dialog_runtime.tools import reasons
from dialog_runtime.tools.inspector.atlas import Spot, chart
from dialog_runtime.tools.inspector.conversations import Conversations
from dialog_runtime.tools.inspector.documents import Documents
from dialog_runtime.tools.inspector.editor import Edit, Editor
from dialog_runtime.tools.inspector.edits import Edits
from dialog_runtime.tools.inspector.overview import overview
from dialog_runtime.tools.inspector.trainer import Trainer
from dialog_runtime.tools.inspector.training import Training
from dialog_runtime.tools.proposals import read_proposals

Data = dict[str, Any]


class Workbench:
    """Safe across threads. Edits and training take turns, and nothing else waits for them or for a slow hook."""

    REQUESTS = (
        *("overview", "status", "inbox", "check", "say", "test", "train", "stop_training"),
        *("save", "save_test", "create", "teach", "rename", "merge", "take_up", "drop", "restore", "undo"),
    )

    def __init__(self, bot: Bot, trainer: Trainer | None = None, *, has_turn_log: bool = False) -> None:
        """With `has_turn_log`, the trainer groups it for the inbox."""
        self._bot, self._folder, self._has_turn_log = bot, bot.components.folder.path, has_turn_log
        self._trainer = trainer or Trainer()
        self._editor, self._conversations = Editor(bot), Conversations(bot)
        self._training = Training(bot, self._trainer)
        self._looking, self._testing = threading.Lock(), threading.Lock()
        self._instance = secrets.token_hex(8)
        self._seen: tuple[object, object] = (None, None)
        self._revision = 0
        self._charted: tuple[object, dict[str, Spot]] = None, {}
        with suppress(ModelError):
            bot.components.acts  # noqa: B018 (loaded now, so that no turn's time includes it)

    def shareable(self) -> Data:
        """Without bot.yaml, which may hold a database's password, and without the tests' conversations."""
        shown = self._overview()
        files = shown["files"].items()
        private = (SETTINGS_FILE, f"{TESTS}/")
        return {**shown, "files": {name: file for name, file in files if not name.startswith(private)}}

    def overview(self) -> Data:
        status, found, undoable = self.status(), self._editor.review({}), self._editor.undoable
        return {
            **status,
            **self._overview(),
            "mistakes": self.shortened(found.mistakes),
            "warnings": self.shortened(found.warnings),
            "undo": undoable[-1].label if undoable else None,
            "needs_training": self._training.is_due,
            "model": self._bot.components.classifier.model.folder.checksums,
        }

    def status(self) -> Data:
        """The revision changes with each reload, whether it worked or not, and the instance with each restart."""
        training = self._training.status()  # First, so that a finished training's reload is counted.
        if trained := training["trained"]:
            training["trained"] = {**trained, "mistakes": self.shortened(trained["mistakes"])}
        with self._looking:
            now = self._bot.components, self._bot.reload_error
            if now[0] is not self._seen[0] or now[1] is not self._seen[1]:
                self._seen, self._revision = now, self._revision + 1
            return {"instance": self._instance, "revision": self._revision, "stale": now[1] is not None, **training}

    def inbox(self) -> Data:
        return self._trainer.run("propose") if self._has_turn_log else dict(to_builtins(read_proposals(self._folder)))

    def check(self, file: str, text: str) -> Data:
        found = self._editor.review({Documents(self._bot.components).named(file).path: text})
        return {"mistakes": self.shortened(found.mistakes), "warnings": self.shortened(found.warnings)}

    def say(self, text: str, session: str) -> Data:
        reply = self._conversations.say(text, session)
        return {**reply, "error": reply["error"] and self.shortened([reply["error"]])[0], "instance": self._instance}

    def test(self) -> Data:
        with self._testing:
            scripts = read_scripts(self._folder) if yaml_files(self._folder / TESTS) else []
            return {"results": [self._played(script) for script in scripts]}

    def train(self) -> Data:
        self._training.start()
        return self.status()

    def stop_training(self) -> Data:
        self._training.stop()
        return self.status()

    def save(self, file: str, text: str, version: str) -> Data:
        return self._edit(lambda edits: edits.save(file, text, version), needs_loading=False)

    def save_test(self, name: str, session: str) -> Data:
        script = self._conversations.as_test(session)
        return self._edit(lambda edits: edits.add_test(name, script))

    def create(self, category: str, examples: str, answer: str) -> Data:
        """`examples` has one on each line, here and in `teach`."""
        return self._edit(lambda edits: edits.create(category, examples.splitlines(), answer))

    def teach(self, category: str, examples: str) -> Data:
        """With an empty `category`, they are examples of what to reject."""
        return self._edit(lambda edits: edits.teach(category or None, examples.splitlines()))

    def rename(self, category: str, name: str) -> Data:
        return self._edit(lambda edits: edits.rename(category, name))

    def merge(self, category: str, into: str) -> Data:
        return self._edit(lambda edits: edits.merge(category, into))

    def take_up(self, category: str) -> Data:
        return self._edit(lambda edits: edits.rewrite(category, "take-up", reasons.taken_up))

    def drop(self, category: str) -> Data:
        return self._edit(lambda edits: edits.rewrite(category, "drop", reasons.dropped))

    def restore(self, category: str) -> Data:
        return self._edit(lambda edits: edits.rewrite(category, "restore", reasons.undropped))

    def undo(self) -> Data:
        with self._training.held_back():
            self._editor.undo()
        return self.overview()

    def shortened(self, problems: list[str]) -> list[str]:
        """With each file named as the page names it."""
        places = (problem.replace(f"{self._folder}{os.sep}", "").partition(":") for problem in problems)
        return [f"{file.replace(os.sep, '/')}{colon}{rest}" for file, colon, rest in places]

    def _edit(self, plan: Callable[[Edits], Edit], *, needs_loading: bool = True) -> Data:
        """An edit that rests on what the files mean needs a bot that loads. A save may be what mends it."""
        with self._training.held_back():
            if needs_loading:
                self._bot.reload()
            self._editor.apply(plan(Edits(self._bot.components)))
        return self.overview()

    def _played(self, script: Script) -> Data:
        try:
            failure = play(self._folder, script, hooks=self._bot.components.hooks)
        except DialogError as error:
            failure = str(error)
        file = script.place.path.relative_to(self._folder).as_posix()
        return {"name": str(script), "file": file, "failure": failure and self.shortened([failure])[0]}

    def _overview(self) -> Data:
        components = self._bot.components
        classifier, (charted, spots) = components.classifier, self._charted
        if (key := (classifier.model.folder.checksums, components.folder.renamed, classifier.names)) != charted:
            self._charted = key, (spots := chart(classifier))
        return overview(components, Documents(components), spots)
