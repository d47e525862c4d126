"""Turns with a record of how long they took and which SQL they ran, for people who are writing a bot."""

import time
from typing import Any, NamedTuple

from dialog_runtime.bot import Bot
from dialog_runtime.reply import Reply


class Query(NamedTuple):
    sql: str
    parameters: dict[str, Any]

    def __str__(self) -> str:
        return " ".join([self.sql, *(f"[{name}={value!r}]" for name, value in self.parameters.items())])


class Trace(NamedTuple):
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

    def respond(self, text: str, session: str) -> Trace:
        if (database := self.bot.parts.database) and database is not self._watched:  # A reload may bring another.
            from sqlalchemy import event

            event.listen(database.engine, "before_execute", _recorder(self._queries))
            self._watched = database
        self._queries.clear()
        started = time.perf_counter()
        reply = self.bot.respond(text, session=session)
        return Trace(reply, list(self._queries), (time.perf_counter() - started) * 1000)


def _recorder(queries: list[Query]) -> Any:
    def record(_connection: object, statement: object, _many: object, parameters: dict[str, Any], _: object) -> None:
        # The author's SQL is text. The runtime's own statements are not.
        if isinstance(sql := getattr(statement, "text", None), str):
            queries.append(Query(" ".join(sql.split()), dict(parameters)))

    return record
