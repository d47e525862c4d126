"""The services of Schema-Guided Dialogue's dev set. The scorer writes a bot for each, plays its customer and judges."""

import gzip
import json
import shutil
import tempfile
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any, NamedTuple, Self
from unittest.mock import patch

from benchmarks.scorers import load_scorer
from benchmarks.speed.scripts import Script
from dialog_runtime import Bot, Message
from dialog_runtime.chatlog import ASSISTANT, USER, Conversation
from dialog_runtime.config.folder import CATEGORY_MODEL


class Played(NamedTuple):
    outcomes: Counter[str]
    """For each conversation, "success" or the first thing that went wrong."""
    conversations: list[Conversation]


@dataclass(frozen=True)
class Service:
    scorer: ModuleType
    description: dict[str, Any]
    work: Path

    @classmethod
    def read_all(cls, data: Path, scorers: Path, work: Path) -> list[Self]:
        scorer, packed = load_scorer(scorers / "tasks.py"), (data / "sgd" / "tasks-dev.json.gz").read_bytes()
        return [cls(scorer, description, work / "services") for description in json.loads(gzip.decompress(packed))]

    @property
    def name(self) -> str:
        return self.description["service"]

    @property
    def today(self) -> datetime:
        return self.scorer.TODAY

    @property
    def confirms(self) -> bool:
        return any(task["confirm"] for task in self.description["tasks"].values())

    def bot(self) -> Path:
        """It is trained when first asked for."""
        folder = self.work / self.name
        if not (folder / CATEGORY_MODEL).exists():
            self.scorer.write_bot(self.description, folder, keep_marks=True)
        return folder

    def play(self, load: Callable[..., Any] = Bot.load) -> Played:
        """`load` takes the arguments of `Bot.load`, and gives whatever the customer is to talk to."""
        heard: dict[str, Conversation] = defaultdict(list)

        def load_and_listen(folder: Path, **options: Any) -> SimpleNamespace:
            bot = load(folder, **options)

            def respond(text: str, session: str) -> Any:
                reply = bot.respond(text, session=session)
                heard[session] += [Message(USER, text), Message(ASSISTANT, reply.text)]
                return reply

            return SimpleNamespace(respond=respond)

        with tempfile.TemporaryDirectory() as copy, patch.object(self.scorer, "Bot", load=load_and_listen):
            shutil.copytree(self.bot(), copy, dirs_exist_ok=True)  # The scorer deletes the folder's hooks.py.
            return Played(self.scorer.play(self.description, Path(copy), show=0), list(heard.values()))

    def script(self) -> Script:
        """What the customer says to our bot, recorded once."""
        record = self.bot() / "conversations.json"
        if not record.exists():
            record.write_text(json.dumps(self.play().conversations))
        conversations = [[Message(*message) for message in one] for one in json.loads(record.read_text())]
        return Script(self.bot(), conversations, self.today)
