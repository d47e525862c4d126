"""The bot's database: bound parameters, limits of time and rows, and writes that happen once."""

import json
import logging
import math
import sqlite3
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from decimal import Decimal
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from dialog_runtime.config.specs import ConnectionSpec
from dialog_runtime.database import ledger
from dialog_runtime.database.connections import Connection, QueryError, Result
from dialog_runtime.database.location import locate, throwaway
from dialog_runtime.database.rows import Rows, plain
from dialog_runtime.database.sql import Statement, counts_rows
from dialog_runtime.database.sqlite import SqliteConnections, connector
from dialog_runtime.database.write_key import WriteKey
from dialog_runtime.errors import ConfigError, DialogError, OutcomeUnknownError

if TYPE_CHECKING:
    import sqlalchemy

    from dialog_runtime.database.alchemy import ServerConnections

T = TypeVar("T")

MAX_THREADS = 32
KEYS_KEPT_S = 14 * 24 * 3600

_PRUNE_EVERY_S = 3600


class Database:
    """Safe across threads and forks. Its methods block, and raise `DialogError`."""

    is_throwaway = False
    """Whether it was made from a script, and ends with the process."""

    def __init__(self, spec: ConnectionSpec, folder: Path) -> None:
        self._spec = spec
        self._has_ledger = False
        self._pruned_at_s = -math.inf
        try:
            self._connections = self._open(folder)
        except ValueError as error:
            raise ConfigError(f"{spec.url.place}: this is not a SQLAlchemy URL, such as sqlite:///shop.db.") from error
        except ImportError as error:
            raise ConfigError(f"{spec.url.place}: this database needs the {error.name} package. Install it.") from error
        except sqlite3.Error as error:
            raise ConfigError(f"{spec.url.place}: the script {spec.url} fails ({error}). Mend it.") from error
        self.dialect = self._connections.dialect
        self.workers = self._connections.workers
        """For async callers, to run this object's methods on."""

    def read(self, statement: Statement) -> Rows:
        sql, parameters, most = statement.sql, self._bindable(statement.parameters), self._spec.max_rows + 1
        return self._rows(self.transact(lambda connection: connection.run(sql, parameters, most, streams=True)))

    def column(self, sql: str) -> list[object]:
        """The whole first column of a query, with no limit on rows."""
        return [row[0] for row in self.transact(lambda connection: connection.run(sql, {})).rows]

    def write(self, statements: Sequence[Statement], key: WriteKey | None) -> Rows:
        """Run the statements in one transaction, unless one with this key was committed: then give its rows.

        If a statement finds or changes no row, all are undone and there are no rows. With no key, all are undone too.
        Raises `OutcomeUnknownError` if the write may have been committed.
        """
        if key is None:
            return self.transact(partial(self._execute, statements), writes=True)
        is_in_doubt = False

        def attempt(connection: Connection) -> Rows:
            nonlocal is_in_doubt
            if not self._has_ledger:
                ledger.create(connection)
                self._has_ledger = True
            self._prune(connection, key)
            if earlier := self._claim(connection, key):
                return earlier
            is_in_doubt = True
            try:
                return self._commit(self._execute(statements, connection), key, connection)
            except QueryError as error:
                if not error.is_lost:
                    connection.rollback()
                    is_in_doubt = ledger.is_half_done(connection, key)
                raise

        try:
            return self._connections.use(attempt)
        except QueryError as error:
            raise (OutcomeUnknownError if is_in_doubt else DialogError)(self._explanation(error)) from error

    def transact(self, work: Callable[[Connection], T], *, writes: bool = False) -> T:
        """Run `work` in a transaction, which is undone unless it commits."""

        def limited(connection: Connection) -> T:
            connection.begin(writes=writes)
            return work(connection)

        try:
            return self._connections.use(limited)
        except QueryError as error:
            raise DialogError(self._explanation(error)) from error

    @contextmanager
    def reflecting(self) -> Iterator["sqlalchemy.Connection"]:
        """SQLAlchemy's own connection, with no time limit, for training to find the tables."""
        from dialog_runtime.database.alchemy import connected, sqlite_engine

        pool = self._connections
        engine = sqlite_engine(pool.connect) if isinstance(pool, SqliteConnections) else pool.engine
        try:
            with connected(engine) as connection:
                yield connection
        except QueryError as error:
            raise DialogError(self._explanation(error)) from error

    def _open(self, folder: Path) -> "SqliteConnections | ServerConnections":
        where, timeout_s = locate(self._spec.url, folder), self._spec.timeout_s
        if isinstance(where, str):
            from dialog_runtime.database.alchemy import ServerConnections

            return ServerConnections(where, timeout_s, MAX_THREADS)
        if where.path and where.path.name.lower().endswith(".sql"):
            self.is_throwaway, where = True, where.at(throwaway(where.path, self))
        return SqliteConnections(connector(where, timeout_s), timeout_s, MAX_THREADS)

    def _claim(self, connection: Connection, key: WriteKey, tries: int = 3) -> Rows | None:
        connection.begin(writes=True)
        try:
            return ledger.claim(connection, key)
        except QueryError as error:
            if tries == 1 or not ledger.lost_a_deadlock(error):
                raise
        connection.rollback()
        return self._claim(connection, key, tries - 1)

    def _commit(self, outcome: Rows, key: WriteKey, connection: Connection) -> Rows:
        if not outcome.rows:
            connection.rollback()
        ledger.record(connection, key, outcome)  # After a rollback, only if a stored procedure committed the claim.
        connection.commit()
        return outcome

    def _prune(self, connection: Connection, key: WriteKey) -> None:
        if abs(key.now_s - self._pruned_at_s) < _PRUNE_EVERY_S:
            return
        self._pruned_at_s = key.now_s
        try:
            connection.begin(writes=True)
            if not ledger.prune(connection, key.now_s - max(KEYS_KEPT_S, 2 * key.retry_s)):
                self._pruned_at_s = -math.inf
        except QueryError as error:  # The bot may have no right to delete, which must not stop its writes.
            logging.getLogger("dialog_runtime").warning("Old write keys stay, as %s", self._explanation(error))
        connection.rollback()

    def _execute(self, statements: Sequence[Statement], connection: Connection) -> Rows:
        outcome = Rows([{}])
        for sql, parameters in statements:
            result = connection.run(sql, self._bindable(parameters), self._spec.max_rows + 1)
            if result.names is not None:
                outcome = self._rows(result)
            elif counts_rows(sql) and not result.changed:
                outcome = Rows([])
            if not outcome.rows:
                break
        return outcome

    def _bindable(self, parameters: Mapping[str, Any]) -> Mapping[str, Any]:
        """A remembered row's cell may be of a type that the driver gives, but does not take."""
        bindable = dict(parameters)
        for name, value in parameters.items():
            if isinstance(value, dict) or (isinstance(value, list) and self.dialect != "postgresql"):
                bindable[name] = json.dumps(value, default=str, ensure_ascii=False)
            elif isinstance(value, Decimal) and self.dialect == "sqlite":
                bindable[name] = float(value)
        return bindable

    def _explanation(self, error: QueryError) -> str:
        cause = str(error)
        if cause == "interrupted":
            cause = f"it ran past the time limit of {self._spec.timeout_s:g} s"
        elif "read-only transaction" in cause.lower().replace("read only", "read-only"):
            cause += ". A query that writes takes 'done' in place of 'found'"
        return f"the query failed: {cause}"

    def _rows(self, result: Result) -> Rows:
        """`result` has a row more than the limit, if there are more."""
        names = result.names or ()
        rows = [dict(zip(names, map(plain, row), strict=True)) for row in result.rows[: self._spec.max_rows]]
        return Rows(rows, len(result.rows) > len(rows))
