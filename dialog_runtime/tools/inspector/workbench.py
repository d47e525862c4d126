"""What the page can ask for. Each public method is one request, and takes and gives plain data."""

import os
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

from dialog_runtime.bot import Bot
from dialog_runtime.config.folder import SETTINGS_FILE
from dialog_runtime.errors import ModelError
from dialog_runtime.tools.inspector.atlas import Spot, chart
from dialog_runtime.tools.inspector.documents import Documents
from dialog_runtime.tools.inspector.editor import Editor
from dialog_runtime.tools.inspector.overview import overview
from dialog_runtime.tools.tracing import Tracer

Data = dict[str, Any]


class Workbench:
    REQUESTS = ("overview", "status", "say", "check", "save", "rename", "merge")

    def __init__(self, bot: Bot) -> None:
        self.lock = threading.Lock()
        """Requests take turns."""
        self._bot = bot
        self._editor = Editor(bot)
        self._tracer = Tracer(bot)
        self._seen: tuple[object, object] = (None, None)
        self._revision = 0
        self._charted: object = None
        self._spots: dict[str, Spot] = {}
        with suppress(ModelError):
            bot.components.acts  # noqa: B018 (loaded now, so that no turn's time includes it)

    def shareable(self) -> Data:
        """Without bot.yaml, which may hold a database's password."""
        shown = self._overview()
        del shown["files"][SETTINGS_FILE]
        return shown

    def overview(self) -> Data:
        found = self._editor.review({})
        problems = {"mistakes": self.shortened(found.mistakes), "warnings": self.shortened(found.warnings)}
        return {**self.status(), **self._overview(), **problems}

    def status(self) -> Data:
        """The revision changes with each reload, whether it worked or not."""
        now = self._bot.components, self._bot.reload_error
        if now[0] is not self._seen[0] or now[1] is not self._seen[1]:
            self._seen, self._revision = now, self._revision + 1
        return {"revision": self._revision, "stale": now[1] is not None}

    def say(self, text: str, session: str) -> Data:
        _, reply, queries, elapsed_ms = self._tracer.respond(text, session)
        path, _, line = (reply.source or "").rpartition(":")
        files, (commands, steps, waiting, _) = Documents(self._bot.components).of_path, reply.trace
        return {
            **reply.to_dict(),
            "source": path and {"file": files.get(Path(path)), "line": int(line)},
            "top": reply.top_categories,
            "act": reply.act,
            "commands": commands,
            "steps": [
                {"flow": flow, "what": what, "file": files.get(place.path), "line": place.line}
                for flow, what, place in steps
                if place
            ],
            "waiting": waiting,
            "error": reply.error and self.shortened([str(reply.error)])[0],
            "queries": [query._asdict() for query in queries],
            "elapsed_ms": elapsed_ms,
        }

    def check(self, file: str, text: str) -> Data:
        found = self._editor.check(file, text)
        return {"mistakes": self.shortened(found.mistakes), "warnings": self.shortened(found.warnings)}

    def save(self, file: str, text: str, version: str) -> Data:
        self._editor.save(file, text, version)
        return self.overview()

    def rename(self, category: str, name: str) -> Data:
        self._editor.rename(category, name)
        return self.overview()

    def merge(self, category: str, into: str) -> Data:
        self._editor.merge(category, into)
        return self.overview()

    def shortened(self, problems: list[str]) -> list[str]:
        """With each file named as the page names it."""
        bot = self._bot.components.folder.path
        places = (problem.replace(f"{bot}{os.sep}", "").partition(":") for problem in problems)
        return [f"{file.replace(os.sep, '/')}{colon}{rest}" for file, colon, rest in places]

    def _overview(self) -> Data:
        components = self._bot.components
        if (key := (components.classifier.model.folder.checksums, components.folder.renamed)) != self._charted:
            self._spots, self._charted = chart(components.classifier), key
        return overview(components, Documents(components), self._spots)
