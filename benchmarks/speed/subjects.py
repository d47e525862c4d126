"""The rows of the table of turns: each one's bots and conversations, and the interfaces that it is timed through."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple

from production.processes import redis_server
from servers import running_postgres

from benchmarks.selection import INTERFACES
from benchmarks.speed import bots, written
from benchmarks.speed.models import Models
from benchmarks.speed.scripts import Script, Subject
from dialog_runtime.chatlog import USER, Conversation, Message

_SERVED = ("library", "async", "http")
_FEW_CONVERSATIONS = 100


class Row(NamedTuple):
    subject: Callable[[], Subject]
    interfaces: Sequence[str] = ("library",)


@dataclass(frozen=True)
class Subjects:
    """Nothing is trained or started until a row's subject is asked for."""

    models: Models
    scratch: Path
    servers: ExitStack

    def rows(self) -> dict[str, Row]:
        corpora, turn = self.models.corpora, self._turn
        few = corpora.english[:_FEW_CONVERSATIONS]
        return {
            "Tasks, all services": Row(self._tasks, ("library", "async", "batch", "predict")),
            "Tasks that confirm": Row(partial(self._tasks, only_confirming=True), _SERVED),
            "Tasks that confirm, Redis": Row(
                lambda: self._tasks(only_confirming=True)._replace(store=self._redis), _SERVED
            ),
            "The bank": Row(lambda: Subject("reply", [written.bank_script(self.models["Bank"])]), INTERFACES),
            **{name: Row(partial(self._booking, name), INTERFACES) for name in written.LANGUAGES},
            "Japanese": Row(partial(turn, corpora.japanese, model="Japanese", slots=bots.JAPANESE_SLOTS)),
            "Classify": Row(partial(self._as_trained, "category"), ("library", "batch", "predict", "http")),
            "Classify, --encoder": Row(self._encoder),
            "Act": Row(partial(self._as_trained, "act")),
            "As trained": Row(partial(self._as_trained, "reply"), _SERVED),
            "Five slots": Row(turn, _SERVED),
            "SQLite query": Row(lambda: turn(few, answer=bots.QUERY)._replace(answered_by="database"), _SERVED),
            "Decoder": Row(lambda: turn(few, answer=bots.DECODER)._replace(answered_by="decoder")),
            "Sessions in Redis": Row(lambda: turn(few)._replace(store=self._redis), _SERVED),
            "Sessions in PostgreSQL": Row(lambda: turn(few)._replace(store=self._postgres), ("library", "async")),
            "Large: 200 categories": Row(partial(turn, model="200 categories"), ("library", "batch")),
            "Large: 100,000 values": Row(partial(turn, places=100_000)),
            "Large: 20 slots": Row(partial(turn, few, slots=bots.many_slots(20))),
            "Large: 200 slots": Row(partial(turn, few, slots=bots.many_slots(200))),
            "Large: 1,000 characters": Row(partial(turn, corpora.long(1_000))),
            "Large: 10,000 characters": Row(partial(turn, corpora.long(10_000))),
        }

    def _tasks(self, *, only_confirming: bool = False) -> Subject:
        services = self.models.corpora.services
        return Subject("reply", [one.script() for one in services if one.confirms or not only_confirming])

    def _booking(self, name: str) -> Subject:
        script = written.booking_script(written.LANGUAGES[name], self.models[name], self.models.corpora.data)
        return Subject("reply", [script])

    def _as_trained(self, feature: str) -> Subject:
        return Subject(feature, [Script(self.models["50 categories"], self.models.corpora.english)])

    def _encoder(self) -> Subject:
        """On its own test messages, since the time depends on how many reach the Transformer."""
        messages = [[Message(USER, text)] for text in self.models.corpora.banking_sample]
        return Subject("category", [Script(self.models["Encoder"], messages)])

    def _turn(
        self,
        conversations: list[Conversation] | None = None,
        *,
        model: str = "50 categories",
        answer: dict = bots.TEMPLATE,
        slots: dict = bots.FIVE_SLOTS,
        places: int = 0,
    ) -> Subject:
        folder = bots.wired(self.models[model], self.scratch, answer, slots, places=places)
        return Subject("reply", [Script(folder, conversations or self.models.corpora.english)])

    @cached_property
    def _redis(self) -> str:
        return self.servers.enter_context(redis_server(self.scratch, durable=False)).url

    @cached_property
    def _postgres(self) -> str:
        return self.servers.enter_context(running_postgres()).url
