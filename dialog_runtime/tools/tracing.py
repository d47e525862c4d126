"""Turns with a record of how long they took and which SQL they ran, for people who are writing a bot."""

import time
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from dialog_runtime.bot import Bot
from dialog_runtime.reply import Reply
from dialog_runtime.understanding.secrets import HIDDEN


class Query(NamedTuple):
    sql: str
    parameters: dict[str, Any]

    def __str__(self) -> str:
        return " ".join([self.sql, *(f"[{name}={value!r}]" for name, value in self.parameters.items())])


class TracedTurn(NamedTuple):
    text: str
    """The message, without its secrets."""
    reply: Reply
    queries: list[Query]
    elapsed_ms: float

    def explain(self) -> str:
        queries = [f"query: {query}" for query in self.queries]
        return "\n".join([self.reply.explain(), *queries, f"time: {self.elapsed_ms:.2f} ms"])


class Tracer:
    """Takes one turn at a time."""

    def __init__(self, bot: Bot) -> None:
        self.bot = bot
        self._queries: list[Query] = []
        self._watched: object = None

    def respond(self, text: str, session: str) -> TracedTurn:
        if (database := self.bot.components.database) and database is not self._watched:  # A reload may bring another.
            _record(database, self._queries)
            self._watched = database
        self._queries.clear()
        started = time.perf_counter()
        reply = self.bot.respond(text, session=session)
        elapsed_ms = (time.perf_counter() - started) * 1000
        secret = {slot.replace(".", "_") for slot in self.bot.components.flows.sensitive}
        queries = [
            Query(sql, {name: HIDDEN if name in secret else value for name, value in parameters.items()})
            for sql, parameters in self._queries
        ]
        stored = self.bot.store.load(session)
        return TracedTurn(stored.history[-2].content if stored else text, reply, queries, elapsed_ms)


def _record(database: Any, queries: list[Query]) -> None:
    """Wraps this one database's methods, so that a bot which is not traced pays nothing."""
    read, write = database.read, database.write

    def note(statements: Iterable[tuple[str, Mapping[str, Any]]]) -> None:
        queries.extend(Query(" ".join(sql.split()), dict(parameters)) for sql, parameters in statements)

    def noted_read(statement: Any) -> Any:
        note([statement])
        return read(statement)

    def noted_write(statements: Any, *others: Any, **options: Any) -> Any:
        note(statements)
        return write(statements, *others, **options)

    database.read, database.write = noted_read, noted_write
