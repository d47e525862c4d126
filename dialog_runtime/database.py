"""The bot's database: bound parameters, limits of time and rows, and writes that happen once.

Importing SQLAlchemy is slow, so only a bot that has a database imports this module.
"""

import json
import math
import os
import re
import shutil
import sqlite3
import tempfile
import time
import weakref
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any

import sqlalchemy
from sqlalchemy import URL, Column, Connection, CursorResult, DateTime, MetaData, String, Table, event, exc, func

from dialog_runtime.config.specs import ConnectionSpec
from dialog_runtime.errors import ConfigError, DialogError
from dialog_runtime.files import open_text
from dialog_runtime.sessions.session import Row, Rows

Statement = tuple[str, Mapping[str, Any]]

WRITES = Table(
    "dialog_runtime_writes",
    MetaData(),
    Column("write_key", String(64), primary_key=True),
    Column("outcome", sqlalchemy.Text),
    Column("written_at", DateTime, server_default=func.now()),
)

_VARIABLE = re.compile(r"\$\{(\w+)\}")
_SQLITE_STEPS_PER_CHECK = 10_000
_FAILURES = (exc.SQLAlchemyError, sqlite3.Error, OverflowError)  # The last is SQLite's answer to a huge number.


class Database:
    """Safe across threads and forks. Its methods block, and raise `DialogError`."""

    def __init__(self, spec: ConnectionSpec, folder: Path) -> None:
        self._spec = spec
        self._process = os.getpid()
        self._has_ledger = False
        self._statement = lru_cache(maxsize=1024)(sqlalchemy.text)
        try:
            url = self._locate(folder)
            self._is_sqlite = url.get_backend_name() == "sqlite"
            self.engine = sqlalchemy.create_engine(
                url,
                hide_parameters=True,
                pool_pre_ping=not self._is_sqlite,
                connect_args=_patience(url, spec.timeout_s),
            )
        except (exc.ArgumentError, ValueError) as error:
            raise ConfigError(f"{spec.url.place}: this is not a SQLAlchemy URL, such as sqlite:///shop.db.") from error
        except ImportError as error:
            raise ConfigError(f"{spec.url.place}: this database needs the {error.name} package. Install it.") from error
        except sqlite3.Error as error:
            raise ConfigError(f"{spec.url.place}: the script {spec.url} fails ({error}). Mend it.") from error
        if url.get_backend_name() == "postgresql":
            event.listen(self.engine, "connect", _statement_timeout(spec.timeout_s))
        weakref.finalize(self, _close, self.engine, self._process)

    def read(self, statement: Statement) -> Rows:
        sql, parameters = statement
        if self._is_sqlite:
            return self._read_sqlite(sql, parameters)
        with self.connection() as connection:
            # A server would otherwise send every row before the limit could apply.
            options = {"stream_results": True}
            return self._rows(connection.execute(self._statement(sql), parameters, execution_options=options))

    def _read_sqlite(self, sql: str, parameters: Mapping[str, Any]) -> Rows:
        """Straight on the driver, which knows `:name` too. SQLAlchemy's layer would take longer than the query."""
        self._leave_parents_connections()
        try:
            with closing(self.engine.raw_connection()) as pooled:
                driver: Any = pooled.driver_connection
                _interrupt_after(driver, self._spec.timeout_s)
                with closing(driver.execute(sql.replace(r"\:", ":"), parameters)) as cursor:
                    return self._limited([column[0] for column in cursor.description], cursor.fetchmany)
        except _FAILURES as error:
            raise self._explained(error) from error

    def column(self, sql: str) -> list[object]:
        """The whole first column of a query, with no limit on rows."""
        with self.connection() as connection:
            return list(connection.execute(self._statement(sql)).scalars())

    def write(self, statements: Sequence[Statement], key: str, *, commit: bool = True) -> Rows:
        """Run the statements in one transaction, unless one with this key was committed: then give its rows.

        If a statement finds or changes no row, all are undone and there are no rows.
        """
        if commit and not self._has_ledger:
            self._create_ledger()
        with self.connection() as connection:
            if self._is_sqlite:
                # Python's driver begins a transaction only for statements that it recognises as writes.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            if commit and (earlier := self._claim(connection, key)):
                return earlier
            outcome = Rows([{}])
            for sql, parameters in statements:
                result = connection.execute(self._statement(sql), parameters)
                outcome = self._rows(result) if result.returns_rows else outcome
                if not outcome.rows or (not result.returns_rows and result.rowcount == 0):
                    return Rows([])
            if commit:
                connection.execute(WRITES.update().where(WRITES.c.write_key == key), {"outcome": json.dumps(outcome)})
                connection.commit()
            return outcome

    def _claim(self, connection: Connection, key: str) -> Rows | None:
        try:
            connection.execute(WRITES.insert(), {"write_key": key})
        except exc.IntegrityError:
            connection.rollback()
            stored = connection.execute(sqlalchemy.select(WRITES.c.outcome).where(WRITES.c.write_key == key))
            return Rows(*json.loads(stored.scalar_one()))
        return None

    def _create_ledger(self) -> None:
        with self.connection() as connection:
            try:
                WRITES.create(connection, checkfirst=True)
                connection.commit()
            except exc.DBAPIError:
                connection.rollback()
                if not sqlalchemy.inspect(connection).has_table(WRITES.name):  # Another process may have won.
                    raise
        self._has_ledger = True

    @contextmanager
    def connection(self, *, time_limit: bool = True) -> Iterator[Connection]:
        self._leave_parents_connections()
        try:
            with self.engine.connect() as connection:
                if self._is_sqlite:
                    seconds = self._spec.timeout_s if time_limit else math.inf
                    _interrupt_after(connection.connection.driver_connection, seconds)
                elif not time_limit and connection.dialect.name == "postgresql":
                    connection.exec_driver_sql("SET LOCAL statement_timeout = 0")
                yield connection
        except _FAILURES as error:
            raise self._explained(error) from error

    def _leave_parents_connections(self) -> None:
        if self._process != os.getpid():
            self._process = os.getpid()
            self.engine.dispose(close=False)

    def _explained(self, error: Exception) -> DialogError:
        cause = str(getattr(error, "orig", error)).strip().partition("\n")[0]
        if cause == "interrupted":
            cause = f"it ran past the time limit of {self._spec.timeout_s:g} s"
        return DialogError(f"the query failed: {cause}")

    def _rows(self, result: CursorResult[Any]) -> Rows:
        with closing(result):
            return self._limited(list(result.keys()), result.fetchmany)

    def _limited(self, names: list[str], fetch: Callable[[int], Sequence[Any]]) -> Rows:
        fetched = fetch(self._spec.max_rows + 1)
        rows: list[Row] = [dict(zip(names, map(_plain, row), strict=True)) for row in fetched[: self._spec.max_rows]]
        return Rows(rows, len(fetched) > len(rows))

    def _locate(self, folder: Path) -> URL:
        written = self._spec.url
        if unset := [name for name in _VARIABLE.findall(written) if name not in os.environ]:
            raise ConfigError(f"{written.place}: the environment variable {unset[0]} is not set. Set it.")
        address = _VARIABLE.sub(lambda match: os.environ[match[1]], written)
        url = sqlalchemy.make_url(address) if "://" in address else URL.create("sqlite", database=address)
        if url.get_backend_name() != "sqlite" or "uri" in url.query:
            return url
        file = (folder / (url.database or ":memory:")).absolute()
        if not file.is_file():  # SQLite would silently make an empty one.
            raise ConfigError(f"{written.place}: there is no database file {file}. Check the path.")
        return url.set(database=str(self._throwaway(file) if file.suffix == ".sql" else file))

    def _throwaway(self, script: Path) -> Path:
        folder = Path(tempfile.mkdtemp(prefix="dialog-runtime-"))
        weakref.finalize(self, _remove, folder, self._process)
        with open_text(script) as file, closing(sqlite3.connect(folder / "bot.db")) as connection:
            connection.executescript(f"PRAGMA synchronous = OFF; {file.read()}")
        return folder / "bot.db"


def _plain(cell: object) -> Any:
    """Sessions are JSON, so dates and decimals become text."""
    return cell if cell is None or isinstance(cell, (str, int, float)) else str(cell)


def _interrupt_after(sqlite: Any, seconds: float) -> None:
    deadline = time.monotonic() + seconds
    sqlite.set_progress_handler(lambda: time.monotonic() > deadline, _SQLITE_STEPS_PER_CHECK)


def _patience(url: URL, seconds: float) -> dict[str, float]:
    """How long the driver waits for a locked file, or for a server that does not answer."""
    if url.get_backend_name() == "sqlite":
        return {} if "timeout" in url.query else {"timeout": seconds}
    if url.get_driver_name().startswith("psycopg") and "connect_timeout" not in url.query:
        return {"connect_timeout": math.ceil(seconds)}
    return {}


def _statement_timeout(seconds: float) -> Any:
    def on_connect(driver: Any, _record: object) -> None:
        driver.cursor().execute(f"SET statement_timeout = {max(1, round(seconds * 1000))}")
        driver.commit()

    return on_connect


def _close(engine: sqlalchemy.Engine, owner: int) -> None:
    engine.dispose(close=os.getpid() == owner)


def _remove(folder: Path, owner: int) -> None:
    if os.getpid() == owner:
        shutil.rmtree(folder, ignore_errors=True)
