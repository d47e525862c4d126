"""A service's bot in Rasa, which the scorer's customer talks to as it does to ours."""

import gzip
import json
import random
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from types import SimpleNamespace
from typing import Any, NamedTuple

from benchmarks.peers.rasa_peer import Rasa
from benchmarks.peers.rasa_project import CONFIRMED, Intents, write_bot
from benchmarks.peers.run import Run, once
from benchmarks.services import Service
from dialog_runtime import Bot
from dialog_runtime.config.slot_spec import QUANTITY_TYPES
from dialog_runtime.understanding.slots.mentions import Context

_REPLY_EXAMPLES = 60


class RasaPlayed(NamedTuple):
    project: Path
    outcomes: Counter[str]
    turns: list[dict[str, Any]]
    """All that the customer said, as bodies for Rasa's REST channel."""


def played_by_rasa(run: Run, config: str, service: Service) -> RasaPlayed:
    """The bot is trained and played once, and both are kept."""
    folder = run.work / "tasks" / f"rasa-{config}" / service.name
    project = folder / "project"

    def train() -> float:
        write_bot(project, config, service.bot(), _yeses_and_noes(run.models.corpora.data))
        return run.rasa.do("train", project=project)

    def play() -> tuple[Counter[str], list[dict[str, Any]]]:
        run.rasa.do("load", project=project)
        ours, turns = Bot.load(service.bot()), []
        played = service.play(lambda _, hooks, clock: _Partner(run.rasa, ours, hooks, clock, turns))
        return played.outcomes, turns

    once(project, train)
    outcomes, turns = once(project / "played", play)
    return RasaPlayed(project, Counter(outcomes), turns)


@dataclass
class _Partner:
    """Gives Rasa's replies the shape of ours."""

    rasa: Rasa
    ours: Bot
    hooks: Mapping[str, Callable[[Any], object]]
    clock: Callable[[], datetime]
    turns: list[dict[str, Any]]
    _slots: dict[str, dict[str, Any]] = field(default_factory=dict)

    def respond(self, text: str, session: str) -> SimpleNamespace:
        before = self._slots.get(session, {})
        metadata = {"asked": before.get("requested_slot"), "quantities": self._quantities(text, before)}
        self.turns.append({"message": text, "sender": session, "metadata": metadata})
        reply = self.rasa.do("respond", turn=self.turns[-1])
        slots = self._slots[session] = reply["slots"]
        called = [action.removeprefix("action_") for action in reply["called"]]
        for task in called:
            self.hooks[task](SimpleNamespace(slots=slots))
        asked = slots.get("requested_slot")
        return SimpleNamespace(
            text=reply["text"],
            category=reply["form"].removesuffix("_form") if reply["form"] else next(iter(called), None),
            strategy="confirm" if asked == CONFIRMED else "other",
            asked=None if asked == CONFIRMED else asked,
            slots=slots,
        )

    def _quantities(self, text: str, slots: dict[str, Any]) -> dict[str, Any]:
        """Rasa leaves dates, times and numbers to a Duckling server. Our reader stands in for it, and is not timed."""
        components = self.ours.components
        specs, asked = components.folder.settings.slots, slots.get("requested_slot")
        known = {name: value for name, value in slots.items() if name in specs}
        context = Context(self.clock, known, asked if asked in specs else None, wanted=list(specs))
        mentions = components.slot_reader.read(text, context).mentions
        return {
            one.slot: one.value for one in mentions if one.kind == "value" and specs[one.slot].type in QUANTITY_TYPES
        }


def _yeses_and_noes(data: Path) -> Intents:
    """From the corpus's training services, which our model of consent also learned from."""
    services = json.loads(gzip.decompress((data / "sgd" / "tasks-train.json.gz").read_bytes()))
    tasks = [task for service in services for task in service["tasks"].values()]

    def some(kind: str) -> list[str]:
        texts = sorted({turn["text"] for task in tasks for turn in task[kind]})
        return random.Random(0).sample(texts, _REPLY_EXAMPLES)

    return {"affirm": some("agree"), "deny": [*some("correct"), "no", "no thanks", "nope", "I'd rather not"]}
