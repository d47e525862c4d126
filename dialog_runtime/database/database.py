"""The bot's database: bound parameters, limits of time and rows, and writes that happen once."""

import json
import logging
import math
import sqlite3
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from decimal import Decimal
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, TypeVar

import sqlalchemy
from sqlalchemy import Connection, CursorResult, exc

from dialog_runtime.config.specs import ConnectionSpec
from dialog_runtime.database import ledger
from dialog_runtime.database.connections import Connections
from dialog_runtime.database.location import is_script, locate, throwaway
from dialog_runtime.database.rows import Rows, plain
from dialog_runtime.database.sql import Statement, counts_rows
from dialog_runtime.database.write_key import WriteKey
from dialog_runtime.errors import ConfigError, DialogError, OutcomeUnknownError

T = TypeVar("T")

MAX_THREADS = 32
KEYS_KEPT_S = 14 * 24 * 3600

_PRUNE_EVERY_S = 3600
_SQLITE_STEPS_PER_CHECK = 10_000
_FAILURES = (exc.SQLAlchemyError, sqlite3.Error, OverflowError)  # The last is SQLite's answer to a huge number.


class Database:
    """Safe across threads and forks. Its methods block, and raise `DialogError`."""

    def __init__(self, spec: ConnectionSpec, folder: Path) -> None:
        self._spec = spec
        self._has_ledger = False
        self._pruned_at_s = -math.inf
        self._text = lru_cache(maxsize=1024)(sqlalchemy.text)
        try:
            url = locate(spec.url, folder)
            self.is_throwaway = is_script(url)
            url = throwaway(url, self) if self.is_throwaway else url
            waits = {} if "uri" in url.query else {"pool_timeout": spec.timeout_s}
            self._connections = Connections(url, spec.timeout_s, MAX_THREADS, **waits)
        except (exc.ArgumentError, ValueError) as error:
            raise ConfigError(f"{spec.url.place}: this is not a SQLAlchemy URL, such as sqlite:///shop.db.") from error
        except ImportError as error:
            raise ConfigError(f"{spec.url.place}: this database needs the {error.name} package. Install it.") from error
        except sqlite3.Error as error:
            raise ConfigError(f"{spec.url.place}: the script {spec.url} fails ({error}). Mend it.") from error
        self.workers = self._connections.workers
        """For async callers, to run this object's methods on."""

    @property
    def engine(self) -> sqlalchemy.Engine:
        return self._connections.engine

    def read(self, statement: Statement) -> Rows:
        sql, parameters = statement.sql, self._bindable(statement.parameters)
        if self._connections.is_sqlite:
            return self._read_sqlite(sql, parameters)
        options = {"stream_results": True}  # A server would otherwise send every row before the limit could apply.
        return self.transact(
            lambda connection: self._rows(connection.execute(self._text(sql), parameters, execution_options=options))
        )

    def column(self, sql: str) -> list[object]:
        """The whole first column of a query, with no limit on rows."""
        return self.transact(lambda connection: list(connection.execute(self._text(sql)).scalars()))

    def write(self, statements: Sequence[Statement], key: WriteKey | None) -> Rows:
        """Run the statements in one transaction, unless one with this key was committed: then give its rows.

        If a statement finds or changes no row, all are undone and there are no rows. With no key, all are undone too.
        Raises `OutcomeUnknownError` if the write may have been committed.
        """
        if key is None:
            return self.transact(partial(self._execute, statements), writes=True)
        if not self._has_ledger:
            self.transact(ledger.create, writes=True)
            self._has_ledger = True
        is_in_doubt = False

        def attempt(connection: Connection) -> Rows:
            nonlocal is_in_doubt
            self._prune(connection, key)
            if earlier := self._claim(connection, key):
                return earlier
            is_in_doubt = True
            try:
                return self._commit(self._execute(statements, connection), key, connection)
            except exc.DBAPIError as error:
                if not error.connection_invalidated:
                    connection.rollback()
                    is_in_doubt = ledger.is_half_done(connection, key)
                raise

        try:
            return self._connections.use(attempt)
        except _FAILURES as error:
            raise (OutcomeUnknownError if is_in_doubt else DialogError)(self._explanation(error)) from error

    def transact(self, work: Callable[[Connection], T], *, writes: bool = False) -> T:
        """Run `work` in a transaction, which is undone unless it commits."""

        def limited(connection: Connection) -> T:
            self._begin(connection, writes=writes)
            return work(connection)

        with self._explained_errors():
            return self._connections.use(limited)

    @contextmanager
    def connection(self) -> Iterator[Connection]:
        """With no time limit, for training."""
        with self._explained_errors(), self.engine.connect() as connection:
            if self._connections.is_sqlite:
                _interrupt_after(connection.connection.driver_connection, math.inf)
            yield connection

    def _read_sqlite(self, sql: str, parameters: Mapping[str, Any]) -> Rows:
        """Straight on the driver, which knows `:name` too. SQLAlchemy's layer would take longer than the query."""
        try:
            with closing(self.engine.raw_connection()) as pooled:
                driver: Any = pooled.driver_connection
                _interrupt_after(driver, self._spec.timeout_s)
                with closing(driver.execute(sql.replace(r"\:", ":"), parameters)) as cursor:
                    return self._limited([column[0] for column in cursor.description], cursor.fetchmany)
        except _FAILURES as error:
            raise DialogError(self._explanation(error)) from error

    def _begin(self, connection: Connection, *, writes: bool) -> None:
        """The server gets the time limit too, so that it does not go on with what nobody is waiting for.

        A search is read-only: one that wrote through a function would be undone, and yet reported.
        """
        dialect, seconds, run = connection.dialect, self._spec.timeout_s, connection.exec_driver_sql
        milliseconds = math.ceil(seconds * 1000)
        if dialect.name == "sqlite":
            _interrupt_after(connection.connection.driver_connection, seconds)
            if writes:  # Python's driver begins a transaction only for statements that it recognises as writes.
                run("BEGIN IMMEDIATE")
        elif dialect.name == "postgresql":
            # For this transaction only: behind a pooler, the connection goes on to other clients.
            run(
                f"SELECT set_config('statement_timeout', '{milliseconds}', true), "
                f"set_config('idle_in_transaction_session_timeout', '{milliseconds + 1000}', true)"
                + ("" if writes else ", set_config('transaction_read_only', 'on', true)")
            )
        elif dialect.name in ("mysql", "mariadb"):
            if not connection.info.get("is_limited"):
                is_mariadb = getattr(dialect, "is_mariadb", False)
                run(
                    f"SET max_statement_time = {seconds:f}"
                    if is_mariadb
                    else f"SET max_execution_time = {milliseconds}"
                )
                connection.info["is_limited"] = True
            run("START TRANSACTION" if writes else "START TRANSACTION READ ONLY")

    def _claim(self, connection: Connection, key: WriteKey, tries: int = 3) -> Rows | None:
        self._begin(connection, writes=True)
        try:
            return ledger.claim(connection, key)
        except exc.DBAPIError as error:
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
            self._begin(connection, writes=True)
            if not ledger.prune(connection, key.now_s - max(KEYS_KEPT_S, 2 * key.retry_s)):
                self._pruned_at_s = -math.inf
        except exc.DBAPIError as error:  # The bot may have no right to delete, which must not stop its writes.
            logging.getLogger("dialog_runtime").warning("Old write keys stay, as %s", self._explanation(error))
        connection.rollback()

    def _execute(self, statements: Sequence[Statement], connection: Connection) -> Rows:
        outcome = Rows([{}])
        for sql, parameters in statements:
            result = connection.execute(self._text(sql), self._bindable(parameters))
            if result.returns_rows:
                outcome = self._rows(result)
            elif counts_rows(sql) and not self._changed_rows(result, connection):
                outcome = Rows([])
            if not outcome.rows:
                break
        return outcome

    def _changed_rows(self, result: CursorResult[Any], connection: Connection) -> int:
        if result.rowcount < 0 and self._connections.is_sqlite:  # Its driver counts nothing that opens with WITH.
            return int(connection.exec_driver_sql("SELECT changes()").scalar_one())
        return result.rowcount

    def _bindable(self, parameters: Mapping[str, Any]) -> Mapping[str, Any]:
        """A remembered row's cell may be of a type that the driver gives, but does not take."""
        bindable = dict(parameters)
        for name, value in parameters.items():
            if isinstance(value, dict) or (isinstance(value, list) and self.engine.name != "postgresql"):
                bindable[name] = json.dumps(value, default=str, ensure_ascii=False)
            elif isinstance(value, Decimal) and self._connections.is_sqlite:
                bindable[name] = float(value)
        return bindable

    @contextmanager
    def _explained_errors(self) -> Iterator[None]:
        try:
            yield
        except _FAILURES as error:
            raise DialogError(self._explanation(error)) from error

    def _explanation(self, error: Exception) -> str:
        cause = str(getattr(error, "orig", error)).strip().partition("\n")[0]
        if cause == "interrupted":
            cause = f"it ran past the time limit of {self._spec.timeout_s:g} s"
        elif "read-only transaction" in cause.lower().replace("read only", "read-only"):
            cause += ". A query that writes takes 'done' in place of 'found'"
        return f"the query failed: {cause}"

    def _rows(self, result: CursorResult[Any]) -> Rows:
        with closing(result):
            return self._limited(list(result.keys()), result.fetchmany)

    def _limited(self, names: list[str], fetch: Callable[[int], Sequence[Any]]) -> Rows:
        fetched = fetch(self._spec.max_rows + 1)
        rows = [dict(zip(names, map(plain, row), strict=True)) for row in fetched[: self._spec.max_rows]]
        return Rows(rows, len(fetched) > len(rows))


def _interrupt_after(sqlite: Any, seconds: float) -> None:
    deadline = time.monotonic() + seconds
    sqlite.set_progress_handler(lambda: time.monotonic() > deadline, _SQLITE_STEPS_PER_CHECK)
